package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Pilot;
import dev.houserules.dodger.Playfield;
import dev.houserules.dodger.TooManyMissilesException;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A flight, who flies it and for how long: all but the seed. */
public record FlightSpec(Node at, FlightPlan plan, Function<Chance, Pilot> pilots, int ticks) {
    static final int HOUR = 3600 * Playfield.TICKS_PER_SECOND;
    static final List<String> REFUSALS = List.of("too-long", "too-many-missiles");

    /** The missile moves that one replay or trial has made. */
    static final class Work {
        private long moves;
    }

    /** Throws {@link FaultException} past a limit. */
    Flight fly(Chance chance, Work work) {
        return fly(chance, work, flight -> {});
    }

    /** The same, showing the flight to a watcher after each tick that scores. */
    Flight fly(Chance chance, Work work, Consumer<Flight> onScore) {
        Flight flight = plan.start(chance);
        Pilot pilot = pilots.apply(chance);
        try {
            while (flight.ticks() < ticks && !flight.hasCrashed()) {
                long dodged = flight.dodged();
                flight.tick(pilot.steer(flight));
                if (flight.dodged() > dodged) {
                    onScore.accept(flight);
                }
                work.moves += flight.missiles().count();
                if (work.moves > PlaySettings.MAX_WORK) {
                    throw new FaultException(
                            at, "too-long", "the flying is past the limit of 200,000,000 missile moves");
                }
            }
        } catch (TooManyMissilesException e) {
            throw new FaultException(at, "too-many-missiles", String.valueOf(e.getMessage()));
        }
        return flight;
    }
}
