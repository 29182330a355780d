package dev.houserules.scenarios;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.internal.games.dodger.DodgerResult;
import dev.houserules.scenarios.internal.games.dodger.FlightSpec;
import dev.houserules.scenarios.internal.games.dodger.RunResult;
import java.util.List;

/** One of a dodger scenario's {@code runs}, to be flown again tick by tick, as in a window. Immutable. */
public final class RecordedFlight {
    private final String name;
    private final FlightSpec spec;
    private final long seed;

    private RecordedFlight(RunResult run) {
        this.name = run.name().orElse("run " + run.number());
        this.spec = run.spec();
        this.seed = run.seed();
    }

    /**
     * Returns a scenario's runs in order, without those that the rules refuse. A scenario of another game has none.
     *
     * @throws IllegalArgumentException if the scenario is invalid, with its first problem and where that is
     */
    public static List<RecordedFlight> of(Scenario scenario) {
        ScenarioResult result = scenario.run();
        if (result.status() == ScenarioResult.Status.INVALID) {
            throw refusal(result);
        }
        return result.played().result().orElseThrow() instanceof DodgerResult dodger
                ? dodger.runs().stream()
                        .filter(run -> run.refusal().isEmpty())
                        .map(RecordedFlight::new)
                        .toList()
                : List.of();
    }

    static IllegalArgumentException refusal(ScenarioResult invalid) {
        Problem first = invalid.problems().get(0);
        return new IllegalArgumentException(
                UserText.printable(first.file() + ":" + first.line() + ":" + first.column() + ": " + first.message()));
    }

    /** Returns its {@code name}, or else its place in the list, such as {@code run 2}. */
    public String name() {
        return name;
    }

    /** Returns a new flight, before its first tick. */
    public Flight start() {
        return spec.plan().start(Chance.seeded(seed));
    }

    /** Returns a new pilot, who steers one flight from {@link #start} just as the run was steered. */
    public Pilot pilot() {
        return spec.pilots().apply(Chance.seeded(seed));
    }

    /** Returns the tick at which the run stops, unless it has crashed by then. */
    public long lastTick() {
        return spec.ticks();
    }

    @Override
    public String toString() {
        return name;
    }
}
