package dev.houserules.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.Scenario;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Prints the processor seconds that some work takes on one thread, once warm: {@code odds FILE}, or {@code bracket SIZE}
 * for a double elimination. It uses only the released API, so it runs against either jar.
 */
public final class WarmTiming {
    private static final int ROUNDS = 7;
    private static final Duration SHORTEST_ROUND = Duration.ofMillis(400);

    private WarmTiming() {}

    public static void main(String[] arguments) {
        Supplier<?> work = arguments[0].equals("odds") ? odds(arguments[1]) : bracket(Integer.parseInt(arguments[1]));
        double best = Double.POSITIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            Duration start = processorTime();
            Duration spent;
            int times = 0;
            do {
                requireNonNull(work.get());
                times++;
                spent = processorTime().minus(start);
            } while (spent.compareTo(SHORTEST_ROUND) < 0);
            best = Math.min(best, spent.toNanos() / 1e9 / times);
        }
        System.out.println(best);
    }

    private static Supplier<?> odds(String file) {
        Scenario scenario = Scenario.read(Path.of(file)).get(0).withThreads(1);
        return () -> scenario.odds().requirePassed();
    }

    private static Supplier<?> bracket(int size) {
        List<String> entrants =
                IntStream.range(0, size).mapToObj(i -> "entrant " + i).toList();
        return () -> Tournament.start(TournamentFormat.doubleElimination(), entrants)
                .playOut(match -> Outcome.FIRST_WINS)
                .winners()
                .get(0);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
