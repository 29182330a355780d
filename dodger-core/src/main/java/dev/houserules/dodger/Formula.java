package dev.houserules.dodger;

import dev.houserules.chance.PastLimitException;
import java.math.BigInteger;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A function of the level, written with numbers, {@code level}, {@code + - * /}, {@code ^} (a whole exponent), brackets,
 * {@code min}, {@code max} and {@code floor}. It is worked out exactly, and rounded down at the end.
 */
public final class Formula implements IntUnaryOperator {
    private final String text;
    private final IntFunction<Fraction> value;

    private Formula(String text, IntFunction<Fraction> value) {
        this.text = text;
        this.value = value;
    }

    /**
     * Reads a formula of up to 256 characters, such as {@code max(120, 600 - 40 * level)}.
     *
     * @throws IllegalArgumentException if it is not one
     */
    public static Formula parse(String text) {
        if (text.length() > 256) {
            throw new PastLimitException("a formula has a limit of 256 characters, and this has " + text.length());
        }
        return new Formula(text, FormulaParser.parse(text));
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

    /** Compares the text, so {@code 2 * level} is not equal to {@code level + level}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Formula that && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** Returns the text as it was written. */
    @Override
    public String toString() {
        return text;
    }
}
