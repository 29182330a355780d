package dev.houserules.scenarios.internal.text;

import com.google.common.primitives.Ints;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Prints chances. One is 0 only if impossible and 1 only if certain, and rounding never hides that. */
public final class Chances {
    private Chances() {}

    /** Only what is impossible is 0, and only what is certain is 100. */
    public static String wholePercent(double chance) {
        int percent = rounded(chance, 2).movePointRight(2).intValue();
        return Integer.toString(chance == 0 || chance == 1 ? percent : Ints.constrainToRange(percent, 1, 99));
    }

    /** As a percentage, such as {@code 69.6%}, {@code <0.1%} or {@code 100%}. */
    public static String percent(double chance, int decimals) {
        return shown(chance, decimals + 2, true);
    }

    public static String shown(double chance, int scale, boolean percent) {
        BigDecimal unit = BigDecimal.ONE.movePointLeft(scale);
        BigDecimal rounded = chance == 0 || chance == 1 ? new BigDecimal((int) chance) : rounded(chance, scale);
        BigDecimal inside =
                chance == 0 || chance == 1 ? rounded : rounded.max(unit).min(BigDecimal.ONE.subtract(unit));
        String side = inside.compareTo(rounded) > 0 ? "<" : inside.compareTo(rounded) < 0 ? ">" : "";
        return side + (percent ? inside.movePointRight(2).toPlainString() + "%" : inside.toPlainString());
    }

    /** Half up, once the noise of the arithmetic is off: an eighth is 13% even when it was computed a hair short. */
    public static BigDecimal rounded(double chance, int scale) {
        return denoised(chance).setScale(scale, RoundingMode.HALF_UP);
    }

    public static BigDecimal denoised(double chance) {
        BigDecimal rounded = new BigDecimal(chance).round(new MathContext(13)).stripTrailingZeros();
        return chance < 1 && rounded.compareTo(BigDecimal.ONE) == 0 ? new BigDecimal("0.9999999999999") : rounded;
    }
}
