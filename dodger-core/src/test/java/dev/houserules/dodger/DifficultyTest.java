package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DifficultyTest {
    @Test
    void thePresetsAreTheirPublishedFormulas() {
        Difficulty formula = written("500 / level + 50", "2 * level", "10 + 3 * level");
        Difficulty linear = written("max(50, 550 - 50 * level)", "2 * level - 1", "2 * level + 8");
        List<Integer> levels = IntStream.rangeClosed(1, 1001).boxed().toList();
        assertThat(levels)
                .map(Difficulty.formula()::at)
                .isEqualTo(levels.stream().map(formula::at).toList());
        assertThat(levels)
                .map(Difficulty.linear().toBuilder().build()::at)
                .isEqualTo(levels.stream().map(linear::at).toList());
        assertThat(formula.at(3)).isEqualTo(new Pace(216, 6, 19));
    }

    private static Difficulty written(String spawnMs, String minSpeed, String maxSpeed) {
        return Difficulty.builder()
                .spawnMs(Formula.parse(spawnMs))
                .minSpeed(Formula.parse(minSpeed))
                .maxSpeed(Formula.parse(maxSpeed))
                .build();
    }

    @Test
    void levelsComeWithPointsAndStopChangingAtTheLast() {
        Difficulty capped = Difficulty.builder().pointsPerLevel(100).maxLevel(2).build().toBuilder()
                .build();
        assertThat(LongStream.of(0, 99, 100, 500).mapToInt(capped::levelFor)).containsExactly(1, 1, 2, 6);
        assertThat(capped.at(6)).isEqualTo(new Pace(300, 4, 16));
        assertThat(List.of(capped.pointsPerLevel(), capped.maxLevel())).containsExactly(100, 2);
        assertThat(Difficulty.builder()
                        .pointsPerLevel(1)
                        .maxLevel(1)
                        .spawnMs(level -> 3_600_000)
                        .build()
                        .levelFor(3))
                .isEqualTo(4);
        for (Runnable misuse : List.<Runnable>of(
                () -> capped.at(0),
                () -> capped.levelFor(-1),
                () -> Difficulty.builder().maxLevel(0),
                () -> Difficulty.builder().maxLevel(1001),
                () -> Difficulty.builder().pointsPerLevel(0))) {
            assertThatIllegalArgumentException().isThrownBy(misuse::run);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "550 - 50 * level;1;1;11;spawn-ms",
                "3600000 + floor(level / 2);1;1;2;spawn-ms",
                "9;level;5;6;min-speed max-speed",
                "9;1;9 / (3 - level);3;max-speed",
                "9;1;100 * level + 1;1000;max-speed"
            })
    void theFirstLevelThatFailsIsNamed(String spawnMs, String minSpeed, String maxSpeed, int level, String settings) {
        IllegalDifficultyException refusal =
                catchThrowableOfType(IllegalDifficultyException.class, () -> written(spawnMs, minSpeed, maxSpeed));
        assertThat(refusal).hasMessageStartingWith("at level " + level + ",");
        assertThat(refusal.level()).isEqualTo(level);
        assertThat(String.join(" ", refusal.settings())).isEqualTo(settings);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "level / 3 * 3;4",
                "floor(LEVEL / 3) * 3;3",
                "0.1 * 30 + +1;4",
                "-level ^ 2;-16",
                "2 ^ 3 ^ 2;512",
                "64 * 2 ^ -level;4",
                "(1 - level) / 2;-2",
                "7 / -2;-4",
                "10 - 3 - 2;5",
                "min(9, level, 7) + max(.5, 1 / 3) * 2;5",
                "level ^ 0;1",
                "2 ^ 19999 / 2 ^ 19998;2",
                "(2 ^ 19000 / 2 ^ 18999) * (2 ^ 19000 / 2 ^ 18999);4",
                "2 ^ 31 - 1;2147483647"
            })
    void aFormulaIsExactAndRoundedDownAtTheEnd(String text, int atLevelFour) {
        assertThat(Formula.parse(text).applyAsInt(4)).isEqualTo(atLevelFour);
        assertThat(Formula.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "2 level",
                "lvl",
                "(1",
                "1)",
                "min(1)",
                "min 1, 2)",
                "max(1, 2",
                "floor 1",
                "1 +",
                "1.",
                "1,5"
            })
    void otherTextIsNotAFormula(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse(text))
                .withMessageContaining("where it needs");
    }

    @ParameterizedTest
    @CsvSource({
        "9 ^ 9 ^ 9,bits",
        "2 ^ 2 ^ 40,bits",
        "2 ^ 20000,bits",
        "2 ^ 19999 * 2,bits",
        "2 ^ 0.5,whole",
        "0 ^ -1,zero",
        "2 ^ 31,limit"
    })
    void someFormulasHaveNoValue(String text, String why) {
        assertThatThrownBy(() -> Formula.parse(text).applyAsInt(1))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageContaining(why);
    }

    @Test
    void aFormulaHasALimitOfLength() {
        assertThat(Formula.parse("-".repeat(255) + "1").applyAsInt(1)).isEqualTo(-1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("-".repeat(256) + "1"))
                .withMessageContaining("256");
    }

    @Test
    void aPaceKnowsItsWarningAndItsCrowding() {
        assertThat(new Pace(500, 10, 20).warningMs()).isEqualTo(1230);
        assertThat(new Pace(500, 1, 2).missilesOnScreen()).isCloseTo(41, within(1e-9));
    }
}
