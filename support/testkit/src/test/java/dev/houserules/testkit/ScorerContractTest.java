package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScorerContractTest {
    private static final ScorerContract SMALL =
            ScorerContract.of(RuleSet.TEN_PIN).withGames(200);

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
        SCORE_IS_CAPPED_BELOW_PERFECT("X X X X X X X X X XXX"),
        NO_SPARE_BONUS("-/ 1- -- -- -- -- -- -- -- --"),
        NO_STRIKE_BONUS("X 1- -- -- -- -- -- -- -- --"),
        TENTH_SPARE_EARNS_NO_FILL("-- -- -- -- -- -- -- -- -- -/1"),
        SPARE_DOUBLES_ITS_OWN_FIRST_BALL(""),
        TURKEY_EARNS_A_PIN("X X X -- -- -- -- -- -- --"),
        SCORE_WRAPS_AS_A_BYTE(""),
        GUTTER_GAME_SCORES_ONE("-- -- -- -- -- -- -- -- -- --"),
        FIRST_FRAME_IS_SKIPPED("1- -- -- -- -- -- -- -- -- --"),
        SPARE_IN_THE_FILL_BALLS_EARNS_A_BONUS("-- -- -- -- -- -- -- -- -- X-/"),
        NINTH_SPARE_MISSES_A_TENTH_STRIKE("-- -- -- -- -- -- -- -- -/ X--"),
        SPARE_AFTER_A_SPARE_IS_OPEN(""),
        NINE_AND_A_MISS_IS_A_SPARE("9- 1- -- -- -- -- -- -- -- --");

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
                case NO_SPARE_BONUS -> spare && frame < 10 ? -balls[at + 2] : 0;
                case NO_STRIKE_BONUS -> strike && frame < 10 ? -balls[at + 1] - balls[at + 2] : 0;
                case TENTH_SPARE_EARNS_NO_FILL -> spare && frame == 10 ? -balls[at + 2] : 0;
                case SPARE_DOUBLES_ITS_OWN_FIRST_BALL -> spare ? balls[at] - balls[at + 2] : 0;
                case TURKEY_EARNS_A_PIN -> strike && balls[at + 1] == 10 && balls[at + 2] == 10 ? 1 : 0;
                case SCORE_WRAPS_AS_A_BYTE -> frame == 10 && score > 255 ? -256 : 0;
                case GUTTER_GAME_SCORES_ONE -> frame == 10 && score == 0 ? 1 : 0;
                case FIRST_FRAME_IS_SKIPPED -> frame == 1 ? -score : 0;
                case SPARE_IN_THE_FILL_BALLS_EARNS_A_BONUS ->
                    frame == 10 && strike && balls[at + 1] < 10 && balls[at + 1] + balls[at + 2] == 10 ? 10 : 0;
                case NINTH_SPARE_MISSES_A_TENTH_STRIKE -> frame == 9 && spare && balls[at + 2] == 10 ? -10 : 0;
                case SPARE_AFTER_A_SPARE_IS_OPEN -> spare && afterSpare ? -balls[at + 2] : 0;
                case NINE_AND_A_MISS_IS_A_SPARE -> balls[at] == 9 && balls[at + 1] == 0 ? balls[at + 2] : 0;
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
        List<RuleSet> sets = new ArrayList<>(RuleSet.all());
        sets.add(RuleSet.TEN_PIN.withStrikeAt(8).withFrames(5).withFreeStrikes(3));
        sets.add(RuleSet.CANDLEPIN.withFrames(1));
        for (RuleSet rules : sets) {
            ToIntFunction<int[]> engine =
                    counts -> BowlingGame.of(rules, counts).finalScore().orElseThrow();
            ScorerContract.of(rules).check(engine);
            ScorerContract.of(rules).withGames(200).checkRefusals(engine);
            ScorerContract.of(rules).withGames(200).checkRefusesUnfinished(engine);
            ScorerContract.of(rules)
                    .withGames(200)
                    .checkRunningScores(counts -> BowlingGame.of(rules, counts).runningScore());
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

    @Test
    void aScorerThatAlwaysThrowsRefusesNothingRightly() {
        ToIntFunction<int[]> unwritten = counts -> {
            throw new UnsupportedOperationException("to do");
        };
        assertThatThrownBy(() -> SMALL.checkRefusals(unwritten)).hasMessageContaining("the rules give 0, but it threw");
        assertThatThrownBy(() -> SMALL.checkRefusesUnfinished(unwritten)).hasMessageContaining("but it threw");
    }

    @Test
    void runningOutOfStackIsNoRefusal() {
        ToIntFunction<int[]> overflowing = counts -> {
            if (IntStream.of(counts).anyMatch(count -> count < 0)) {
                throw new StackOverflowError();
            }
            return RuleSet.TEN_PIN.score(counts);
        };
        assertThatThrownBy(() -> SMALL.checkRefusals(overflowing))
                .hasMessageContaining("threw java.lang.StackOverflowError for an illegal ten-pin game");
    }

    @Test
    void unfinishedGamesAreCheckedEitherWay() {
        assertThatThrownBy(() -> SMALL.checkRefusesUnfinished(
                        counts -> BowlingGame.of(RuleSet.TEN_PIN, counts).runningScore()))
                .hasMessageContaining("gave 0 for an unfinished ten-pin game");
        assertThatThrownBy(() ->
                        SMALL.checkRunningScores(counts -> IntStream.of(counts).sum()))
                .hasMessageContaining("unfinished")
                .hasMessageContaining("the rules give");
    }

    /** The class of the bowling kata. */
    private static class Game {
        final List<Integer> rolls;

        Game(List<Integer> rolls) {
            this.rolls = rolls;
        }

        Game() {
            this(new ArrayList<>());
        }

        void roll(int pins) {
            rolls.add(pins);
        }

        int score() {
            return BowlingGame.of(
                            RuleSet.TEN_PIN,
                            rolls.stream().mapToInt(pins -> pins).toArray())
                    .runningScore();
        }
    }

    @Test
    void aRightKataClassPasses() {
        assertThatCode(() -> SMALL.check(Game::new, Game::roll, Game::score)).doesNotThrowAnyException();
    }

    @Test
    void aScoreThatGrowsWhenAskedTwiceIsCaught() {
        class Accumulating extends Game {
            int total;

            @Override
            int score() {
                total += super.score();
                return total;
            }
        }
        assertThatThrownBy(() -> SMALL.check(Accumulating::new, Game::roll, Game::score))
                .hasMessageContaining("gave 1, and gave 2 when it was asked again");
    }

    @Test
    void sharedStateIsCaughtWhetherOrNotANewGameResetsIt() {
        List<Integer> shared = new ArrayList<>();
        assertThatThrownBy(() -> SMALL.check(() -> new Game(shared), Game::roll, Game::score))
                .hasMessageContaining("must not share state");
        Supplier<Game> resetting = () -> {
            shared.clear();
            return new Game(shared);
        };
        assertThatThrownBy(() -> SMALL.check(resetting, Game::roll, Game::score))
                .hasMessageContaining("while another game was in play");
    }

    @Test
    void anEndlessLoopIsReportedWithItsGame() {
        ToIntFunction<int[]> stuckOnAStrike = counts -> {
            while (counts[0] == 10 && !Thread.currentThread().isInterrupted()) {
                Thread.onSpinWait();
            }
            return RuleSet.TEN_PIN.score(counts);
        };
        assertThatThrownBy(() -> SMALL.withTimeout(Duration.ofMillis(500)).check(stuckOnAStrike))
                .hasMessageContaining("sheet:  X")
                .hasMessageContaining("endless loop");
    }
}
