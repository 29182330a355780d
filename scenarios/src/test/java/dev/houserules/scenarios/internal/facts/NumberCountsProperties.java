package dev.houserules.scenarios.internal.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.houserules.chance.Chance;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NumberCountsProperties {
    private static final List<Function<Chance, Number>> SPREADS = List.of(
            chance -> (long) chance.between(-5000, 4999),
            chance -> chance.below(10_000) / 7.0,
            chance -> (long) chance.between(-1_000_000, 3_000_000),
            chance -> chance.nextLong() >> chance.below(40),
            chance -> Math.pow(1.001, chance.between(-60_000, 60_000)),
            chance -> chance.happens(0.3) ? -0.0 : -chance.below(1 << 30) / 3e7);

    @Property(seed = "1", tries = 24)
    void percentilesAreExactOrNearAndTheThreadsDoNotMatter(
            @ForAll @IntRange(max = 5) int spread, @ForAll long seed, @ForAll @IntRange(min = 2, max = 9) int threads) {
        Chance chance = Chance.seeded(seed);
        List<Number> samples = Stream.generate(() -> SPREADS.get(spread).apply(chance))
                .limit(30_000)
                .toList();
        Map<?, ?> figures = figures(samples, 1);
        assertThat(figures(samples, threads)).hasToString(figures.toString());

        double[] sorted =
                samples.stream().mapToDouble(Number::doubleValue).sorted().toArray();
        double tolerance = new HashSet<>(samples).size() <= NumberCounts.MOST_EXACT ? 1e-12 : 0.5;
        Map.of("p10", 10, "median", 50, "p90", 90)
                .forEach((name, percent) -> assertThat(((Number) figures.get(name)).doubleValue())
                        .isCloseTo(sorted[percent * sorted.length / 100 - 1], withinPercentage(tolerance)));
        BigDecimal sum =
                samples.stream().map(each -> new BigDecimal(each.toString())).reduce(BigDecimal.ZERO, BigDecimal::add);
        assertThat(((Number) figures.get("mean")).doubleValue())
                .isCloseTo(sum.doubleValue() / sorted.length, withinPercentage(1e-7));
    }

    @Example
    void tenThousandValuesAreExactAndOneMoreIsNear() {
        List<Number> exact = LongStream.range(0, NumberCounts.MOST_EXACT)
                .<Number>mapToObj(i -> 1_000_000 + i)
                .toList();
        assertThat(figures(exact, 3).get("median")).hasToString("1004999");
        List<Number> more = Stream.concat(exact.stream(), Stream.of(0L)).toList();
        assertThat(figures(more, 3)).hasToString(figures(more, 1).toString());
        assertThat(((Number) figures(more, 3).get("median")).longValue()).isCloseTo(1_004_999, withinPercentage(0.5));
    }

    @Example
    void theSmallestDoublesAreNearToo() {
        List<Number> samples = LongStream.rangeClosed(1, 20_000)
                .<Number>mapToObj(i -> i * 1000 * Double.MIN_VALUE)
                .toList();
        assertThat(((Number) figures(samples, 2).get("p10")).doubleValue() / Double.MIN_VALUE)
                .isCloseTo(2_000_000, withinPercentage(0.5));
    }

    @Property(seed = "2", tries = 3)
    void memoryStopsGrowing(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        NumberCounts counts = NumberCounts.ofWholeNumbers();
        for (int i = 0; i < 300_000; i++) {
            counts.add(chance.below(Integer.MAX_VALUE));
        }
        assertThat(counts.groups()).hasSizeLessThan(NumberCounts.MOST_EXACT);
    }

    private static Map<?, ?> figures(List<Number> samples, int threads) {
        boolean isDouble = samples.get(0) instanceof Double;
        List<NumberCounts> counts = Stream.generate(isDouble ? NumberCounts::ofDecimals : NumberCounts::ofWholeNumbers)
                .limit(threads)
                .toList();
        for (int i = 0; i < samples.size(); i++) {
            // Uneven shares, so that exact counts are merged with coarse ones.
            NumberCounts share = counts.get(i % 2 == 0 ? threads - 1 : i / 2 % threads);
            if (isDouble) {
                share.addDecimal(samples.get(i).doubleValue());
            } else {
                share.add(samples.get(i).longValue());
            }
        }
        counts.subList(1, threads).forEach(counts.get(0)::merge);
        return Distribution.facts("number")
                .plain(counts.get(0).distribution(samples.size()).orElseThrow());
    }
}
