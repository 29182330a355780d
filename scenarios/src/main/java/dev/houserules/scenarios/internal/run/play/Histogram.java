package dev.houserules.scenarios.internal.run.play;

import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;

/** Draws a whole number's distribution as bars, in the order of the numbers. */
public final class Histogram {
    /** Without the two tails. */
    private static final int MOST_BARS = 20;

    /** The values at one end share a bar if together they are less likely than this. */
    private static final double TAIL = 0.001;

    private final Distribution.Spread spread;
    private final long[] values;
    private final List<Block.Bar> bars = new ArrayList<>();

    private Histogram(Distribution.Spread spread) {
        this.spread = spread;
        this.values = spread.values();
    }

    /** Adds a heading and the bars. The number is a whole one. */
    public static void draw(String heading, Distribution number, Page page) {
        page.heading(heading);
        number.spread()
                .ifPresentOrElse(
                        spread -> page.add(new Histogram(spread).bars()),
                        () -> page.paragraph("Not drawn, because " + Distribution.TOO_VARIED + "."));
    }

    private Block.Bars bars() {
        int first = tailLength(i -> values[i]);
        int last = values.length - 1 - tailLength(i -> values[values.length - 1 - i]);
        if (first > 0) {
            add(Words.grouped(values[first - 1]) + (first > 1 ? " or less" : ""), values[0], values[first - 1]);
        }
        addBody(Arrays.copyOfRange(values, first, last + 1));
        if (last < values.length - 1) {
            add(
                    Words.grouped(values[last + 1]) + (last < values.length - 2 ? " or more" : ""),
                    values[last + 1],
                    values[values.length - 1]);
        }
        return new Block.Bars(List.copyOf(bars));
    }

    private int tailLength(IntToLongFunction inwards) {
        double share = 0;
        for (int length = 0; ; length++) {
            long value = inwards.applyAsLong(length);
            share += spread.between(value, value).doubleValue();
            if (share >= TAIL) {
                return length;
            }
        }
    }

    /** Bins of equal width. It counts in BigIntegers, since two longs may be further apart than a long can say. */
    private void addBody(long[] body) {
        BigInteger low = BigInteger.valueOf(body[0]);
        BigInteger high = BigInteger.valueOf(body[body.length - 1]);
        // Where only every third number occurs, a width that is no multiple of 3 would draw false peaks.
        BigInteger unit = Arrays.stream(body)
                .mapToObj(value -> BigInteger.valueOf(value).subtract(low))
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .max(BigInteger.ONE);
        BigInteger width = unit.multiply(roundWidth(high.subtract(low).divide(unit)));
        if (!width.equals(unit) && body.length <= MOST_BARS) {
            Arrays.stream(body).forEach(value -> addBin(value, value));
            return;
        }
        BigInteger start = low.subtract(low.subtract(low.mod(unit)).mod(width));
        for (; start.compareTo(high) <= 0; start = start.add(width)) {
            addBin(
                    start.max(low).longValueExact(),
                    start.add(width).subtract(unit).min(high).longValueExact());
        }
    }

    /** The least of 1, 2, 5, 10, 20 and so on that cuts a span into few enough bins. */
    private static BigInteger roundWidth(BigInteger span) {
        for (BigInteger power = BigInteger.ONE; ; power = power.multiply(BigInteger.TEN)) {
            for (int digit : List.of(1, 2, 5)) {
                BigInteger width = power.multiply(BigInteger.valueOf(digit));
                if (span.divide(width).compareTo(BigInteger.valueOf(MOST_BARS)) < 0) {
                    return width;
                }
            }
        }
    }

    private void addBin(long from, long to) {
        add(Words.grouped(from) + (from == to ? "" : " to " + Words.grouped(to)), from, to);
    }

    private void add(String label, long from, long to) {
        bars.add(ShownFigures.bar(label, spread.between(from, to)));
    }
}
