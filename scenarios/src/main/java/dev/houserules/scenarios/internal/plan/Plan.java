package dev.houserules.scenarios.internal.plan;

import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.FaultException;

/** A scenario that has been read and found valid. Immutable, so it can be played again with another seed. */
public interface Plan {
    /**
     * Replays it once, and works out its odds if it has an {@code odds} block.
     *
     * @throws FaultException if it has nothing to play, or cannot go on
     */
    Result replay(long seed, PlaySettings settings, Checks checks);

    /**
     * Works out its odds alone.
     *
     * @throws FaultException if it has none, or they cannot be had
     */
    Result odds(long seed, PlaySettings settings, Checks checks);
}
