package dev.houserules.scenarios.internal.run.play;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.function.Supplier;

/** Runs trials on several threads. Each depends on the seed and its number alone, so the threads do not matter. */
public final class Sampler {
    /** Counts what happens in the trials of one thread. Merging must be exact, and memory must not grow with trials. */
    public interface TrialCounter<T> {
        void trial(Chance chance);

        void merge(T other);
    }

    private Sampler() {}

    public static <T extends TrialCounter<T>> T run(long seed, int trials, PlaySettings settings, Supplier<T> tallies) {
        List<T> counted = Workers.run(
                trials, settings, tallies, (tally, trial) -> tally.trial(Chance.seeded(Chance.trialSeed(seed, trial))));
        counted.subList(1, counted.size()).forEach(counted.get(0)::merge);
        return counted.get(0);
    }
}
