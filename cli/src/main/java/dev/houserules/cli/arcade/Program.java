package dev.houserules.cli.arcade;

import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Pilot;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** What the window shows: games to play, or runs to watch. */
public interface Program {
    /** One flight, who steers it, and its last tick. */
    record Round(String title, Flight flight, Pilot pilot, long lastTick) {}

    /** Starts the next flight. {@code player} holds the keys that are down. */
    Round next(Pilot player);

    /** Keeps what should be kept of a flight that has ended, and returns whether it set a record. */
    boolean finish(Round round);

    /** The record to beat; empty when runs are only watched. */
    OptionalLong record();

    /** Whether the player will have shields to catch. */
    default boolean offersShields() {
        return false;
    }

    /** The level that the player chose to start at, if any. Such games are practice, and set no record. */
    default OptionalInt practiceLevel() {
        return OptionalInt.empty();
    }
}
