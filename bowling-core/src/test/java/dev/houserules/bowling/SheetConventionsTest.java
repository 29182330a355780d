package dev.houserules.bowling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetConventionsTest {
    @Test
    void splitsAreLeftByEveryCountFromOneToEight() {
        List<Pins> splits = IntStream.range(0, 1024)
                .mapToObj(Pins::ofMask)
                .filter(Pins::isSplit)
                .toList();

        assertThat(splits).hasSize(459);
        assertThat(splits.stream().map(leave -> 10 - leave.numbers().size()).distinct())
                .containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6, 7, 8);
        assertThat(splits).allSatisfy(leave -> {
            String sheet = BowlingGame.start(RuleSet.TEN_PIN).leave(leave).marks();
            assertThat(BowlingGame.parse(RuleSet.TEN_PIN, sheet).splits()).isOne();
        });
    }

    @ParameterizedTest
    @CsvSource({"HS-,8-", "hs52,85X", "HP55,55X", "CO/,[10]/", "C/O/,[10]/", "C/,[10]/", "c/o-5,[10]-X", "XHS/,X 8/"})
    void twoLettersAreOneFivePinFirstBall(String typed, String marks) {
        List<String> warnings = new ArrayList<>();

        assertThat(Notation.MARKS.parse(RuleSet.FIVE_PIN, typed, (message, at) -> warnings.add(message)))
                .hasToString(marks);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-H-,-5-,1", "-HP-,-5-,1", "--A,--[11],1", "-HS,-58,2"})
    void lettersOnALaterBallCountWithAWarning(String typed, String marks, int count) {
        List<String> warnings = new ArrayList<>();

        assertThat(Notation.MARKS.parse(RuleSet.FIVE_PIN, typed, (message, at) -> warnings.add(message)))
                .hasToString(marks);
        assertThat(warnings).hasSize(count);
    }

    @ParameterizedTest
    @CsvSource({"LEAVES,10,9", "LEAVES,.,10", "LEAVES,7-10,8", "ROLLS,9,10", "MARKS,X,10"})
    void aNoTapNineIsNineInTheFirstBallAverageOnlyByItsLeave(Notation notation, String ball, double average) {
        assertThat(BowlerStats.of(notation.parse(RuleSet.NO_TAP, ball).frames()).firstBallAverage())
                .hasValue(average);
    }
}
