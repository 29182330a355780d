package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.Chance;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Games that are wrong in themselves. */
class CustomGameFaultsTest {
    record Nothing() {}

    record Roll(double value) {}

    private static <S extends Record, R extends Record> void assertRefused(
            String name, Class<S> setup, Class<R> result, String words) {
        assertThatThrownBy(() -> new TestGame<>(name, setup, result, (given, chance) -> null).parse(""))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words);
    }

    @Test
    void anUnsupportedTypeIsRefusedByItsComponent() {
        record Bag(Set<String> things) {}
        record ByNumber(List<Map<Integer, String>> rows) {}
        record Tree(List<Tree> branches) {}
        assertRefused("a", Bag.class, Roll.class, "Bag.things uses the type java.util.Set<java.lang.String>");
        assertRefused(
                "a", Nothing.class, ByNumber.class, "ByNumber.rows uses the type java.util.Map<java.lang.Integer");
        assertRefused("a", Tree.class, Roll.class, "Tree.branches makes Tree contain itself");
        assertRefused("a", Nothing.class, Nothing.class, "no facts");
    }

    @Test
    void aNameThatIsTakenIsRefused() {
        record Seeded(long seed) {}
        record Counted(int trials) {}
        record Placed(int xPosition) {}
        record Armed(int armor, int armour) {}
        assertRefused("Middle Earth", Nothing.class, Roll.class, "the built-in game `middle-earth`");
        assertRefused(" ", Nothing.class, Roll.class, "needs a name()");
        assertRefused("a", Seeded.class, Roll.class, "Seeded.seed clashes with `seed`");
        assertRefused("a", Nothing.class, Counted.class, "Counted.trials clashes");
        assertRefused("a", Nothing.class, Placed.class, "begin with x- are ignored");
        assertRefused("a", Armed.class, Roll.class, "could not tell apart");
        TestGame<Nothing, Roll> game = new TestGame<>("a", Nothing.class, Roll.class, (given, chance) -> new Roll(1));
        assertThatThrownBy(() -> Scenario.parse("", game, game)).hasMessageContaining("the other game `a`");
    }

    @Test
    void aCrashInATrialNamesTheSeedThatReplaysItOnAnyThreads() {
        Scenario scenario = new TestGame<>(
                        "risky",
                        Nothing.class,
                        Roll.class,
                        (given, chance) -> new Roll(Math.floorDiv(1, chance.below(5000))))
                .parse("");
        Problem problem = scenario.withThreads(1).odds().problems().get(0);
        assertThat(problem.reason()).isEqualTo("game-crashed");
        assertThat(problem.message()).startsWith("risky threw java.lang.ArithmeticException");
        assertThat(scenario.withThreads(8).odds().problems()).containsExactly(problem);
        long seed = Long.parseLong(problem.message().replaceFirst(".*--seed ", ""));
        assertThat(scenario.withSeed(seed).run().problems()).containsExactly(problem);
    }

    @Test
    void aResultThatNoFactCanHoldIsRefused() {
        for (Roll result : new Roll[] {null, new Roll(Double.NaN)}) {
            Scenario scenario = new TestGame<>("odd", Nothing.class, Roll.class, (given, chance) -> result).parse("");
            assertProblem(scenario.run(), INVALID, "1:", "odd gave ");
            assertProblem(scenario.odds(), INVALID, "1:", "odd gave ");
        }
    }

    @Test
    void aStringWithEndlessValuesHasNoOddsAndLetsNoMisspellingPass() {
        record Story(String log, Map<String, Integer> scores) {}
        TestGame<Nothing, Story> game = new TestGame<>(
                "tale",
                Nothing.class,
                Story.class,
                (given, chance) ->
                        new Story(chance.happens(0.01) ? "quiet" : "" + chance.nextLong(), Map.of("Ana", 1)));
        ScenarioResult result = game.parse("odds: {trials: 11000, expect: {log: {quiet: {max: 5%}}}}")
                .run();
        assertThat(result.status()).isEqualTo(FAILED);
        assertThat(result.warnings()).singleElement().asString().contains("`log` has no odds");
        assertProblem(
                game.parse("odds: {trials: 11000, expect: {scores: {Anna: null}}}")
                        .run(),
                INVALID,
                "2:",
                "`Anna` occurs neither");
    }

    @Test
    void namesInsideAMapShareOneLimitOnAnyThreads() {
        record Seat(String log, int score) {}
        record Table(Map<String, Seat> seats) {}
        Scenario scenario = new TestGame<>(
                        "crowd",
                        Nothing.class,
                        Table.class,
                        (given, chance) ->
                                new Table(Map.of("s" + chance.below(20), new Seat("" + chance.nextLong(), 1))))
                .parse("");
        for (int threads : List.of(1, 5)) {
            assertThat(scenario.withThreads(threads).withTrials(100_000).odds().warnings())
                    .isEmpty();
            ScenarioResult past =
                    scenario.withThreads(threads).withTrials(100_001).odds();
            assertThat(past.warnings()).singleElement().asString().contains("`log` has no odds");
            assertThat(past.fact("odds", "seats", "s7", "score", "median")).contains(1L);
        }
    }

    @Test
    void aCrashEndsASearchOfSeeds() {
        Scenario scenario = new TestGame<>(
                        "risky",
                        Nothing.class,
                        Roll.class,
                        (given, chance) -> new Roll(Math.floorDiv(1000, chance.below(30))))
                .parse("expect: {value: 1}");
        List<Problem> problems = scenario.withThreads(1).runSeeds(1, 1000).problems();
        assertThat(problems).singleElement().extracting(Problem::reason).isEqualTo("game-crashed");
        assertThat(scenario.withThreads(8).runSeeds(1, 1000).problems())
                .singleElement()
                .asString()
                .contains(problems.get(0).message().replaceFirst(".*; ", ""));
        assertProblem(scenario.find("value", "7", 1, 1000), INVALID, "1:", "risky threw");
        assertThat(scenario.find("value", "{min: 1}", 1, 1000).problems()).isEmpty();
    }

    private static Scenario throwing(RuntimeException thrown) {
        return new TestGame<>("bad", Nothing.class, Roll.class, (given, chance) -> {
                    throw thrown;
                })
                .parse("");
    }

    @Test
    void aCrashShowsOnlyTheGamesOwnFrames() {
        RuntimeException thrown = new IllegalStateException("no cards");
        thrown.setStackTrace(new StackTraceElement[] {
            new StackTraceElement("java.util.ArrayDeque", "pop", "ArrayDeque.java", 1),
            new StackTraceElement("Deck", "draw", null, -1),
            new StackTraceElement("Snap", "play", "Snap.java", 20),
            new StackTraceElement("Snap", "play", "Snap.java", 3),
            new StackTraceElement(CustomGames.class.getName(), "adding", "CustomGames.java", 1),
            new StackTraceElement("Caller", "main", "Caller.java", 1)
        });
        assertProblem(
                throwing(thrown).run(),
                INVALID,
                "1:",
                "no cards, at Deck.draw(Unknown Source), Snap.play(Snap.java:20); to replay it");
    }

    @Test
    void anExceptionThatCannotDescribeItselfStillHasItsSeed() {
        class Mute extends IllegalArgumentException {
            private static final long serialVersionUID = 1;

            @Override
            public String getMessage() {
                throw new AssertionError();
            }
        }
        RuntimeException loop = new IllegalStateException();
        loop.initCause(new IllegalStateException(loop));
        for (RuntimeException thrown : List.of(new Mute(), loop)) {
            assertProblem(throwing(thrown).run(), INVALID, "1:", "--seed 1");
            assertProblem(throwing(thrown).odds(), INVALID, "1:", "--seed ");
        }
    }

    record Unready(int size) {
        static final int LIMIT = Integer.parseInt("many");
    }

    enum Broken {
        ONE;
        static final int LIMIT = Integer.parseInt("many");
    }

    @Test
    void aFailedInitialiserIsReported() {
        record Holder(Broken broken) {}
        assertRefused("a", Holder.class, Roll.class, "reading its records threw");
        assertProblem(
                new TestGame<>("a", Unready.class, Roll.class, (given, chance) -> new Roll(1))
                        .parse("size: 1")
                        .run(),
                INVALID,
                "1:",
                "caused by java.lang.NumberFormatException");
    }

    @Test
    void aGameThatCannotSayItsNameIsRefused() {
        class Nameless implements CustomGame<Nothing, Roll> {
            @Override
            public String name() {
                throw new AssertionError("not yet");
            }

            @Override
            public Class<Nothing> setupType() {
                return Nothing.class;
            }

            @Override
            public Class<Roll> resultType() {
                return Roll.class;
            }

            @Override
            public Roll play(Nothing setup, Chance chance) {
                return new Roll(1);
            }
        }
        assertThatThrownBy(() -> Scenario.schema(new Nameless()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("name() threw java.lang.AssertionError: not yet");
    }

    record Limit(Optional<Double> most) {
        Limit {
            most = most.or(() -> Optional.of(Double.POSITIVE_INFINITY));
        }
    }

    @Test
    void aSetupMayHoldInfinityAndAResultTheLargestNumbers() throws IOException {
        record Extremes(double far, long many) {}
        ScenarioResult result = new TestGame<>(
                        "vast",
                        Limit.class,
                        Extremes.class,
                        (given, chance) -> new Extremes(
                                chance.happens(0.5) ? Double.MAX_VALUE : -Double.MAX_VALUE, Long.MAX_VALUE))
                .parse("odds: {trials: 100, expect: {far: {p90: {min: 1e99}}, many: {mean: 9223372036854775807}}}")
                .run();
        assertThat(passed(result).warnings()).isEmpty();
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(text);
        assertThat(text.toString()).contains("179769313486231");
    }
}
