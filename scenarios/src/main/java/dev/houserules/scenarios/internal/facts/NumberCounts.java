package dev.houserules.scenarios.internal.facts;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How often each number occurred, in bounded memory. The counts do not depend on the order of adding or merging.
 *
 * <p>Up to 10,000 different numbers are each counted apart. Past that the counts turn <em>coarse</em>: a number keeps only its
 * first nine binary digits, and so shares an entry with others that are within 0.4% of it. Each entry also sums the digits that
 * were cut off, so the mean stays exact.
 */
public final class NumberCounts {
    static final int MOST_EXACT = 10_000;

    private static final int DIGITS_KEPT = 9;
    private static final int SMALL = 256;
    private static final int DOUBLE_DIGITS = 53;

    /** How often a number occurred, and the sum of what was cut off it, in two halves so that it cannot overflow. */
    private static final class Entry {
        long count;
        long cutLow;
        long cutHigh;

        void add(long times, long low, long high) {
            count += times;
            cutLow += low;
            cutHigh += high;
        }
    }

    /** Numbers that share an entry. The width is how far apart they can be, and 0 if they are all the same. */
    record Group(long count, BigDecimal sum, double width) {}

    /** Whether each number is the bits of a double, rather than a whole number. */
    private final boolean isDouble;

    private Map<Long, Entry> entries = new HashMap<>();
    private boolean isCoarse;

    /** Counts of small whole numbers that are not yet among the entries. Without it, a fifth of sampling a battle is counting. */
    private long[] small = {};

    private NumberCounts(boolean isDouble) {
        this.isDouble = isDouble;
    }

    public static NumberCounts ofWholeNumbers() {
        return new NumberCounts(false);
    }

    public static NumberCounts ofDecimals() {
        return new NumberCounts(true);
    }

    /** For counts {@link #ofWholeNumbers}. */
    public void add(long number) {
        if (number < 0 || number >= SMALL) {
            add(number, 1);
            return;
        }
        if (number >= small.length) {
            small = Arrays.copyOf(small, (int) number + 1);
        }
        small[(int) number]++;
    }

    /** For counts {@link #ofDecimals}. The number is finite. */
    public void addDecimal(double number) {
        // Adding 0 turns -0.0 into 0.0, so that the two count as one value.
        add(Double.doubleToRawLongBits(number + 0.0), 1);
    }

    /** The figures of the numbers that so many trials gave; empty if they gave none. */
    public Optional<Distribution> distribution(long trials) {
        enterSmall();
        return entries.isEmpty()
                ? Optional.empty()
                : Optional.of(new SampledNumber(groups(), isDouble).distribution(trials, !isDouble && !isCoarse));
    }

    public void merge(NumberCounts other) {
        other.enterSmall();
        if (other.isCoarse && !isCoarse) {
            coarsen();
        }
        other.entries.forEach((key, entry) -> {
            if (other.isCoarse) {
                entryOf(key).add(entry.count, entry.cutLow, entry.cutHigh);
            } else {
                add(key, entry.count);
            }
        });
    }

    /** From the least to the greatest. */
    List<Group> groups() {
        enterSmall();
        Comparator<Long> order =
                isDouble ? Comparator.comparingDouble(Double::longBitsToDouble) : Comparator.naturalOrder();
        return entries.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(order))
                .map(each -> group(each.getKey(), each.getValue()))
                .toList();
    }

    private void enterSmall() {
        for (int number = 0; number < small.length; number++) {
            if (small[number] > 0) {
                add(number, small[number]);
            }
        }
        small = new long[0];
    }

    private Group group(long key, Entry entry) {
        BigDecimal cut = BigDecimal.valueOf(entry.cutHigh)
                .multiply(BigDecimal.valueOf(1L << Integer.SIZE))
                .add(BigDecimal.valueOf(entry.cutLow));
        BigDecimal sum = value(key).multiply(BigDecimal.valueOf(entry.count));
        if (cut.signum() == 0) {
            return new Group(entry.count, sum, 0);
        }
        // What the last binary digit is worth: 1 for a whole number, and the step to the next double for a double.
        BigDecimal unit = value(key + 1).subtract(value(key));
        return new Group(
                entry.count, sum.add(cut.multiply(unit)), Math.scalb(Math.abs(unit.doubleValue()), digitsCut(key)));
    }

    private BigDecimal value(long number) {
        return isDouble ? new BigDecimal(Double.longBitsToDouble(number)) : BigDecimal.valueOf(number);
    }

    private void add(long number, long count) {
        long cut = isCoarse ? number & ((1L << digitsCut(number)) - 1) : 0;
        entryOf(number - cut).add(count, (cut & 0xffffffffL) * count, (cut >>> Integer.SIZE) * count);
        if (entries.size() > MOST_EXACT && !isCoarse) {
            coarsen();
        }
    }

    private int digitsCut(long number) {
        long withoutSign = isDouble ? number & Long.MAX_VALUE : number < 0 ? ~number : number;
        int digits = Long.SIZE - Long.numberOfLeadingZeros(withoutSign);
        // A double has 53 digits below its exponent, except that the very smallest have fewer.
        return Math.max(0, (isDouble ? Math.min(digits, DOUBLE_DIGITS) : digits) - DIGITS_KEPT);
    }

    private Entry entryOf(long key) {
        return entries.computeIfAbsent(key, absent -> new Entry());
    }

    private void coarsen() {
        Map<Long, Entry> exact = entries;
        entries = new HashMap<>();
        isCoarse = true;
        exact.forEach((number, entry) -> add(number, entry.count));
    }
}
