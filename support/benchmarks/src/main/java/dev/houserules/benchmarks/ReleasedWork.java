package dev.houserules.benchmarks;

import dev.houserules.scenarios.Scenario;
import java.util.function.Supplier;

/** The work that {@link WarmTiming} times. It uses only the released API, so it runs against either jar. */
public final class ReleasedWork {
    private ReleasedWork() {}

    public static Supplier<?> odds(String yaml) {
        Scenario scenario = Scenario.parse(yaml).get(0).withThreads(1);
        return () -> scenario.odds().requirePassed();
    }

    public static Supplier<?> doubleElimination(String size) {
        BracketBenchmark bracket = new BracketBenchmark();
        bracket.size = Integer.parseInt(size);
        bracket.enter();
        return bracket::playOut;
    }
}
