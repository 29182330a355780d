package dev.houserules.dodger;

import dev.houserules.chance.PastLimitException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A function of the level, written with numbers, {@code level}, {@code + - * /}, {@code ^} (a whole exponent), brackets,
 * {@code min}, {@code max} and {@code floor}. It is worked out exactly, and rounded down at the end.
 *
 * <pre>{@code
 * Formula.parse("500 / level + 50").applyAsInt(3); // 216
 * }</pre>
 *
 * @see Difficulty.Builder
 */
public final class Formula implements IntUnaryOperator {
    private final String text;
    private final Map<String, BigDecimal> constants;
    private final IntFunction<Fraction> value;

    Formula(String text, Map<String, BigDecimal> constants, IntFunction<Fraction> value) {
        this.text = text;
        this.constants = constants;
        this.value = value;
    }

    /**
     * Reads a formula of up to 256 characters, such as {@code max(120, 600 - 40 * level)}.
     *
     * @throws IllegalArgumentException if it is not one
     */
    public static Formula parse(String text) {
        return parse(text, Map.of());
    }

    /**
     * Reads a formula that may use named numbers, as in {@code parse("base / level + floor-ms", Map.of("base", 500, "floor-ms", 50))}.
     * The longest name is matched before {@code -} is read as minus. Case, {@code -} and {@code _} do not matter in a name. A number
     * is taken exactly as it prints, so {@code 0.1} is one tenth.
     *
     * @throws UnknownConstantException if it uses a name that is not given
     * @throws IllegalArgumentException if it is not a formula, or a name does not start with a letter, is given twice, or is
     *     {@code level}, {@code min}, {@code max} or {@code floor}
     */
    public static Formula parse(String text, Map<String, ? extends Number> constants) {
        if (text.length() > 256) {
            throw new PastLimitException("a formula has a limit of 256 characters, and this has " + text.length());
        }
        return FormulaParser.parse(text, new FormulaNames(constants));
    }

    /** Returns the constants that it uses, under the names that they were given with. */
    public Map<String, BigDecimal> constants() {
        return constants;
    }

    /**
     * Returns the value at a level.
     *
     * @throws ArithmeticException on division by zero, a fractional exponent, or a number that is too large
     */
    @Override
    public int applyAsInt(int level) {
        BigInteger result = value.apply(level).floor().top();
        if (result.bitLength() > 31) {
            throw result.signum() > 0
                    ? new NumberTooLargeException("its value is far past the limit")
                    : new ArithmeticException("its value is far below 0");
        }
        return result.intValue();
    }

    /** Compares the text and the constants used, so {@code 2 * level} is not equal to {@code level + level}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula that && text.equals(that.text) && constants.equals(that.constants);
    }

    @Override
    public int hashCode() {
        return Objects.hash(text, constants);
    }

    /** Returns the text as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
