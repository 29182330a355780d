package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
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
    void aStringWithEndlessValuesHasNoOddsAndSoCannotPass() {
        record Story(String log) {}
        ScenarioResult result = new TestGame<>(
                        "tale", Nothing.class, Story.class, (given, chance) -> new Story("" + chance.nextLong()))
                .parse("odds: {trials: 11000, expect: {log: {7: {max: 1%}}}}")
                .run();
        assertThat(result.status()).isEqualTo(FAILED);
        assertThat(result.warnings()).singleElement().asString().contains("`log` has no odds");
    }
}
