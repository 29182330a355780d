package dev.houserules.scenarios.internal.report;

import dev.houserules.scenarios.internal.read.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Wording that all reports share. */
public final class Phrases {
    private Phrases() {}

    public static String count(long count, String noun) {
        return Words.grouped(count) + " " + noun + (count == 1 ? "" : noun.endsWith("ch") ? "es" : "s");
    }

    /** Says that a list was cut short. */
    public static String leftOut(long count, String noun) {
        return "… and " + count(count, "more " + noun) + "; --verbose shows them.";
    }

    public static String decimal(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
    }
}
