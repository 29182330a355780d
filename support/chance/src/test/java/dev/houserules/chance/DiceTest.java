package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    @ParameterizedTest
    @CsvSource({
        "7,7,7,7",
        "-3,-3,-3,-3",
        "d6,1d6,1,6",
        "1d4 + 2D6 + 3 + d6,3d6+1d4+3,7,25",
        "2d6-1,2d6-1,1,11",
        "d6-d4,1d6-1d4,-3,5",
        "-1d4+10,10-1d4,6,9",
        "4-1d8+1d4,1d4-1d8+4,-3,7",
        "-d4-2,-1d4-2,-6,-3"
    })
    void textIsReadAndPrintedInOneForm(String typed, String printed, int min, int max) {
        Dice dice = Dice.parse(typed);
        assertThat(dice).hasToString(printed).isEqualTo(Dice.parse(printed)).hasSameHashCodeAs(Dice.parse(printed));
        assertThat(List.of(dice.min(), dice.max())).containsExactly(min, max);
        assertThat(dice.mean()).isEqualTo((min + max) / 2.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "d", "2d", "1.5", "2 3", "2d6+", "0d6", "d0", "101d6", "d1001", "60d6+60d4", "9999999999"})
    void otherTextIsRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Dice.parse(text));
    }

    @Property(seed = "1", tries = 50)
    void theDistributionIsThatOfEveryThrow(
            @ForAll @IntRange(min = 1, max = 9) int a, @ForAll @IntRange(min = 1, max = 9) int b) {
        double[] counted = new double[2 * a + b - 2];
        for (int i = 0; i < a * a * b; i++) {
            counted[i % a + i / a % a + i / (a * a)] += 1.0 / (a * a * b);
        }
        assertThat(Dice.of(2, a).plus(Dice.of(1, b)).distribution()).containsExactly(counted, within(1e-14));
    }

    @Test
    void diceDifferByTheirSidesAndTheirNumber() {
        List<Dice> all = Stream.of("2d6", "2d6+1", "2d4", "3d6", "1000000000")
                .map(Dice::parse)
                .toList();

        assertThat(all).doesNotHaveDuplicates().map(Dice::count).containsExactly(2, 2, 2, 3, 0);
        assertThat(all).map(Dice::hashCode).doesNotHaveDuplicates();
        assertThat(all.get(0)).isNotEqualTo(all.get(1)).isNotEqualTo(all.get(2));
    }

    @Test
    void theRarestTotalsKeepTheirSize() {
        double[] odds = Dice.of(100, 1000).distribution();
        assertThat(odds[0] * 1e300).isCloseTo(1, within(1e-9));
        assertThat(odds[odds.length - 1] * 1e300).isCloseTo(1, within(1e-9));
    }

    @Test
    void rollsReachBothEnds() {
        Chance chance = Chance.seeded(1);
        assertThat(IntStream.range(0, 500)
                        .map(i -> Dice.parse("2d3+1").roll(chance))
                        .distinct()
                        .sorted())
                .containsExactly(3, 4, 5, 6, 7);
    }

    @ParameterizedTest
    @CsvSource({
        "5..9, 1d5+4",
        "-3 .. -1, 1d3-4",
        "7..7, 7",
        "1..1000, 1d1000",
        "d%, 1d100",
        "2D%+1, 2d100+1",
        "1d20+-5, 1d20-5",
        "d6 + -d4, 1d6-1d4"
    })
    void otherWaysToWriteDiceMeanTheSame(String written, String usual) {
        assertThat(Dice.parse(written)).hasToString(usual);
    }

    @ParameterizedTest
    @ValueSource(strings = {"9..5", "0..1000", "5..9+2", "5..", "d6+-", "d6--1", "d%%"})
    void aRangeOrASignThatIsUnclearIsRefused(String written) {
        assertThatThrownBy(() -> Dice.parse(written)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void doublingThrowsEachDieTwiceAndAddsTheNumberOnce() {
        assertThat(Dice.parse("2d6+1d4+3").withDiceDoubled()).hasToString("4d6+2d4+3");
        assertThat(Dice.of(100, 50).withDiceDoubled().distribution()[0]).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"10-1d4, 10-2d4, 2, 8", "1d8-1d4+4, 2d8-2d4+4, -2, 18", "-1d8, -2d8, -16, -2", "5..9, 2d5+4, 6, 14"})
    void doublingThrowsSubtractedDiceTwiceToo(String dice, String doubled, int min, int max) {
        Dice critical = Dice.parse(dice).withDiceDoubled();
        assertThat(critical).isEqualTo(Dice.parse(doubled));
        assertThat(List.of(critical.min(), critical.max())).containsExactly(min, max);
    }

    @Property(seed = "1", tries = 50)
    void subtractedDiceDrawAsTheAddedDiceWithTheSameOddsDo(@ForAll long seed) {
        assertThat(Dice.parse("1d4-2d8+1d8+20").roll(Chance.seeded(seed)))
                .isEqualTo(Dice.parse("3d8+1d4+2").roll(Chance.seeded(seed)));
    }
}
