package dev.houserules.scenarios.internal.facts;

import java.util.function.DoubleFunction;
import java.util.function.Supplier;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** A figure that came from sampling. It stands wherever a number can, and knows how far off it may be. */
public final class Estimate extends Number {
    /** A 95% interval. */
    public record Bounds(double low, double high) {}

    /** How many standard errors a 95% interval reaches to each side. */
    public static final double Z = 1.96;

    public static final int MAX_TRIALS = 100_000_000;

    private static final double HAIR = 1e-12;
    private static final long serialVersionUID = 1;

    private final Number value;
    private final long samples;
    private final long trials;
    private final transient Supplier<Bounds> bounds;

    /** The bounds are asked for seldom, and take longer to work out than the figure. */
    public Estimate(Number value, long samples, Supplier<Bounds> bounds) {
        this(value, samples, samples, bounds);
    }

    private Estimate(Number value, long samples, long trials, Supplier<Bounds> bounds) {
        this.value = value;
        this.samples = samples;
        this.trials = trials;
        this.bounds = bounds;
    }

    /** The chance of something that happened in some of the samples, and is not proven either way. */
    public static Estimate ofShare(long seen, long samples) {
        double share = offTheEnds((double) seen / samples);
        return new Estimate(
                share, samples, () -> boundsOfShare(share, Math.toIntExact(Math.min(samples, Integer.MAX_VALUE))));
    }

    /** A sampled share is kept a hair off 0 and 1: never seeing a thing does not prove it impossible. */
    public static double offTheEnds(double share) {
        return Math.max(HAIR, Math.min(1 - HAIR, share));
    }

    /** The mean of some samples, to four decimals. One sample says nothing of the spread, so its interval has no ends. */
    public static Estimate ofMean(long sum, double sumOfSquares, long samples) {
        double mean = (double) sum / samples;
        double off = samples < 2
                ? Double.POSITIVE_INFINITY
                : Z * Math.sqrt(Math.max(0, sumOfSquares / samples - mean * mean) / (samples - 1));
        return new Estimate(FactTypes.rounded(mean, 4), samples, () -> new Bounds(mean - off, mean + off));
    }

    /** How many of the samples something happened in. */
    public static Estimate ofCount(long count, long samples) {
        return new Estimate(count, samples, () -> {
            Bounds share = boundsOfShare((double) count / samples, Math.toIntExact(samples));
            return new Bounds(Math.rint(share.low() * samples), Math.rint(share.high() * samples));
        });
    }

    /** A percentile of the samples. Its interval runs between the two percentiles that its rank may be off by. */
    public static Estimate ofPercentile(int percentile, long samples, DoubleFunction<Number> valueAtPercentile) {
        double off = Z * Math.sqrt(percentile * (100.0 - percentile) / samples);
        return new Estimate(
                valueAtPercentile.apply(percentile),
                samples,
                () -> new Bounds(
                        valueAtPercentile.apply(Math.max(0, percentile - off)).doubleValue(),
                        valueAtPercentile.apply(Math.min(100, percentile + off)).doubleValue()));
    }

    /** Wilson's interval for a share of trials. */
    public static Bounds boundsOfShare(double share, int trials) {
        Interval interval =
                BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, (int) Math.round(share * trials), 0.05);
        return new Bounds(interval.getLowerBound(), interval.getUpperBound());
    }

    /** The number itself, whether or not it is an estimate. */
    public static Number plain(Number number) {
        return number instanceof Estimate estimate ? estimate.value : number;
    }

    public long samples() {
        return samples;
    }

    /** The same, where the samples are more or fewer than the trials that gave them. */
    public Estimate outOf(long allTrials) {
        return new Estimate(value, samples, allTrials, bounds);
    }

    public long trials() {
        return trials;
    }

    /** The 95% interval. */
    public Bounds bounds() {
        return bounds.get();
    }

    @Override
    public int intValue() {
        return value.intValue();
    }

    @Override
    public long longValue() {
        return value.longValue();
    }

    @Override
    public float floatValue() {
        return value.floatValue();
    }

    @Override
    public double doubleValue() {
        return value.doubleValue();
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
