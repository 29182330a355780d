package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Pilot;
import dev.houserules.dodger.Survival;
import dev.houserules.dodger.TooManyMissilesException;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.function.Function;

/** A flight, who flies it and for how long: all but the seed. */
public record FlightSpec(Node at, FlightPlan plan, Function<Chance, Pilot> pilots, int ticks) {
    static final int HOUR = Survival.MAX_TICKS;
    static final List<String> REFUSALS = List.of("too-long", "too-many-missiles");

    /** The missile moves that one replay or trial has made. */
    static final class Work {
        private long moves;

        /** The same pilot, who stops the flight once the moves are past the limit. */
        Pilot limiting(Pilot pilot, Node at) {
            return flight -> {
                count(flight, at);
                return pilot.steer(flight);
            };
        }

        private void count(Flight flight, Node at) {
            moves += flight.missiles().count();
            if (moves > PlaySettings.MAX_WORK) {
                throw new FaultException(at, "too-long", "the flying is past the limit of 200,000,000 missile moves");
            }
        }
    }

    /** Throws {@link FaultException} past a limit. */
    Flight fly(Chance chance, Work work) {
        Flight flight = plan.start(chance);
        Pilot pilot = pilots.apply(chance);
        try {
            while (flight.ticks() < ticks && !flight.hasCrashed()) {
                flight.tick(pilot.steer(flight));
                work.count(flight, at);
            }
        } catch (TooManyMissilesException e) {
            throw refusal(at, e);
        }
        return flight;
    }

    static FaultException refusal(Node at, TooManyMissilesException cause) {
        return new FaultException(at, "too-many-missiles", String.valueOf(cause.getMessage()));
    }
}
