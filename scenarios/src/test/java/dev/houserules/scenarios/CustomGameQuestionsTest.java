package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Sweeps, comparisons and tuning, on what only a custom game has: small fractions, odd names and bugs. */
class CustomGameQuestionsTest {
    record Bet(double stake, int sides, Map<String, List<Integer>> notes) {
        Bet {
            if (sides > 8) {
                throw new IllegalArgumentException("a die has at most 8 sides");
            }
        }
    }

    record Winnings(double payout) {}

    private static final TestGame<Bet, Winnings> WAGER = new TestGame<>(
            "wager",
            Bet.class,
            Winnings.class,
            (bet, chance) -> new Winnings(bet.stake * chance.between(1, bet.sides)));

    private static Scenario wager(String payout, String tune) {
        return WAGER.parse("""
                stake: 0.001
                sides: 3
                notes: {Dr. No: [1]}
                odds: {trials: 2000, expect: {payout: {mean: %s}}}
                tune: %s
                """.formatted(payout, tune));
    }

    private static Scenario wager() {
        return wager("{min: 0.0038, max: 0.0042}", "{stake: {min: 0.001, max: 0.005, step: 0.0005}}");
    }

    private static String text(ScenarioResult result) throws IOException {
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(text);
        return text.toString();
    }

    @Test
    void aSweepAndAComparisonShowTheDigitsOfASmallFigure() throws IOException {
        assertThat(text(Sweep.of("stake", "0.001,0.002").play(wager(), Scenario::odds)))
                .containsPattern("0\\.001 +0\\.00(19|20)\\d ±0\\.00004");
        assertThat(text(wager().with("stake", "0").oddsAgainst(wager())))
                .containsPattern("payout\\.p90 +0\\.0030 \\S+ +0\\.00 \\S+ +-0\\.0030 ");
    }

    @Test
    void aComparisonShowsPercentilesThatHappenToBeEqual() throws IOException {
        record Purses(Map<String, Integer> coins) {}
        Scenario fixed = new TestGame<>(
                        "fixed", Winnings.class, Purses.class, (given, chance) -> new Purses(Map.of("Ana", 3)))
                .parse("payout: 1");
        assertThat(text(fixed.oddsAgainst(fixed))).contains("coins.p10", "coins.median", "coins.p90");
    }

    @Test
    void aPlaceInAListIsNoHeadingForAColumn() throws IOException {
        assertThat(text(Sweep.of("notes.Dr. No.1", "1,2").play(wager(), Scenario::odds)))
                .containsPattern("(?m)^notes\\.Dr\\. No\\.1 .*Expect");
    }

    @Test
    void tuningShowsTheDigitsOfASmallTarget() throws IOException {
        assertThat(text(wager().tune().result()))
                .containsPattern("stake +0\\.001 +0\\.002 +\\+0\\.001 ")
                .containsPattern("0\\.0038 to 0\\.0042 +0\\.00(19|2)\\d* +0\\.00(39|4)")
                .containsPattern("stake +\\+0\\.0005 +\\+0\\.00(09|10)");
    }

    @Test
    void aNumberWhoseStepIsWiderThanItsRangeGetsAWarning() throws IOException {
        Tuning tuning = wager("{min: 0.0028, max: 0.0032}", "{sides: {min: 1, max: 20}, stake: {min: 0, max: 0.5}}")
                .tune();
        assertThat(tuning.isMet()).isTrue();
        assertThat(text(tuning.result())).contains("`stake` cannot take a whole step");
    }

    @Test
    void tuningStepsAroundARefusedSetupButStopsAtACrash() {
        assertThat(wager("{min: 1}", "{sides: {min: 1, max: 20}}")
                        .tune()
                        .result()
                        .status())
                .isEqualTo(ScenarioResult.Status.FAILED);
        ScenarioResult crashed =
                wager("{max: 0.0001}", "{sides: {min: 0, max: 8}}").tune().result();
        assertThat(crashed.status()).isEqualTo(ScenarioResult.Status.INVALID);
        assertThat(crashed.problems().get(0).message()).contains("wager threw", "--seed", "(with sides=0)");
    }
}
