package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigDecimal;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConstantsTest {
    private static final Map<String, Number> CONSTANTS = Map.of(
            "base",
            500,
            "base-ms",
            70,
            "base1",
            9,
            "ms",
            3,
            "floor-ms",
            50,
            "tenth",
            0.1,
            "down",
            -2,
            "big",
            new BigDecimal("1e3"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    base / level + floor-ms   | 300
    base-ms                   | 70
    base - ms                 | 497
    base-ms-ms                | 67
    level-ms                  | -1
    base-1                    | 499
    base1-1                   | 8
    base-floor(2.5)           | 498
    Floor_MS + floorMs        | 100
    (tenth + 2 * tenth) * 10  | 3
    down ^ 2 + big            | 1004
    """)
    void theLongestNameIsMatchedBeforeAMinus(String text, int atLevelTwo) {
        assertThat(Formula.parse(text, CONSTANTS).applyAsInt(2)).isEqualTo(atLevelTwo);
    }

    @Test
    void aHyphenIsPartOfANameUnlessBothSidesAreValues() {
        Map<String, Integer> constants = Map.of("topSpeed", 7, "top", 100, "slowTop", 5);
        assertThat(Formula.parse("top-speed", constants).applyAsInt(1)).isEqualTo(7);
        assertThat(Formula.parse("slow-top", constants).applyAsInt(1)).isEqualTo(5);
    }

    @Test
    void aRefusalOffersConstantsOnlyWhereThereAreSome() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("2 *", CONSTANTS))
                .withMessageContainingAll("ends", "a constant");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("2 * )"))
                .withMessageContaining("has `)`")
                .withMessageNotContaining("a constant");
    }

    @Test
    void anUnknownNameAfterAKnownOneIsTheOneGiven() {
        assertThatExceptionOfType(UnknownConstantException.class)
                .isThrownBy(() -> Formula.parse("big * base-mz", CONSTANTS))
                .extracting(UnknownConstantException::name)
                .isEqualTo("base-mz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bse", "floor-mz", "base-mz", "levels"})
    void anUnknownNameIsGivenWhole(String name) {
        assertThatExceptionOfType(UnknownConstantException.class)
                .isThrownBy(() -> Formula.parse("2 * " + name, CONSTANTS))
                .extracting(UnknownConstantException::name)
                .isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level", "MIN", "max", "flo-or", "2x", "a+b", "a-", "", "Base"})
    void aNameThatClashesOrCannotBeWrittenIsRefused(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> Formula.parse("1", Map.of(name, 1, "base", 2)));
    }

    @Test
    void aValueMustBeANumberOfReasonableSize() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("a", Map.of("a", Double.NaN)))
                .withMessage("`a` must be a number, not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Formula.parse("a", Map.of("a", new BigDecimal("1e999999999"))))
                .withMessageContaining("limit");
    }

    @Test
    void formulasAreEqualWhenTheirTextAndTheConstantsTheyUseAre() {
        Formula formula = Formula.parse("BASE / level", CONSTANTS);
        assertThat(formula.constants()).isEqualTo(Map.of("base", new BigDecimal("500")));
        assertThat(formula)
                .isEqualTo(Formula.parse("BASE / level", Map.of("base", 500.0)))
                .isNotEqualTo(Formula.parse("BASE / level", Map.of("base", 501)));
    }
}
