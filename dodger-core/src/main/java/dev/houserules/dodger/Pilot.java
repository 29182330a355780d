package dev.houserules.dodger;

/** Chooses the keys for each tick of one flight: {@code flight.tick(pilot.steer(flight))}. */
@FunctionalInterface
public interface Pilot {
    /** Touches no key. */
    Pilot IDLE = flight -> Keys.NONE;

    /** Returns the keys for the next tick. Call it once a tick. */
    Keys steer(Flight flight);
}
