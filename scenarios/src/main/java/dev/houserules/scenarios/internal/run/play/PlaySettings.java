package dev.houserules.scenarios.internal.run.play;

import com.google.common.math.IntMath;
import dev.houserules.scenarios.internal.facts.Fact;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;

/**
 * What the caller may change about a play.
 *
 * @param progress told the trials done and the trials in all, from the calling thread
 * @param sampledNearby the odds of nearly the same scenario, which had to be sampled; a game need not try again to solve
 *     what was out of reach there
 */
public record PlaySettings(
        OptionalLong seed,
        OptionalInt trials,
        int threads,
        BiConsumer<Long, Long> progress,
        Optional<Fact<?>> sampledNearby) {

    /** Blows, dice and missile moves in one replay or trial. */
    public static final long MAX_WORK = 200_000_000;

    public static PlaySettings defaults() {
        return new PlaySettings(
                OptionalLong.empty(),
                OptionalInt.empty(),
                Runtime.getRuntime().availableProcessors(),
                (done, all) -> {},
                Optional.empty());
    }

    public PlaySettings withSeed(long value) {
        return new PlaySettings(OptionalLong.of(value), trials, threads, progress, sampledNearby);
    }

    public PlaySettings withTrials(OptionalInt count) {
        return new PlaySettings(seed, count, threads, progress, sampledNearby);
    }

    public PlaySettings withThreads(int count) {
        return new PlaySettings(seed, trials, count, progress, sampledNearby);
    }

    public PlaySettings withProgress(BiConsumer<Long, Long> listener) {
        return new PlaySettings(seed, trials, threads, listener, sampledNearby);
    }

    public PlaySettings withSampledNearby(Optional<Fact<?>> odds) {
        return new PlaySettings(seed, trials, threads, progress, odds);
    }

    public PlaySettings quiet() {
        return withProgress((done, all) -> {});
    }

    /** For each of so many plays that run side by side: a share of the threads, and no progress of its own. */
    public PlaySettings sharedAmong(int plays) {
        return quiet().withThreads(IntMath.divide(threads, plays, RoundingMode.CEILING));
    }
}
