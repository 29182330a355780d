package dev.houserules.scenarios.internal.games.custom;

import com.google.common.base.Suppliers;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactTypes;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A number's mean and percentiles, over the trials that have it. */
final class NumberTally implements PartTally {
    private static final MathContext MEAN_DIGITS = new MathContext(10);

    private final boolean isDouble;
    private final NumberCounts counts;

    NumberTally(boolean isDouble) {
        this.isDouble = isDouble;
        this.counts = new NumberCounts(isDouble);
    }

    @Override
    public void add(Object value) {
        counts.add(isDouble ? bits((Double) value) : ((Number) value).longValue());
    }

    /** A double as a long that can be counted. Adding 0 turns -0.0 into 0.0, so that the two count as one value. */
    private static long bits(double number) {
        return Double.doubleToRawLongBits(BadResultException.requireFinite(number) + 0.0);
    }

    @Override
    public void merge(PartTally other) {
        counts.merge(((NumberTally) other).counts);
    }

    @Override
    public @Nullable Object figures(Totals totals) {
        List<NumberCounts.Group> groups = counts.groups();
        long samples = groups.stream().mapToLong(NumberCounts.Group::count).sum();
        if (samples == 0) {
            return null;
        }
        Map<String, Estimate> figures = new HashMap<>();
        figures.put(ShapeFacts.MEAN, mean(groups, samples).outOf(totals.trials()));
        ShapeFacts.PERCENTILES.forEach((name, percent) -> figures.put(
                name,
                Estimate.ofPercentile(percent, samples, at -> percentile(groups, at * samples / 100))
                        .outOf(totals.trials())));
        return figures;
    }

    private Estimate mean(List<NumberCounts.Group> groups, long samples) {
        BigDecimal exact = groups.stream()
                .map(NumberCounts.Group::sum)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(BigDecimal.valueOf(samples), MathContext.DECIMAL128);
        double mean = exact.doubleValue();
        Supplier<Double> off = Suppliers.memoize(
                () -> samples < 2 ? Double.POSITIVE_INFINITY : Estimate.Z * standardError(groups, exact, samples));
        // Ten digits, or more where it takes more to reach four decimals.
        BigDecimal shown = exact.setScale(Math.max(4, exact.round(MEAN_DIGITS).scale()), RoundingMode.HALF_UP);
        return new Estimate(
                isDouble ? Values.decimal(shown) : FactTypes.trimmed(shown),
                samples,
                () -> new Estimate.Bounds(mean - off.get(), mean + off.get()));
    }

    /** Worked in decimals, because the square of a very large or very small double is not a double. */
    private static double standardError(List<NumberCounts.Group> groups, BigDecimal mean, long samples) {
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
    private Number percentile(List<NumberCounts.Group> groups, double rank) {
        int at = 0;
        for (long seen = groups.get(0).count(); seen < rank && at < groups.size() - 1; ) {
            seen += groups.get(++at).count();
        }
        BigDecimal value = meanOf(groups.get(at));
        return isDouble
                ? Values.decimal(value)
                : (Number) value.setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    private static BigDecimal meanOf(NumberCounts.Group group) {
        return group.sum().divide(BigDecimal.valueOf(group.count()), MathContext.DECIMAL128);
    }
}
