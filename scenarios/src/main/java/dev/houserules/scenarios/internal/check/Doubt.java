package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** A sampled figure beside what is expected of it, which its interval may leave in doubt. */
record Doubt(Estimate estimate, Estimate.Bounds bounds, NumberExpectation expected, boolean isChance) {
    private static final MathContext TWO_DIGITS_UP = new MathContext(2, RoundingMode.CEILING);

    static Optional<Doubt> of(Expectation expected, Fact<?> actual) {
        return expected instanceof NumberExpectation number && actual.value() instanceof Estimate estimate
                ? Optional.of(
                        new Doubt(estimate, estimate.bounds(), number, actual.type() instanceof FactType.Probability))
                : Optional.empty();
    }

    /** The nearest end of what is expected that has some of the interval on each side of it. */
    Optional<Double> crossedEnd() {
        double min = expected.min();
        double max = expected.max();
        return Stream.concat(
                        Stream.of(min).filter(end -> bounds.low() < end && end <= bounds.high()),
                        Stream.of(max).filter(end -> bounds.low() <= end && end < bounds.high()))
                .filter(end -> Double.isFinite(end) && (!isChance || (end > 0 && end < 1)))
                .min(Comparator.comparingDouble(end -> Math.abs(end - estimate.doubleValue())));
    }

    /** What follows the fact's name in a warning; empty unless the interval crosses an end of a range, or reaches a value that was missed. */
    Optional<String> warning() {
        return crossedEnd()
                .filter(end -> expected.isRange() || !expected.matches(estimate))
                .map(end -> " is " + expected.shown(estimate) + ", but "
                        + (Double.isFinite(bounds.high())
                                ? "its 95% interval, " + shown(bounds.low()) + " to " + shown(bounds.high()) + ", "
                                        + reach(end)
                                : "that is from a single sample; run more trials"));
    }

    private String reach(double end) {
        return expected.isRange()
                ? "reaches past an end of the expected range (" + expected.shown() + "); " + advice(end)
                : "reaches the expected " + expected.shown()
                        + ", so the miss may be noise; expect a range, or run more trials";
    }

    private String shown(double bound) {
        return isChance ? expected.shown(bound) : FactTypes.rounded(bound, 4).toPlainString();
    }

    private String advice(double end) {
        double times = samplesNeeded(end) / estimate.samples();
        double trials = Math.max(times, 1.1) * estimate.trials();
        return trials <= Estimate.MAX_TRIALS
                ? "about "
                        + Words.grouped(BigDecimal.valueOf(Math.ceil(trials))
                                .round(TWO_DIGITS_UP)
                                .longValue()) + " trials would settle it"
                : "it is so near that end that even " + Words.grouped(Estimate.MAX_TRIALS)
                        + " trials may not settle it";
    }

    /** If the figure stayed where it is. An interval narrows with the square root of the samples, and Wilson's can be solved for them. */
    private double samplesNeeded(double end) {
        double value = estimate.doubleValue();
        if (isChance) {
            return Math.pow(Estimate.Z / (end - value), 2) * end * (1 - end);
        }
        return estimate.samples() * Math.pow(Math.max(value - bounds.low(), bounds.high() - value) / (end - value), 2);
    }
}
