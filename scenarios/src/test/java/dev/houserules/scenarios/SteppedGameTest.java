package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.Runs.valid;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.chance.Chance;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

/** The {@code method} of a custom game's odds, and what is said of a game that cannot be solved. */
class SteppedGameTest {
    record Stakes(int coins, int goal) {}

    record Ending(boolean won, int coins) {}

    /** Steps from the coins of the setup until there are none, or the goal is reached. */
    private record Gamble(BiFunction<Integer, Chance, Integer> bet) implements SteppedGame<Stakes, Integer, Ending> {
        @Override
        public String name() {
            return "gamble";
        }

        @Override
        public Class<Stakes> setupType() {
            return Stakes.class;
        }

        @Override
        public Class<Ending> resultType() {
            return Ending.class;
        }

        @Override
        public Integer start(Stakes stakes) {
            return stakes.coins;
        }

        @Override
        public boolean isOver(Stakes stakes, Integer coins) {
            return coins <= 0 || coins >= stakes.goal;
        }

        @Override
        public Integer step(Stakes stakes, Integer coins, Chance chance) {
            return bet.apply(coins, chance);
        }

        @Override
        public Ending result(Stakes stakes, Integer coins) {
            return new Ending(coins >= stakes.goal, coins);
        }

        Scenario parse(String more) {
            return Scenario.parse("game: gamble\ncoins: 3\ngoal: 10\n" + more, this)
                    .get(0);
        }
    }

    private static final Gamble FAIR = new Gamble((coins, chance) -> coins + (chance.happens(0.5) ? 1 : -1));

    static String text(ScenarioResult result) throws IOException {
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(text);
        return text.toString();
    }

    @Test
    void aGameInStepsIsExactUnasked() throws IOException {
        ScenarioResult result = passed(FAIR.parse("""
                odds:
                  expect:
                    method: exact
                    trials: null
                    won: 30.0000000000%
                    coins: {mean: 3, exactly: {5: 0}, at-most: {10: 1}}
                """).run());
        assertThat(text(result)).contains("Exact, over all seeds.").doesNotContain("±");
    }

    @Test
    void trialsMeanSamplingUnlessTheMethodIsExact() throws IOException {
        for (Scenario scenario :
                List.of(FAIR.parse("odds: {trials: 50}"), FAIR.parse("").withTrials(50))) {
            assertThat(text(scenario.odds())).contains("Sampled, because a number of trials was given: 50 trials");
            assertThat(scenario.with("odds.method", "exact").odds().fact("odds", "method"))
                    .contains("exact");
        }
        assertThat(text(FAIR.parse("odds: {method: sampled}").odds())).contains("Sampled: 100,000 trials");
    }

    @Test
    void onlyAutoSamplesAGamePastTheBudget() throws IOException {
        Gamble vast = new Gamble((coins, chance) -> 10 + chance.below(20_000_000));
        assertThat(text(valid(vast.parse("").odds()))).contains("Sampled, because it is past the budget");
        assertProblem(vast.parse("odds: {method: exact}").odds(), INVALID, "4:16", "past the budget");
    }

    @Test
    void eachBrokenTermIsNamedWithItsCure() {
        AtomicInteger calls = new AtomicInteger();
        assertUnsolvable(
                new Gamble((coins, chance) -> 10 + calls.incrementAndGet())
                        .parse("")
                        .odds(),
                "not repeatable",
                "every draw");
        assertUnsolvable(
                new Gamble((coins, chance) -> (int) chance.nextLong()).parse("").odds(), "nextLong", "method: sampled");
        Scenario stuck = new Gamble((coins, chance) -> 4).parse("");
        assertUnsolvable(stuck.odds(), "never end from", "isOver");
        assertUnsolvable(stuck.run(), "never end", "--seed 1");
        assertUnsolvable(stuck.withTrials(100_000).odds(), "never end", "--seed");
        assertUnsolvable(stuck.runSeeds(1, 100_000), "never end", "--seed 1");
    }

    private static void assertUnsolvable(ScenarioResult result, String... words) {
        assertThat(result.status()).isEqualTo(INVALID);
        assertThat(result.problems().get(0).reason()).isEqualTo("unsolvable");
        assertThat(result.problems().get(0).message()).contains(words);
    }

    @Test
    void aCrashInSolvingShowsItsPosition() {
        Problem problem = new Gamble((coins, chance) -> coins + 1 + 0 / (coins - 7))
                .parse("")
                .odds()
                .problems()
                .get(0);
        assertThat(problem.reason()).isEqualTo("game-crashed");
        assertThat(problem.message()).contains("gamble threw java.lang.ArithmeticException", "at the position 7");
    }

    @Test
    void endsThatWereLeftOutProveNothing() {
        Scenario endless = new Gamble((coins, chance) -> chance.happens(0.5) ? -coins : coins + 1)
                .parse("odds: {expect: {method: exact, won: 0.0%, coins: {mean: -4}}}")
                .with("goal", "2000000000");
        passed(endless.odds());
        assertProblem(endless.with("odds.expect.won", "0").odds(), FAILED, "", "proven");
        assertProblem(endless.with("odds.expect.coins", "{at-most: {0: 1}}").odds(), FAILED, "", "proven");
    }

    @Test
    void sweepsComparisonsAndTuningAreExact() throws IOException {
        Scenario scenario = FAIR.parse("""
                odds: {expect: {coins: {at-least: {1: {min: 59%, max: 61%}}}}}
                tune: {coins: {min: 1, max: 9}}
                """);
        assertThat(text(Sweep.of("coins", "5,6").play(scenario, Scenario::odds)))
                .contains("coins.at-least.1", "50.0%", "60.0%")
                .doesNotContain("±");
        assertThat(text(scenario.with("coins", "6").oddsAgainst(scenario)))
                .containsPattern("won +30.0% +60.0% +\\+30.0 +▲")
                .containsPattern("coins.at-least.1 +30.0% +60.0% +\\+30.0 +▲");
        Tuning tuning = scenario.tune();
        assertThat(tuning.isMet()).isTrue();
        assertThat(text(tuning.result())).contains("The odds are exact.").doesNotContain("trial");
    }

    @Test
    void tuningThatComesWithinTheBudgetEndsOnExactOdds() throws IOException {
        Tuning tuning = new Gamble((coins, chance) -> 10 + chance.below(coins == 3 ? 20_000_000 : coins))
                .parse("""
                        odds: {expect: {coins: {at-most: {11: {min: 45%, max: 55%}}}}}
                        tune: {coins: {min: 3, max: 6}}
                        """)
                .tune();
        assertThat(tuning.isMet()).isTrue();
        assertThat(text(tuning.result())).contains("The odds are exact.");
    }

    @Test
    void largeSolvesTakeTurns() {
        AtomicInteger inside = new AtomicInteger();
        AtomicInteger most = new AtomicInteger();
        Gamble longWalk = new Gamble((coins, chance) -> {
            if (coins > 20_000) {
                most.accumulateAndGet(inside.incrementAndGet(), Math::max);
                LockSupport.parkNanos(coins % 1000 == 0 ? 1_000_000 : 0);
                inside.decrementAndGet();
            }
            return coins + 1;
        });
        valid(Sweep.of("goal", "30000..30003").play(longWalk.parse("").withThreads(4), Scenario::odds));
        assertThat(most).hasValue(1);
    }

    @Test
    void anyGameIsSolvedAsOneStepOnRequestWhateverItsResult() {
        enum Side {
            LOW,
            HIGH,
            EDGE
        }
        record Table(String method, List<String> players) {}
        record Best(double share, boolean isThrown) {}
        record Throw(
                Side side,
                Optional<String> winner,
                Map<String, Integer> scores,
                Optional<Integer> bonus,
                Best best,
                List<String> guests) {}
        TestGame<Table, Throw> game = new TestGame<>("throw", Table.class, Throw.class, (table, chance) -> {
            int die = chance.between(1, 4);
            return new Throw(
                    die > 1 ? Side.HIGH : Side.LOW,
                    Optional.of("Ana").filter(name -> die == 4),
                    Map.of("Ana", die),
                    Optional.of(die).filter(shown -> shown > 2),
                    new Best(die * 0.1, true),
                    List.of("Guest" + die));
        });
        Scenario scenario = game.parse("""
                method: by hand
                players: [Ana, Bo]
                odds:
                  method: exact
                  expect:
                    side: {low: 25.000000%, edge: 0}
                    winner: {Ana: 25.000000%, Bo: 0, Guest3: 0}
                    scores: {Ana: {mean: 2.5, p10: 1, median: 2, p90: 4}, Bo: null}
                    bonus: {mean: 3.5, exactly: {3: 50.000000%}}
                    best: {share: {mean: 0.25, median: 0.2}, is-thrown: 1}
                """);
        passed(scenario.run());
        assertProblem(scenario.with("odds.expect.winner", "{Anna: 0}").run(), INVALID, "", "did you mean `Ana`?");
        assertThat(scenario.with("odds.method", "auto").withTrials(9).odds().fact("odds", "method"))
                .contains("sampled");
    }

    @Test
    void aResultsOwnMethodKeepsItsOdds() {
        record Finish(String method) {}
        passed(new TestGame<>("bout", Stakes.class, Finish.class, (stakes, chance) -> new Finish("knockout"))
                .parse("coins: 1\ngoal: 1\nodds: {method: exact, expect: {method: {knockout: 1}}}")
                .run());
    }
}
