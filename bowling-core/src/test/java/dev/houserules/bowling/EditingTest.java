package dev.houserules.bowling;

import static dev.houserules.bowling.RuleSet.TEN_PIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class EditingTest {
    private static final BowlingGame GAME = BowlingGame.parse(TEN_PIN, "X 7/ F9 (8){7-10}1");

    @Test
    void aStrikeCorrectedToTwoBallsShiftsNoLaterFrame() {
        assertThat(GAME.withFrame(1, 9, 0).toText()).isEqualTo("ten-pin: 9- 7/ F9 (8){7-10}1");
        assertThat(GAME.withFrame(2, "X").totals()).containsExactly(20, 39, 48, 57);
        assertThat(Notation.LEAVES.replaceFrame(GAME, 3, "7 .").marksWithLeaves())
                .isEqualTo("X 7/ 9{7}/{.} (8){7-10}1");
    }

    @Test
    void onlyTheLatestFrameMayBeLeftUnfinished() {
        assertThat(GAME.withFrame(4, 3).marks()).isEqualTo("X 7/ F9 3");
        assertThatThrownBy(() -> GAME.withFrame(2, 3))
                .hasMessage("frame 2 needs another ball, since later frames follow it");
    }

    @Test
    void aCorrectionStaysInsideAFrameThatWasBowled() {
        assertThatThrownBy(() -> GAME.withFrame(2, 10, 0)).hasMessage("frame 2, ball 2: the frame was complete at X");
        assertThatThrownBy(() -> GAME.withFrame(4, "X X")).hasMessage("frame 4, ball 2: the frame was complete at X");
        assertThatThrownBy(() -> GAME.withFrame(2, 7, 4)).hasMessage("frame 2, ball 2: 4 is more than the 3 standing");
        assertThatThrownBy(() -> GAME.withFrame(5, 10)).hasMessage("frame 5 has not been bowled yet");
        assertThatThrownBy(() -> GAME.withFrame(0, 10)).hasMessage("there is no frame 0: the last is 10");
        assertThatThrownBy(() -> BowlingGame.start(TEN_PIN.withFreeStrikes(1)).withFrame(1, 9, 0))
                .hasMessage("frame 1 is a free strike, so it has no ball to correct");
    }

    @Test
    void aCorrectionCannotRunOnIntoAFreeStrike() {
        BowlingGame game = BowlingGame.parse(TEN_PIN.withFreeStrikes(2), "72 X 9-");
        assertThat(game.withFrame(1, "X").marks()).isEqualTo("X X 9-");
        assertThatThrownBy(() -> game.withFrame(1, "X X")).hasMessage("frame 1, ball 2: the frame was complete at X");
    }

    @Test
    void theTextFormKeepsTheRulesAndANineThatCountedAsAStrike() {
        BowlingGame game = BowlingGame.start(RuleSet.NO_TAP.withFreeStrikes(2))
                .leave(Pins.of(7))
                .foul();
        assertThat(game.toText()).isEqualTo("{like: no-tap, free-strikes: [2]}: X{7} X F");
        assertThat(BowlingGame.start(TEN_PIN).toText()).isEqualTo("ten-pin:");
    }

    @Test
    void aDamagedTextIsRefusedAtItsPlace() {
        assertThatThrownBy(() -> BowlingGame.fromText("X 7/"))
                .hasMessageContaining("starts with the name of its rules");
        assertThatThrownBy(() -> BowlingGame.fromText("ten-pin: X 7{7-10}"))
                .hasMessage("frame 2, ball 1: the leave 7-10 is marked (8), not 7")
                .isInstanceOfSatisfying(
                        IllegalBallException.class, e -> assertThat(e.offset()).hasValue(11));
        assertThatThrownBy(() -> BowlingGame.fromText("ten-pin: (8){6-10}"))
                .hasMessageEndingWith("is marked 8, not (8)");
        assertThatThrownBy(() -> BowlingGame.fromText("ten-pin: 9{7")).hasMessageContaining("no closing brace");
    }
}
