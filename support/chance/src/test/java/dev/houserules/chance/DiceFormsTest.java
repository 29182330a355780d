package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceFormsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            4d6kh3,          4d6kh3,        3,   18,  12.2446
            4D6K3,           4d6kh3,        3,   18,  12.2446
            4d6d1,           4d6kh3,        3,   18,  12.2446
            4d6 dl,          4d6kh3,        3,   18,  12.2446
            2d20kl,          2d20kl1,       1,   20,  7.175
            3d8dh1,          3d8kl2,        2,   16,  7.03125
            3d6dl1dh1,       3d6dh1dl1,     1,   6,   3.5
            2d6kh2,          2d6,           2,   12,  7
            2d6 RO ≤ 2,      2d6ro<=2,      2,   12,  8.3333
            d6!+d6!,         2d6!,          2,   120, 8.4
            d1!,             1d1!,          10,  10,  10
            10d6 ≥ 4,        10d6>=4,       0,   10,  5
            3d6>=1,          3d6>=1,        3,   3,   3
            4df,             4dF,           -4,  4,   0
            2d4 × 10,        2d4*10,        20,  80,  50
            2d4X1,           2d4,           2,   8,   5
            50−2d20khx2,     50-2d20kh1*2,  10,  48,  22.35
            d6\u00a0–\u00a01, 1d6-1,        0,   5,   2.5
            2 + 4D6d1 + d8,  1d8+4d6kh3+2,  6,   28,  18.7446
            """)
    void eachFormIsReadAndPrintedInOneWay(String typed, String printed, int min, int max, double mean) {
        Dice dice = Dice.parse(typed);
        assertThat(dice).hasToString(printed).isEqualTo(Dice.parse(printed));
        assertThat(new int[] {dice.min(), dice.max()}).containsExactly(min, max);
        assertThat(dice.mean()).isCloseTo(mean, within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2d6r2     | write 2d6ro<=2 to throw
            2d6ro<2   | write 2d6ro<=2 to throw
            2d6ro1+3  | write 2d6ro<=1 to throw
            10d6>4    | write 10d6>=4 to count the dice that show 4 or more, or 10d6>=5
            2d6>=7    | a d6 shows 1 to 6, not 7
            2d6ro<=0  | a d6 shows 1 to 6, not 0
            4d6kh5    | from 1 to 4 of its dice, not 5
            4d6kl0    | from 1 to 4 of its dice, not 0
            2d6dh1dl1 | leaves no dice
            5d6dl1dl1 | once from each end
            4d6!kh3   | at most one of
            4d6*2kh3  | at most one of
            4dFkh3    | Fudge dice can only
            2d6*0     | 1 or more
            2d6+3*2   | only dice can be multiplied
            2x1d6     | only dice can be multiplied
            3d6 d2    | neither a whole number nor dice
            2d6*-1    | neither a whole number nor dice
            """)
    void unclearDiceAreRefusedWithTheReason(String typed, String reason) {
        assertThatThrownBy(() -> Dice.parse(typed))
                .isExactlyInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100d1000kh50          | 1,000,000,000 steps
            100d100!              | 1,000,000,000 steps
            50d1000+30d1000kh10   | 1,000,000,000 steps
            d6*9999999999         | 1,000,000 in all
            100d1000*1000000      | 1,000,000 in all
            d6*100000-d8*100000   | 1,000,000 in all
            60d6kh1+60d6kh1       | 100 dice
            """)
    void diceThatCostTooMuchAreRefusedByTheLimitsName(String typed, String limit) {
        assertThatThrownBy(() -> Dice.parse(typed))
                .isInstanceOf(PastLimitException.class)
                .hasMessageContaining(limit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"20d20kh10", "100d100kh50", "100d1000kl1", "100d20!", "100d1000>=1000", "d2*500000+1000000000"})
    void theLargestDiceCanBeDoubledAndKeepTheirRarestTotals(String typed) {
        Dice dice = Dice.parse(typed).withDiceDoubled();
        double[] odds = dice.distribution();
        double mean = 0;
        for (int i = 0; i < odds.length; i++) {
            mean += i * odds[i];
        }
        assertThat(Arrays.stream(odds).sum()).isCloseTo(1, within(1e-12));
        assertThat(dice.min() + mean).isCloseTo(dice.mean(), within(1e-8));
        assertThat(Math.min(odds[0], odds[odds.length - 1])).isPositive();
    }

    @Test
    void doublingAgainAndAgainStopsAtALimit() {
        Dice doubled = Dice.parse("d2*500000").withDiceDoubled();
        assertThatThrownBy(doubled::withDiceDoubled).isInstanceOf(PastLimitException.class);
    }

    @Test
    void keptDiceAreDoubledAsTwoThrows() {
        Dice doubled = Dice.parse("4d6kh3+d4!+1").withDiceDoubled();
        assertThat(doubled).hasToString("4d6kh3+4d6kh3+2d4!+1");
        assertThat(doubled.count()).isEqualTo(10);
    }
}
