package dev.houserules.benchmarks;

import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.Scenario;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The work that {@link WarmTiming} times. It uses only the released API, so it runs against either jar. */
public final class ReleasedWork {
    private ReleasedWork() {}

    public static Supplier<?> odds(String yaml) {
        Scenario scenario = Scenario.parse(yaml).get(0).withThreads(1);
        return () -> scenario.odds().requirePassed();
    }

    public static Supplier<?> doubleElimination(String size) {
        List<String> entrants = IntStream.range(0, Integer.parseInt(size))
                .mapToObj(i -> "entrant " + i)
                .toList();
        return () -> Tournament.start(TournamentFormat.doubleElimination(), entrants)
                .playOut(match -> Outcome.FIRST_WINS)
                .winners()
                .get(0);
    }
}
