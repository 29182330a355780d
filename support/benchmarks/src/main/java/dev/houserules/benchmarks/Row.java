package dev.houserules.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Prints the results as a Markdown table, each row as soon as it is known. */
final class Row {
    private Row() {}

    static void printHeader() {
        System.out.println("| Comparison | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|");
    }

    static void print(String what, double ours, double baseline, String unit, String target) {
        print(what, rounded(ours) + " " + unit, rounded(baseline) + " " + unit, rounded(ours / baseline), target);
    }

    static void printAlone(String what, double ours, String unit, String target) {
        print(what, rounded(ours) + " " + unit, "", "", target);
    }

    static String whole(int count) {
        return String.format(Locale.ROOT, "%,d", count);
    }

    private static void print(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String rounded(double value) {
        return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT))
                .format(new BigDecimal(value, new MathContext(3)));
    }
}
