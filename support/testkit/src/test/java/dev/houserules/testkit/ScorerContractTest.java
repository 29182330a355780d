package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.Arrays;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScorerContractTest {
    /** The usual mistakes, and the sheet that shows each best. */
    enum Mistake {
        FILL_BALLS_COUNTED_TWICE("-- -- -- -- -- -- -- -- -- X1-"),
        GUTTER_SPARE_IS_A_STRIKE("-/ -1 -- -- -- -- -- -- -- --"),
        STRIKE_AFTER_A_SPARE_EARNS_EXTRA("-/ X 1- -- -- -- -- -- -- --"),
        NINTH_STRIKE_MISSES_THE_TENTHS_SECOND_BALL("-- -- -- -- -- -- -- -- X -1"),
        SPARE_ADDS_TWO_BALLS("-/ -1 -- -- -- -- -- -- -- --"),
        STRIKE_ADDS_ONE_BALL("X -1 -- -- -- -- -- -- -- --"),
        DOUBLE_STOPS_AT_THE_NEXT_FRAME("X X 1- -- -- -- -- -- -- --"),
        TEN_ACROSS_FRAMES_IS_A_SPARE(""),
        LAST_FILL_BALL_IS_DROPPED("-- -- -- -- -- -- -- -- -- X-1"),
        SCORE_IS_CAPPED_BELOW_PERFECT("X X X X X X X X X XXX");

        final String smallest;

        Mistake(String smallest) {
            this.smallest = smallest;
        }
    }

    private static int score(int[] rolls, Mistake mistake) {
        int[] balls = Arrays.copyOf(rolls, 24);
        int score = 0;
        int at = 0;
        boolean afterSpare = false;
        for (int frame = 1; frame <= 10; frame++) {
            boolean strike = balls[at] == 10;
            boolean spare = !strike && balls[at] + balls[at + 1] == 10;
            score += balls[at] + balls[at + 1] + (strike || spare ? balls[at + 2] : 0);
            score += switch (mistake) {
                case FILL_BALLS_COUNTED_TWICE -> frame == 10 ? balls[at + 2] + (strike ? balls[at + 1] : 0) : 0;
                case GUTTER_SPARE_IS_A_STRIKE -> spare && balls[at] == 0 ? balls[at + 3] : 0;
                case STRIKE_AFTER_A_SPARE_EARNS_EXTRA -> strike && afterSpare ? balls[at + 1] : 0;
                case NINTH_STRIKE_MISSES_THE_TENTHS_SECOND_BALL -> strike && frame == 9 ? -balls[at + 2] : 0;
                case SPARE_ADDS_TWO_BALLS -> spare ? balls[at + 3] : 0;
                case STRIKE_ADDS_ONE_BALL -> strike ? -balls[at + 2] : 0;
                case DOUBLE_STOPS_AT_THE_NEXT_FRAME -> strike && balls[at + 1] == 10 && frame < 9 ? -balls[at + 2] : 0;
                case TEN_ACROSS_FRAMES_IS_A_SPARE ->
                    !strike && !spare && balls[at + 1] > 0 && balls[at + 1] + balls[at + 2] == 10 ? balls[at + 3] : 0;
                case LAST_FILL_BALL_IS_DROPPED -> strike && frame == 10 ? -balls[at + 2] : 0;
                case SCORE_IS_CAPPED_BELOW_PERFECT -> score == 300 ? -1 : 0;
            };
            afterSpare = spare;
            at += strike ? 1 : 2;
        }
        return score;
    }

    @ParameterizedTest
    @EnumSource(Mistake.class)
    void eachMistakeIsCaughtOnEverySeedWithASmallGame(Mistake mistake) {
        for (long seed = 1; seed <= 20; seed++) {
            ScorerContract contract = ScorerContract.of(RuleSet.TEN_PIN).withSeed(seed);
            assertThatThrownBy(() -> contract.check(rolls -> score(rolls, mistake)))
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("sheet:  " + mistake.smallest)
                    .hasMessageContaining("the rules give");
        }
    }

    @Test
    void ourEnginesKeepTheContract() {
        for (RuleSet rules : RuleSet.all()) {
            ToIntFunction<int[]> engine =
                    counts -> BowlingGame.of(rules, counts).finalScore().orElseThrow();
            ScorerContract.of(rules).check(engine);
            ScorerContract.of(rules).checkRefusals(engine);
        }
        assertThatThrownBy(() -> ScorerContract.of(RuleSet.NO_TAP).check(RuleSet.TEN_PIN::score))
                .hasMessageContaining("it threw")
                .hasCauseInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aScorerThatValidatesNothingIsCaught() {
        assertThatThrownBy(
                        () -> ScorerContract.of(RuleSet.TEN_PIN).withGames(50).checkRefusals(counts -> 0))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("illegal")
                .hasMessageContaining("frame");
    }
}
