package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Flight;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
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
    private static final Facts<Flight> OF_PLANE = Facts.<Flight>of("the plane")
            .with("x", FactTypes.WHOLE, Flight::planeX)
            .with("y", FactTypes.WHOLE, Flight::planeY);

    static final Facts<RunResult> FACTS = Facts.<RunResult>of("a run")
            .withLabel("name", RunResult::name)
            .withOptional("score", FactTypes.WHOLE, flown(Flight::score))
            .withOptional("ticks", FactTypes.WHOLE, flown(Flight::ticks))
            .withOptional("level", FactTypes.WHOLE, flown(Flight::level))
            .withOptional("dodged", FactTypes.WHOLE, flown(Flight::dodged))
            .withOptional("spawned", FactTypes.WHOLE, flown(Flight::spawned))
            .withOptional("crashed", FactTypes.YES_OR_NO, flown(Flight::hasCrashed))
            .withOptional("shielded", FactTypes.YES_OR_NO, flown(Flight::hasShield))
            .withOptional(
                    "sky",
                    FactTypes.keyword(List.of("day", "night")),
                    flown(flight -> flight.isNight() ? "night" : "day"))
            .withOptional("plane", OF_PLANE, RunResult::flight)
            .withMain(run -> List.of("score", "level", "ticks", "crashed"))
            .eachCalled(run -> run.name.map(Words::quote))
            .withError(FlightSpec.REFUSALS, RunResult::refusal);

    private static <V> Function<RunResult, Optional<V>> flown(Function<Flight, V> fact) {
        return run -> run.flight.map(fact);
    }
}
