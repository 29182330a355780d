package dev.houserules.bowling;

import static dev.houserules.bowling.RuleSet.CANDLEPIN;
import static dev.houserules.bowling.RuleSet.DUCKPIN;
import static dev.houserules.bowling.RuleSet.FIVE_PIN;
import static dev.houserules.bowling.RuleSet.NO_TAP;
import static dev.houserules.bowling.RuleSet.TEN_PIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.houserules.bowling.IllegalBallException.Reason;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BowlingGameTest {
    private static BowlingGame rolls(String rules, String text) {
        return Notation.ROLLS.parse(RuleSet.named(rules).orElseThrow(), text);
    }

    @ParameterizedTest
    @CsvSource({
        "ten-pin,20x1,20",
        "ten-pin,10x3 & 10x0,30",
        "ten-pin,5 & 5 & 3 & 17x1,33",
        "ten-pin,0 & 10 & 3 & 2 & 16x0,18",
        "ten-pin,10 & 3 & 2 & 16x1,36",
        "ten-pin,18x0 10 1 1,12",
        "ten-pin,12×X,300",
        "ten-pin,F 10 18x-,10",
        "ten-pin,07;/;5.0 17x0,20",
        "world,10x10,300",
        "world,7 3 9 0 16x0,26",
        "no-tap,12x9,300",
        "no-tap,F 9 18x0,9",
        "candlepin,5 3 2 4 0 0 24x0,14",
        "duckpin,27x0 4 6 5,15",
        "five-pin,12x15,450",
        "five-pin,F8 7 15 24x0,30",
        "five-pin,F 29x0,0"
    })
    void aCompleteGameHasItsScore(String rules, String text, int score) {
        assertThat(rolls(rules, text).finalScore()).hasValue(score);
    }

    @ParameterizedTest
    @CsvSource({
        "ten-pin,ROLLS,3 4 5 6,TOO_MANY_PINS,6,'frame 2, ball 2: 6 is more than the 5'",
        "ten-pin,ROLLS,-1,BAD_COUNT,0,negative",
        "ten-pin,ROLLS,99999999999x0,GAME_OVER,0,'frame 10, ball 3'",
        "ten-pin,ROLLS,X 7/,BAD_MARK,2,`7/`",
        "ten-pin,ROLLS,F8,BAD_MARK,0,one ball",
        "ten-pin,ROLLS,0x5,BAD_MARK,0,one ball",
        "ten-pin,ROLLS,3x,BAD_MARK,0,one ball",
        "ten-pin,ROLLS,12xX X,GAME_OVER,5,over",
        "ten-pin,ROLLS,12xX /,GAME_OVER,5,over",
        "ten-pin,MARKS,XXXXXXXXXX56,TOO_MANY_PINS,11,'frame 10, ball 3'",
        "ten-pin,MARKS,X 9 X,BAD_MARK,2,missing a ball",
        "ten-pin,MARKS,X 721,BAD_MARK,4,'frame 2, ball 3'",
        "ten-pin,MARKS,/5,BAD_MARK,0,fresh rack",
        "ten-pin,MARKS,-X,BAD_MARK,1,spare",
        "ten-pin,MARKS,5(3),BAD_MARK,1,split",
        "ten-pin,MARKS,(9),BAD_MARK,0,split",
        "ten-pin,MARKS,(0),BAD_MARK,0,split",
        "ten-pin,MARKS,⑨,BAD_MARK,0,split",
        "ten-pin,MARKS,S,BAD_MARK,0,`S`",
        "ten-pin,MARKS,Sx,BAD_MARK,0,`S`",
        "ten-pin,MARKS,H,BAD_MARK,0,`H`",
        "ten-pin,MARKS,5⑥,TOO_MANY_PINS,1,more",
        "candlepin,MARKS,53/,BAD_MARK,2,third",
        "five-pin,ROLLS,14,BAD_COUNT,0,worth 14",
        "five-pin,ROLLS,11 3,BAD_COUNT,3,worth 3",
        "five-pin,ROLLS,2 3 4,BAD_COUNT,4,worth 4",
        "five-pin,ROLLS,F1,BAD_COUNT,0,worth 1",
        "five-pin,MARKS,(8),BAD_MARK,0,split",
        "five-pin,MARKS,[12,BAD_MARK,0,`[`",
        "five-pin,LEAVES,6,BAD_MARK,0,1 to 5",
        "five-pin,LEAVES,1-2 4,BAD_MARK,4,already down",
        "ten-pin,LEAVES,7-10 8,BAD_MARK,5,already down",
        "ten-pin,LEAVES,7-7,BAD_MARK,0,twice",
        "ten-pin,LEAVES,11,BAD_MARK,0,no pin 11",
        "ten-pin,LEAVES,0,BAD_MARK,0,no pin 0",
        "ten-pin,LEAVES,7-,BAD_MARK,0,such as",
        "world,LEAVES,. . . . . . . . . . .,GAME_OVER,20,over"
    })
    void anIllegalBallIsRefusedWhereItStands(
            String rules, Notation notation, String text, Reason reason, int offset, String words) {
        IllegalBallException refusal = catchThrowableOfType(
                IllegalBallException.class,
                () -> notation.parse(RuleSet.named(rules).orElseThrow(), text));
        assertThat(refusal).hasMessageContaining(words);
        assertThat(refusal.reason()).isEqualTo(reason);
        assertThat(refusal.offset()).hasValue(offset);
    }

    @Test
    void aRefusalCarriesTheGameThatItWasTriedOn() {
        BowlingGame game = BowlingGame.start(TEN_PIN).roll(7);
        IllegalBallException refusal = catchThrowableOfType(IllegalBallException.class, () -> game.roll(4));
        assertThat(refusal.game()).isEqualTo(game);
        assertThat(refusal.offset()).isEmpty();
        assertThatThrownBy(() -> game.leave(Pins.of(1, 2, 3, 4))).isInstanceOf(IllegalBallException.class);
        assertThatIllegalStateException().isThrownBy(() -> game.undo().undo());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "ten-pin;x_|7/|9G|0f|;X 7/ 9- -F",
                "ten-pin;⑧1, S7/,(2)-, 55;(8)1 (7)/ (2)- 5/",
                "ten-pin;XXXXXXXXXX81;X X X X X X X X X X81",
                "ten-pin;X X X X X X X X X X||8 1;X X X X X X X X X X81",
                "no-tap;9 8/;X 8/",
                "candlepin;532 --X;53X --X",
                "five-pin;H82 C2- a/ L-- r/ [12][f3];58X [10]2- [11]/ [13]-- [13]/ [12][F3]"
            })
    void sheetsAreReadAsTypedAndPrintedOneWay(String rules, String typed, String printed) {
        assertThat(BowlingGame.parse(RuleSet.named(rules).orElseThrow(), typed)).hasToString(printed);
    }

    @Test
    void anUnfinishedGameKnowsWhatIsSettled() {
        BowlingGame game = BowlingGame.of(TEN_PIN, 10, 7, 3, 4);
        assertThat(game.totals()).containsExactly(20, 34);
        assertThat(game.frames()).map(BowlingFrame::number).containsExactly(1, 2, 3);
        assertThat(List.of(game.runningScore(), game.maxPossible(), game.currentFrame()))
                .containsExactly(38, 264, 3);
        assertThat(game.finalScore()).isEmpty();
        assertThat(game.legalCounts()).containsExactly(0, 1, 2, 3, 4, 5, 6);
        assertThat(game.isFreshRack()).isFalse();
        assertThat(game.roll(6).isFreshRack()).isTrue();
        assertThat(BowlingGame.of(TEN_PIN, 10, 10).totals()).isEmpty();
        assertThat(BowlingGame.of(FIVE_PIN, 11).legalCounts()).containsExactly(0, 2, 4);
    }

    @Test
    void fillBallsCountAmongTheMarks() {
        BowlingGame game = BowlingGame.parse(TEN_PIN, "X X X 72 (8)/ F9 X 7/ 9- X8/");
        assertThat(List.of(game.strikes(), game.spares(), game.splits(), game.fouls()))
                .containsExactly(5, 3, 1, 1);
        assertThat(game.isFreshRack()).isFalse();
    }

    @Test
    void theRackIsSetUpAgainAfterAFoul() {
        assertThat(BowlingGame.start(TEN_PIN).foul(8).roll(10)).hasToString("F/");
        assertThat(BowlingGame.start(FIVE_PIN).foul().maxPossible()).isEqualTo(420);
    }

    @ParameterizedTest
    @CsvSource({
        "7-10,true",
        "5-6,true",
        "2-7,true",
        "4-6-7-9-10,true",
        "2-8,false",
        "3-9,false",
        "1-7-10,false",
        "10,false",
        ".,false",
        "2-4-5-8,false",
        "4-7-8-5-9-6-10,true",
        "4-5-8,true",
        "5-6-9,true",
        "2-3-5,true"
    })
    void aSplitHasAGapAndNoHeadpin(String leave, boolean split) {
        assertThat(Notation.LEAVES.parse(TEN_PIN, leave).splits()).isEqualTo(split ? 1 : 0);
        assertThat(Notation.LEAVES.parse(TEN_PIN, "F " + leave).splits()).isZero();
    }

    @Test
    void leavesGiveCounts() {
        assertThat(Notation.LEAVES.parse(TEN_PIN, "7–10 7 . 5 .")).hasToString("(8)1 X 9/");
        assertThat(Notation.LEAVES.parse(FIVE_PIN, "2-4-5 2 .").counts()).containsExactly(7, 5, 3);
        assertThat(Notation.LEAVES.parse(NO_TAP, "10 7 1-2")).hasToString("X X 8");
        assertThat(Pins.parse("10-1"))
                .isEqualTo(Pins.of(1, 10))
                .hasSameHashCodeAs(Pins.of(1, 10))
                .isNotEqualTo(Pins.NONE)
                .hasToString("1-10");
        assertThat(Pins.of(1).contains(33)).isFalse();
        assertThat(Notation.LEAVES.append(BowlingGame.of(TEN_PIN, 8), "7").balls())
                .map(Ball::leave)
                .containsExactly(Optional.empty(), Optional.of(Pins.of(7)));
    }

    @ParameterizedTest
    @CsvSource({"10 7 3,ROLLS", "X 0 / 17x0,ROLLS", "X 7/,MARKS", "X 81,MARKS", "X -8,MARKS", "F9,MARKS"})
    void theNotationCanBeGuessed(String text, Notation notation) {
        assertThat(Notation.guess(TEN_PIN, text)).isEqualTo(notation);
    }

    @Test
    void gamesAndBallsAreValues() {
        assertThat(BowlingGame.of(CANDLEPIN, 1))
                .isNotEqualTo(BowlingGame.of(DUCKPIN, 1))
                .isNotEqualTo(BowlingGame.of(CANDLEPIN, 2))
                .hasSameHashCodeAs(BowlingGame.of(CANDLEPIN, 1));
        assertThat(Set.copyOf(BowlingGame.of(TEN_PIN, 1, 2).balls()))
                .containsExactlyInAnyOrderElementsOf(
                        BowlingGame.parse(TEN_PIN, "12").balls())
                .hasSize(2);
        assertThat(RuleSet.all()).map(RuleSet::ballsInTenth).containsExactly(3, 2, 3, 3, 3, 3);
    }
}
