package dev.houserules.scenarios.internal.game;

import dev.houserules.scenarios.internal.check.Checks;

/** A scenario that has been read and found valid. Immutable, so it can be played again with another seed. */
public interface Plan {
    /**
     * Replays it once, and works out its odds if it has an {@code odds} block.
     *
     * @throws FaultException if it has nothing to play, or cannot go on
     */
    Playback replay(long seed, Settings settings, Checks checks);

    /**
     * Works out its odds alone.
     *
     * @throws FaultException if it has none, or they cannot be had
     */
    Playback odds(long seed, Settings settings, Checks checks);
}
