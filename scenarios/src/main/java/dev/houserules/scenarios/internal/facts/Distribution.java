package dev.houserules.scenarios.internal.facts;

import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import dev.houserules.chance.NumberOdds;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;

/**
 * A number with odds, for any game. Its figures are exact, or are {@link Estimate}s if it came from {@link NumberCounts}.
 *
 * @param spread empty for a number that need not be whole, and for one that took too many different values to count each
 */
public record Distribution(Number mean, Number p10, Number median, Number p90, Optional<Spread> spread) {
    /** The chances of a whole number's values. */
    public interface Spread {
        /** Those that occur, in rising order. */
        long[] values();

        /** The chance of a value from one end to the other, both included. */
        Number between(long from, long to);
    }

    /** Why a sampled number may have no spread. It can follow "because". */
    public static final String TOO_VARIED =
            "the number took more than the limit of " + Words.grouped(NumberCounts.MOST_EXACT) + " different values";

    private static final int MOST_LISTED = 1000;
    private static final MathContext MEAN_DIGITS = new MathContext(10);
    private static final FactType<ByName<Number>> BY_NUMBER =
            FactTypes.byName(FactType.MapOf.WHOLE_NUMBERS, FactTypes.CHANCE);

    /** The exact figures of a whole number. */
    public static Distribution of(NumberOdds odds) {
        return ExactNumber.ofWhole(odds);
    }

    /** The exact figures of a number that need not be whole, from a weight above 0 for each value. */
    public static Distribution ofDecimals(Map<Double, Double> weights) {
        return ExactNumber.ofDecimals(weights);
    }

    /** The type of the fact with this key, for a whole number. */
    public static Facts<Distribution> facts(String key) {
        return summary(key, FactTypes.WHOLE)
                .withIfPresent("exactly", BY_NUMBER, odds -> odds.spread.map(Distribution::exactly))
                .withIfPresent("at-least", BY_NUMBER, odds -> odds.spread.map(Distribution::atLeast))
                .withIfPresent("at-most", BY_NUMBER, odds -> odds.spread.map(Distribution::atMost));
    }

    /** The type of the fact with this key, for a number that need not be whole. */
    public static Facts<Distribution> factsOfDecimals(String key) {
        return summary(key, FactTypes.DECIMAL);
    }

    private static Facts<Distribution> summary(String key, FactType<Number> percentile) {
        return Facts.<Distribution>of(Words.quote(key))
                .with("mean", FactTypes.DECIMAL, Distribution::mean)
                .with("p10", percentile, Distribution::p10)
                .with("median", percentile, Distribution::median)
                .with("p90", percentile, Distribution::p90)
                .withMain(odds -> List.of("mean"))
                .qualified();
    }

    private static ByName<Number> exactly(Spread spread) {
        long[] values = spread.values();
        return byNumber(
                values.length > MOST_LISTED ? List.of() : Lists.transform(Longs.asList(values), String::valueOf),
                number -> spread.between(number, number));
    }

    private static ByName<Number> atLeast(Spread spread) {
        return byNumber(List.of(), number -> spread.between(number, Long.MAX_VALUE));
    }

    private static ByName<Number> atMost(Spread spread) {
        return byNumber(List.of(), number -> spread.between(Long.MIN_VALUE, number));
    }

    private static ByName<Number> byNumber(List<String> listed, LongFunction<Number> chance) {
        return new ByName<>(listed, name -> Optional.of(chance.apply(Long.parseLong(name))));
    }

    /** Ten digits, or more where it takes more to reach four decimals. */
    static BigDecimal roundedMean(BigDecimal mean, boolean isWhole) {
        BigDecimal rounded = mean.setScale(Math.max(4, mean.round(MEAN_DIGITS).scale()), RoundingMode.HALF_UP);
        return isWhole ? FactTypes.trimmed(rounded) : FactTypes.decimal(rounded);
    }
}
