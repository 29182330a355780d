package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.List;
import java.util.Optional;

/** A scenario that has been read and found valid. Immutable, so it can be played again, and on several threads at once. */
public interface Plan {
    /**
     * Plays it once, and leaves its odds alone.
     *
     * @throws FaultException if it has nothing to play, or cannot go on
     */
    Playthrough replay(long seed);

    /**
     * Works out its odds alone.
     *
     * @throws FaultException if it has none, or they cannot be had
     */
    Playthrough odds(long seed, PlaySettings settings);

    /** As {@link #odds}, but without the figures that only a full report adds. */
    default Playthrough expectedOdds(long seed, PlaySettings settings) {
        return odds(seed, settings);
    }

    /** Replays it, and works out its odds too if it has an {@code odds} block. */
    default Playthrough run(long seed, PlaySettings settings) {
        return replay(seed);
    }

    /**
     * The value that applies at a path which the file leaves out, as a file would write it: a built-in elf's health, say.
     *
     * @param path keys in any spelling, and list indices from 0
     */
    default Optional<Object> inherited(List<Object> path) {
        return Optional.empty();
    }
}
