package dev.houserules.scenarios.internal.facts;

import com.google.common.base.Suppliers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Makes a {@link Distribution} from counts of trials. Its figures are over the samples, which are the trials that had the number. */
final class SampledNumber {
    /** Holds no more than the chances need. */
    private static final class Counted implements Distribution.Spread {
        private final long[] values;

        /** How many samples are below each value, and last of all how many there are. */
        private final long[] below;

        private final long trials;

        Counted(List<NumberCounts.Group> groups, long trials) {
            this.values = groups.stream()
                    .mapToLong(group -> meanOf(group).longValueExact())
                    .toArray();
            this.below = new long[values.length + 1];
            this.trials = trials;
            for (int i = 0; i < values.length; i++) {
                below[i + 1] = below[i] + groups.get(i).count();
            }
        }

        @Override
        public long[] values() {
            return values.clone();
        }

        @Override
        public Number between(long from, long to) {
            int first = Arrays.binarySearch(values, from);
            int last = Arrays.binarySearch(values, to);
            long seen = below[last < 0 ? ~last : last + 1] - below[first < 0 ? ~first : first];
            return Estimate.ofShare(seen, below[values.length]).outOf(trials);
        }
    }

    private final List<NumberCounts.Group> groups;
    private final boolean isDouble;
    private final long samples;

    /** There is at least one group. */
    SampledNumber(List<NumberCounts.Group> groups, boolean isDouble) {
        this.groups = groups;
        this.isDouble = isDouble;
        this.samples = groups.stream().mapToLong(NumberCounts.Group::count).sum();
    }

    Distribution distribution(long trials, boolean hasSpread) {
        return new Distribution(
                mean().outOf(trials),
                percentile(10).outOf(trials),
                percentile(50).outOf(trials),
                percentile(90).outOf(trials),
                hasSpread ? Optional.of(new Counted(groups, trials)) : Optional.empty());
    }

    private Estimate percentile(int percent) {
        return Estimate.ofPercentile(percent, samples, at -> valueAt(at * samples / 100));
    }

    private Estimate mean() {
        BigDecimal exact = groups.stream()
                .map(NumberCounts.Group::sum)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(BigDecimal.valueOf(samples), MathContext.DECIMAL128);
        double mean = exact.doubleValue();
        Supplier<Double> off =
                Suppliers.memoize(() -> samples < 2 ? Double.POSITIVE_INFINITY : Estimate.Z * standardError(exact));
        return new Estimate(
                Distribution.roundedMean(exact, !isDouble),
                samples,
                () -> new Estimate.Bounds(mean - off.get(), mean + off.get()));
    }

    /** Worked in decimals, because the square of a very large or very small double is not a double. */
    private double standardError(BigDecimal mean) {
        BigDecimal squares = BigDecimal.ZERO;
        for (NumberCounts.Group group : groups) {
            // Numbers that are spread evenly over a width have a standard deviation of that width over the root of 12.
            BigDecimal within = BigDecimal.valueOf(group.width() / Math.sqrt(12));
            BigDecimal square = meanOf(group)
                    .subtract(mean, MathContext.DECIMAL64)
                    .pow(2)
                    .add(within.pow(2), MathContext.DECIMAL64);
            squares = squares.add(square.multiply(BigDecimal.valueOf(group.count())), MathContext.DECIMAL64);
        }
        return squares.divide(BigDecimal.valueOf(samples * (samples - 1)), MathContext.DECIMAL64)
                .sqrt(MathContext.DECIMAL64)
                .doubleValue();
    }

    /** The value at a rank, counted from 1, if the samples were sorted. A rank such as 2.5 is rounded up. */
    private Number valueAt(double rank) {
        int at = 0;
        for (long seen = groups.get(0).count(); seen < rank && at < groups.size() - 1; ) {
            seen += groups.get(++at).count();
        }
        BigDecimal value = meanOf(groups.get(at));
        return isDouble
                ? FactTypes.decimal(value)
                : (Number) value.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    private static BigDecimal meanOf(NumberCounts.Group group) {
        return group.sum().divide(BigDecimal.valueOf(group.count()), MathContext.DECIMAL128);
    }
}
