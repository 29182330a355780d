package dev.houserules.scenarios.internal.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Wording that all reports share. */
public final class Phrases {
    private static final int MOST_PLACES = 12;

    private Phrases() {}

    public static String count(long count, String noun) {
        return Words.grouped(count) + " " + noun + (count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
    }

    /** Says that a list was cut short. */
    public static String leftOut(long count, String noun) {
        return "… and " + count(count, "more " + noun) + "; --verbose shows them.";
    }

    /** How many decimals it takes to show the first digit of a size: 3 for 0.004, and none for 12 or for 0. */
    public static int placesToShow(double size) {
        return size == 0 || !Double.isFinite(size)
                ? 0
                : (int) Math.max(0, Math.min(MOST_PLACES, -Math.floor(Math.log10(Math.abs(size)))));
    }

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }
}
