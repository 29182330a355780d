package dev.houserules.scenarios.internal.facts;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.houserules.chance.NumberOdds;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Makes a {@link Distribution} from exact chances. */
record ExactNumber(NumberOdds odds) implements Distribution.Spread {
    /** How far off an exact chance may be. */
    private static final double NOISE = 1e-12;

    static Distribution ofWhole(NumberOdds odds) {
        long[] values = odds.values();
        long median = odds.percentile(50);
        BigDecimal mean =
                mean(BigDecimal.valueOf(median), values.length, i -> (double) values[i], i -> odds.exactly(values[i]));
        return new Distribution(
                Distribution.roundedMean(mean, true),
                odds.percentile(10),
                median,
                odds.percentile(90),
                Optional.of(new ExactNumber(odds)));
    }

    static Distribution ofDecimals(Map<Double, Double> weights) {
        List<Double> values = weights.keySet().stream().sorted().toList();
        NumberOdds ranks = NumberOdds.of(Maps.toMap(
                IntStream.range(0, values.size()).iterator(), rank -> requireNonNull(weights.get(values.get(rank)))));
        IntFunction<BigDecimal> percentile = percent -> new BigDecimal(values.get((int) ranks.percentile(percent)));
        return new Distribution(
                Distribution.roundedMean(mean(percentile.apply(50), values.size(), values::get, ranks::exactly), false),
                FactTypes.decimal(percentile.apply(10)),
                FactTypes.decimal(percentile.apply(50)),
                FactTypes.decimal(percentile.apply(90)),
                Optional.empty());
    }

    /** Measured from the median, so that a large number keeps its digits, and in halves, so that no distance overflows. */
    private static BigDecimal mean(
            BigDecimal median, int count, IntToDoubleFunction value, IntToDoubleFunction chance) {
        double middle = median.doubleValue();
        double[] halves = IntStream.range(0, count)
                .mapToDouble(i -> (value.applyAsDouble(i) / 2 - middle / 2) * chance.applyAsDouble(i))
                .toArray();
        BigDecimal mean = median.add(new BigDecimal(Arrays.stream(halves).sum()).multiply(BigDecimal.valueOf(2)));
        // Gains and losses that cancel leave only the noise of the arithmetic.
        return Math.abs(mean.doubleValue())
                        < NOISE * Arrays.stream(halves).map(Math::abs).sum()
                ? BigDecimal.ZERO
                : mean;
    }

    @Override
    public long[] values() {
        return odds.values();
    }

    @Override
    public Number between(long from, long to) {
        if (from == to) {
            return odds.exactly(from);
        }
        if (from == Long.MIN_VALUE) {
            return odds.atMost(to);
        }
        if (to == Long.MAX_VALUE) {
            return odds.atLeast(from);
        }
        double inside = Arrays.stream(odds.values())
                .filter(value -> value > from && value <= to)
                .mapToDouble(odds::exactly)
                .sum();
        boolean isCertain = odds.atLeast(from) == 1 && odds.atMost(to) == 1;
        return isCertain ? 1 : Math.min(odds.exactly(from) + inside, Math.nextDown(1.0));
    }
}
