package dev.houserules.benchmarks;

import dev.houserules.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * Prints the processor seconds that a file's odds take on one thread, once warm. It uses only the released API, so it
 * runs against either jar.
 */
public final class WarmOdds {
    private static final int ROUNDS = 7;
    private static final Duration SHORTEST_ROUND = Duration.ofMillis(400);

    private WarmOdds() {}

    public static void main(String[] arguments) throws IOException {
        Scenario scenario = Scenario.read(Path.of(arguments[0])).get(0).withThreads(1);
        double best = Double.POSITIVE_INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            Duration start = processorTime();
            Duration spent;
            int times = 0;
            do {
                scenario.odds().requirePassed();
                times++;
                spent = processorTime().minus(start);
            } while (spent.compareTo(SHORTEST_ROUND) < 0);
            best = Math.min(best, spent.toNanos() / 1e9 / times);
        }
        System.out.println(best);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
