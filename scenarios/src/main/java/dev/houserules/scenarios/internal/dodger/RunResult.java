package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Flight;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.read.Fault;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One run as it ended, and what it takes to fly it again. There is no flight if it was refused. */
public record RunResult(
        int number,
        Optional<String> name,
        FlightSpec spec,
        long seed,
        Optional<Flight> flight,
        Optional<Fault> refusal) {
    private static final Facts<Flight> OF_PLANE =
            Facts.<Flight>of("the plane").with("x", Kinds.WHOLE, Flight::planeX).with("y", Kinds.WHOLE, Flight::planeY);

    static final Facts<RunResult> FACTS = Facts.<RunResult>of("a run")
            .withLabel("name", RunResult::name)
            .withOptional("score", Kinds.WHOLE, flown(Flight::score))
            .withOptional("ticks", Kinds.WHOLE, flown(Flight::ticks))
            .withOptional("level", Kinds.WHOLE, flown(Flight::level))
            .withOptional("dodged", Kinds.WHOLE, flown(Flight::dodged))
            .withOptional("spawned", Kinds.WHOLE, flown(Flight::spawned))
            .withOptional("crashed", Kinds.YES_OR_NO, flown(Flight::hasCrashed))
            .withOptional("shielded", Kinds.YES_OR_NO, flown(Flight::hasShield))
            .withOptional(
                    "sky", Kinds.keyword(List.of("day", "night")), flown(flight -> flight.isNight() ? "night" : "day"))
            .withOptional("plane", OF_PLANE, RunResult::flight)
            .withError(FlightSpec.REFUSALS, RunResult::refusal);

    private static <V> Function<RunResult, Optional<V>> flown(Function<Flight, V> fact) {
        return run -> run.flight.map(fact);
    }
}
