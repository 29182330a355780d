package dev.houserules.bowling;

import static dev.houserules.bowling.RuleSet.TEN_PIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class HouseRulesTest {
    private static final RuleSet THREE_SIX_NINE = TEN_PIN.withFreeStrikes(9, 3, 6);

    @Test
    void rulesThatEqualABuiltInSetAreThatSet() {
        assertThat(TEN_PIN.withStrikeAt(9)).isSameAs(RuleSet.NO_TAP);
        assertThat(RuleSet.NO_TAP.withFrames(3).withStrikeAt(10).withFrames(10)).isSameAs(TEN_PIN);
        assertThat(THREE_SIX_NINE.withFreeStrikes()).isSameAs(TEN_PIN);
        assertThat(RuleSet.CANDLEPIN.withFrames(5)).isNotEqualTo(RuleSet.DUCKPIN.withFrames(5));
        assertThat(THREE_SIX_NINE).isEqualTo(TEN_PIN.withFreeStrikes(3, 6, 9)).isNotEqualTo(TEN_PIN.withFreeStrikes(3));
    }

    @Test
    void houseRulesAreNamedAfterTheNearestBuiltInSet() {
        RuleSet rules = TEN_PIN.withStrikeAt(8).withFrames(5).withFreeStrikes(1, 3);
        assertThat(rules.name()).isEqualTo("{like: ten-pin, strike-at: 8, frames: 5, free-strikes: [1, 3]}");
        assertThat(rules).hasToString("ten-pin (strike at 8, 5 frames, free strikes in 1 and 3)");
        assertThat(TEN_PIN.withFrames(1).withStrikeAt(9).name()).isEqualTo("{like: no-tap, frames: 1}");
        assertThat(RuleSet.named("{like: five-pin, strike-at: 8}")).isEmpty();
        assertThat(RuleSet.named("{like: ten-pin, frames: 99999999999}")).isEmpty();
    }

    @Test
    void aRuleOutOfRangeIsRefused() {
        assertThatThrownBy(() -> TEN_PIN.withStrikeAt(0)).hasMessage("a strike is at 1 to 10 pins, not 0");
        assertThatThrownBy(() -> TEN_PIN.withStrikeAt(11)).hasMessageContaining("not 11");
        assertThatThrownBy(() -> RuleSet.FIVE_PIN.withStrikeAt(10)).hasMessageContaining("five-pin");
        assertThatThrownBy(() -> TEN_PIN.withFrames(21)).hasMessage("a game has 1 to 20 frames, not 21");
        assertThatThrownBy(() -> TEN_PIN.withFreeStrikes(10)).hasMessageEndingWith("it is the last frame");
        assertThatThrownBy(() -> TEN_PIN.withFreeStrikes(3, 3)).hasMessage("frame 3 is named twice");
        assertThatThrownBy(() -> THREE_SIX_NINE.withFrames(5))
                .hasMessage("frame 6 cannot be a free strike: the game has frames 1 to 5");
    }

    @Test
    void aLowStrikeIsRecordedAsTenAndIsNoSplit() {
        RuleSet rules = TEN_PIN.withStrikeAt(8);
        BowlingGame game = BowlingGame.of(rules, 8, 1, 8).leave(Pins.of(7, 10));
        assertThat(game.marks()).isEqualTo("X 18 X");
        assertThat(game.splits()).isZero();
        assertThat(BowlingGame.parse(rules, "(8) (7)/").marks()).isEqualTo("X (7)/");
        assertThat(BowlerStats.of(game.frames()).firstBallAverage()).hasValue(19 / 3.0);
    }

    @Test
    void aFreeStrikeIsOnTheSheetButIsNoBall() {
        BowlingGame game = BowlingGame.of(THREE_SIX_NINE, 7, 2, 8, 2);
        assertThat(game.marks()).isEqualTo("72 8/ X");
        assertThat(game.currentFrame()).isEqualTo(4);
        assertThat(game.counts()).containsExactly(7, 2, 8, 2);
        assertThat(game.totals()).containsExactly(9, 29);
        assertThat(game.strikes()).isOne();
        assertThat(BowlerStats.of(game.frames())).hasToString("strikes 0/2, spares 1/2, splits 0/0");
        assertThat(game.undo().marks()).isEqualTo("72 8");
        assertThat(Notation.LEAVES.parse(THREE_SIX_NINE, ". . 7 7").marks()).isEqualTo("X X X 9-");
        assertThatThrownBy(() -> BowlingGame.start(TEN_PIN.withFreeStrikes(1)).undo())
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aSheetMustShowAFreeStrike() {
        assertThat(BowlingGame.parse(THREE_SIX_NINE, "72 8/ X 9").counts()).containsExactly(7, 2, 8, 2, 9);
        assertThatThrownBy(() -> BowlingGame.parse(THREE_SIX_NINE, "72 8/ 9-"))
                .hasMessage("frame 3, ball 1: this frame is a free strike, so the sheet must show X");
        assertThatThrownBy(() -> BowlingGame.of(THREE_SIX_NINE, 10, 10, 11)).hasMessageStartingWith("frame 4, ball 1:");
    }

    @Test
    void theLastFrameIsBowledAsTheTenth() {
        assertThat(TEN_PIN.withFrames(1).score(10, 10, 10)).isEqualTo(30);
        assertThat(RuleSet.WORLD.withFrames(2).score(10, 6, 4)).isEqualTo(46);
        assertThat(RuleSet.FIVE_PIN.withFrames(20).perfectScore()).isEqualTo(900);
        assertThatThrownBy(() -> TEN_PIN.withFrames(2).score(1, 1, 1, 1, 1))
                .hasMessage("frame 2, ball 3: the game is already over");
    }
}
