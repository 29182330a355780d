package dev.houserules.scenarios.internal.run.play;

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
}
