package dev.houserules.scenarios.internal.games.custom;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How often each number occurred, in bounded memory. The counts do not depend on the order of adding or merging.
 *
 * <p>Up to 10,000 different numbers are each counted apart. Past that the counts turn <em>coarse</em>: a number keeps only its
 * first nine binary digits, and so shares an entry with others that are within 0.4% of it. Each entry also sums the digits that
 * were cut off, so the mean stays exact.
 */
final class NumberCounts {
    static final int MOST_EXACT = 10_000;

    private static final int DIGITS_KEPT = 9;
    private static final int DOUBLE_DIGITS = 53;

    // A hash table in one array of longs, since boxing each number would cost more than a quick game does.
    // An entry is a number, its count, and the sum of what was cut off, in two halves so that it cannot overflow.
    private static final int KEY = 0;
    private static final int COUNT = 1;
    private static final int CUT_LOW = 2;
    private static final int CUT_HIGH = 3;
    private static final int STRIDE = 4;

    /** Numbers that share an entry. The width is how far apart they can be, and 0 if they are all the same. */
    record Group(long count, BigDecimal sum, double width) {}

    /** Whether each number is the bits of a double, rather than a whole number. */
    private final boolean isDouble;

    private long[] table = new long[4 * STRIDE];
    private int size;
    private boolean isCoarse;

    NumberCounts(boolean isDouble) {
        this.isDouble = isDouble;
    }

    void add(long number) {
        long[] entries = table;
        int at = home(number, entries);
        if (entries[at + KEY] == number && entries[at + COUNT] != 0 && !isCoarse) {
            entries[at + COUNT]++;
        } else {
            add(number, 1);
        }
    }

    void merge(NumberCounts other) {
        if (other.isCoarse && !isCoarse) {
            coarsen();
        }
        addAll(other.table, other.isCoarse);
    }

    /** From the least to the greatest. */
    List<Group> groups() {
        List<Integer> used = new ArrayList<>();
        for (int at = 0; at < table.length; at += STRIDE) {
            if (table[at + COUNT] != 0) {
                used.add(at);
            }
        }
        used.sort(
                isDouble
                        ? Comparator.comparingDouble(at -> Double.longBitsToDouble(table[at + KEY]))
                        : Comparator.comparingLong(at -> table[at + KEY]));
        return used.stream().map(this::group).toList();
    }

    private Group group(int at) {
        long key = table[at + KEY];
        BigDecimal cut = BigDecimal.valueOf(table[at + CUT_HIGH])
                .multiply(BigDecimal.valueOf(1L << Integer.SIZE))
                .add(BigDecimal.valueOf(table[at + CUT_LOW]));
        BigDecimal sum = value(key).multiply(BigDecimal.valueOf(table[at + COUNT]));
        if (cut.signum() == 0) {
            return new Group(table[at + COUNT], sum, 0);
        }
        // What the last binary digit is worth: 1 for a whole number, and the step to the next double for a double.
        BigDecimal unit = value(key + 1).subtract(value(key));
        return new Group(
                table[at + COUNT],
                sum.add(cut.multiply(unit)),
                Math.scalb(Math.abs(unit.doubleValue()), digitsCut(key)));
    }

    private BigDecimal value(long number) {
        return isDouble ? new BigDecimal(Double.longBitsToDouble(number)) : BigDecimal.valueOf(number);
    }

    private void add(long number, long count) {
        long cut = isCoarse ? number & ((1L << digitsCut(number)) - 1) : 0;
        put(number - cut, count, (cut & 0xffffffffL) * count, (cut >>> Integer.SIZE) * count);
        if (size > MOST_EXACT && !isCoarse) {
            coarsen();
        }
    }

    private int digitsCut(long number) {
        long withoutSign = isDouble ? number & Long.MAX_VALUE : number < 0 ? ~number : number;
        int digits = Long.SIZE - Long.numberOfLeadingZeros(withoutSign);
        // A double has 53 digits below its exponent, except that the very smallest have fewer.
        return Math.max(0, (isDouble ? Math.min(digits, DOUBLE_DIGITS) : digits) - DIGITS_KEPT);
    }

    private void put(long key, long count, long cutLow, long cutHigh) {
        int at = home(key, table);
        while (table[at + COUNT] != 0 && table[at + KEY] != key) {
            at = (at + STRIDE) & (table.length - 1);
        }
        size += table[at + COUNT] == 0 ? 1 : 0;
        table[at + KEY] = key;
        table[at + COUNT] += count;
        table[at + CUT_LOW] += cutLow;
        table[at + CUT_HIGH] += cutHigh;
        if (3 * size * STRIDE > table.length) {
            addAll(replaceTable(2 * table.length), true);
        }
    }

    private static int home(long key, long[] entries) {
        int slots = entries.length / STRIDE;
        return (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(slots - 1L)) * STRIDE;
    }

    private void coarsen() {
        isCoarse = true;
        addAll(replaceTable(table.length), false);
    }

    private long[] replaceTable(int length) {
        long[] old = table;
        table = new long[length];
        size = 0;
        return old;
    }

    private void addAll(long[] entries, boolean asTheyAre) {
        for (int at = 0; at < entries.length; at += STRIDE) {
            if (entries[at + COUNT] != 0 && asTheyAre) {
                put(entries[at + KEY], entries[at + COUNT], entries[at + CUT_LOW], entries[at + CUT_HIGH]);
            } else if (entries[at + COUNT] != 0) {
                add(entries[at + KEY], entries[at + COUNT]);
            }
        }
    }
}
