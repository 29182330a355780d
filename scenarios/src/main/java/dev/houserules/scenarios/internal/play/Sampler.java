package dev.houserules.scenarios.internal.play;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;

/** Runs trials on several threads. Each depends on the seed and its number alone, so the threads do not matter. */
public final class Sampler {
    /** Counts what happens in the trials of one thread. Merging must be exact, and memory must not grow with trials. */
    public interface Tally<T> {
        void trial(Chance chance);

        void merge(T other);
    }

    /** A 95% interval. */
    public record Bounds(double low, double high) {}

    /** How many standard errors a 95% interval reaches to each side. */
    public static final double Z = 1.96;

    private static final double HAIR = 1e-12;

    private Sampler() {}

    public static <T extends Tally<T>> T run(long seed, int trials, PlaySettings settings, Supplier<T> tallies) {
        List<T> counted = Workers.run(
                trials, settings, tallies, (tally, trial) -> tally.trial(Chance.seeded(Chance.trialSeed(seed, trial))));
        counted.subList(1, counted.size()).forEach(counted.get(0)::merge);
        return counted.get(0);
    }

    /** The share of trials, kept a hair off 0 and 1: never seeing a thing does not prove it impossible. */
    public static double estimate(long seen, long trials) {
        return Math.max(HAIR, Math.min(1 - HAIR, (double) seen / trials));
    }

    /** Wilson's interval for a share of trials. */
    public static Bounds bounds(double share, int trials) {
        Interval interval =
                BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, (int) Math.round(share * trials), 0.05);
        return new Bounds(interval.getLowerBound(), interval.getUpperBound());
    }
}
