package dev.houserules.scenarios.internal.custom;

import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.Sampler;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A number's mean and percentiles, over the trials that have it. */
final class NumberTally implements Tally {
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

    @Override
    public void addPrimitive(long value) {
        counts.add(value);
    }

    /** Adding 0 turns -0.0 into 0.0. */
    static long bits(double number) {
        return Double.doubleToRawLongBits(Crash.finite(number) + 0.0);
    }

    @Override
    public void merge(Tally other) {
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

    private static Estimate mean(List<NumberCounts.Group> groups, long samples) {
        BigDecimal exact = groups.stream()
                .map(NumberCounts.Group::sum)
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .divide(BigDecimal.valueOf(samples), MathContext.DECIMAL128);
        double mean = exact.doubleValue();
        double squares = groups.stream()
                .mapToDouble(group -> group.count()
                        * (Math.pow(meanOf(group).subtract(exact).doubleValue(), 2) + Math.pow(group.width(), 2) / 12))
                .sum();
        double off = samples < 2 ? Double.POSITIVE_INFINITY : Sampler.Z * Math.sqrt(squares / (samples - 1) / samples);
        // Ten digits, or more where it takes more to reach four decimals.
        BigDecimal shown = exact.setScale(Math.max(4, exact.round(MEAN_DIGITS).scale()), RoundingMode.HALF_UP);
        return new Estimate(Values.decimal(shown), samples, () -> new Sampler.Bounds(mean - off, mean + off));
    }

    /** The least value that at least so many of the samples do not exceed. */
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
