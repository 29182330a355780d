package dev.houserules.chance;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The odds of a whole number, such as a final score. A chance is 0 or 1 only if that is proven. Immutable.
 *
 * <pre>{@code
 * NumberOdds losses = NumberOdds.of(Map.of(0, 0.25, 1, 0.5, 2, 0.25));
 * losses.atLeast(1); // 0.75
 * losses.mean(); // 1.0
 * }</pre>
 *
 * @see Odds#number
 */
public final class NumberOdds {
    /** A cumulative chance this far short of a percentile is taken to have reached it. */
    private static final double ROUNDING = 1e-13;

    /** In rising order. */
    private final long[] values;

    private final double[] chances;

    // Numbers in this range may be possible though they are not listed. The range is empty if there are none.
    private final long unlistedFrom;
    private final long unlistedTo;

    NumberOdds(Map<? extends Number, Double> weights, long unlistedFrom, long unlistedTo) {
        SortedMap<Long, Double> sorted = new TreeMap<>();
        Sum total = new Sum();
        weights.forEach((value, weight) -> {
            if (!(weight >= 0 && weight < Double.POSITIVE_INFINITY)
                    || value.doubleValue() != (double) value.longValue()) {
                throw new IllegalArgumentException(
                        "odds are of whole numbers, with weights from 0 up; not " + value + " with " + weight);
            }
            if (weight > 0) {
                sorted.merge(value.longValue(), weight, Double::sum);
                total.add(weight);
            }
        });
        if (sorted.isEmpty()) {
            throw new IllegalArgumentException("at least one number must have a weight above 0");
        }
        this.values = sorted.keySet().stream().mapToLong(value -> value).toArray();
        this.chances = sorted.values().stream()
                .mapToDouble(weight -> Math.max(Sum.FLOOR, weight / total.value()))
                .toArray();
        this.unlistedFrom = unlistedFrom;
        this.unlistedTo = unlistedTo;
    }

    /** Returns the odds in which each number's chance is its share of the weight, and any other number is impossible. */
    public static NumberOdds of(Map<? extends Number, Double> weights) {
        return new NumberOdds(weights, 1, 0);
    }

    /** Returns the same odds as {@link #of}, but from weights that may leave numbers out, as counts of trials do. */
    public static NumberOdds ofSample(Map<? extends Number, Double> weights) {
        return new NumberOdds(weights, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** Returns the numbers that occur, in rising order. */
    public long[] values() {
        return values.clone();
    }

    /** Returns the chance of a number. */
    public double exactly(long number) {
        int at = Arrays.binarySearch(values, number);
        return at < 0 || values.length == 1 ? between(number, number) : Math.min(chances[at], Math.nextDown(1.0));
    }

    /** Returns the chance of a number or more. */
    public double atLeast(long number) {
        return between(number, Long.MAX_VALUE);
    }

    /** Returns the chance of a number or less. */
    public double atMost(long number) {
        return between(Long.MIN_VALUE, number);
    }

    /** Returns the mean. */
    public double mean() {
        Sum mean = new Sum();
        for (int i = 0; i < values.length; i++) {
            mean.add(values[i] * chances[i]);
        }
        return mean.value();
    }

    /** Returns the least number that is not exceeded in so many games out of 100: the median for 50. */
    public long percentile(double percent) {
        if (!(percent >= 0 && percent <= 100)) {
            throw new IllegalArgumentException("a percentile is from 0 to 100, not " + percent);
        }
        Sum reached = new Sum();
        for (int i = 0; i < values.length && percent < 100; i++) {
            reached.add(chances[i]);
            if (reached.value() >= percent / 100 - ROUNDING) {
                return values[i];
            }
        }
        return values[values.length - 1];
    }

    private double between(long from, long to) {
        Sum inside = new Sum();
        Sum outside = new Sum();
        for (int i = 0; i < values.length; i++) {
            (values[i] >= from && values[i] <= to ? inside : outside).add(chances[i]);
        }
        boolean anyUnlisted = unlistedFrom <= unlistedTo;
        return Sum.share(
                inside.value(),
                inside.value() > 0 || (anyUnlisted && unlistedFrom <= to && unlistedTo >= from),
                outside.value(),
                outside.value() > 0 || (anyUnlisted && (unlistedFrom < from || unlistedTo > to)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberOdds that
                && Arrays.equals(values, that.values)
                && Arrays.equals(chances, that.chances)
                && unlistedFrom == that.unlistedFrom
                && unlistedTo == that.unlistedTo;
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(values) + Arrays.hashCode(chances);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "mean %.2f, median %d", mean(), percentile(50));
    }
}
