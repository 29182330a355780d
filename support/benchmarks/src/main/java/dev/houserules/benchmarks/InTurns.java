package dev.houserules.benchmarks;

import static java.util.Objects.requireNonNull;

import com.google.common.math.Quantiles;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Times pieces of work in one JVM, once warm. They take short turns, so that a busy spell falls on all alike. */
final class InTurns {
    private static final int WARM_UP_TURNS = 10;
    private static final int TURNS = 21;
    private static final Duration SHORTEST_TURN = Duration.ofMillis(100);

    private InTurns() {}

    /** The median seconds that each takes. */
    static List<Double> seconds(List<Supplier<?>> works) {
        double[][] times = new double[works.size()][TURNS];
        for (int turn = -WARM_UP_TURNS; turn < TURNS; turn++) {
            for (int work = 0; work < works.size(); work++) {
                times[work][Math.max(0, turn)] = seconds(works.get(work));
            }
        }
        return Stream.of(times).map(Quantiles.median()::compute).toList();
    }

    /** Prints a row that compares the times of two pieces of work. */
    static void print(String what, Supplier<?> ours, Supplier<?> baseline, String target) {
        List<Double> seconds = seconds(List.of(ours, baseline));
        Row.print(what, 1000 * seconds.get(0), 1000 * seconds.get(1), "ms", target);
    }

    private static double seconds(Supplier<?> work) {
        long start = System.nanoTime();
        int times = 0;
        do {
            requireNonNull(work.get());
            times++;
        } while (System.nanoTime() - start < SHORTEST_TURN.toNanos());
        return (System.nanoTime() - start) / 1e9 / times;
    }
}
