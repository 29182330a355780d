package dev.houserules.scenarios.internal.run.play;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.BiConsumer;

/**
 * What the caller may change about a play.
 *
 * @param progress told the trials done and the trials in all, from the calling thread
 */
public record PlaySettings(OptionalLong seed, OptionalInt trials, int threads, BiConsumer<Long, Long> progress) {

    /** Blows, dice and missile moves in one replay or trial. */
    public static final long MAX_WORK = 200_000_000;

    public static PlaySettings defaults() {
        return new PlaySettings(
                OptionalLong.empty(),
                OptionalInt.empty(),
                Runtime.getRuntime().availableProcessors(),
                (done, all) -> {});
    }

    public PlaySettings withSeed(long value) {
        return new PlaySettings(OptionalLong.of(value), trials, threads, progress);
    }

    public PlaySettings withTrials(OptionalInt count) {
        return new PlaySettings(seed, count, threads, progress);
    }

    public PlaySettings withThreads(int count) {
        return new PlaySettings(seed, trials, count, progress);
    }

    public PlaySettings withProgress(BiConsumer<Long, Long> listener) {
        return new PlaySettings(seed, trials, threads, listener);
    }

    public PlaySettings quiet() {
        return withProgress((done, all) -> {});
    }

    /** For each of so many plays that run side by side: a share of the threads, and no progress of its own. */
    public PlaySettings sharedAmong(int plays) {
        return quiet().withThreads(IntMath.divide(threads, plays, RoundingMode.CEILING));
    }
}
