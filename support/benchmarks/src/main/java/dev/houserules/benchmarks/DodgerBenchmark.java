package dev.houserules.benchmarks;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Keys;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An operation is one tick, flown as the pygame loop flies it: one level, up and down, and no end at a hit. */
@State(Scope.Thread)
public class DodgerBenchmark {
    @Param({"1", "5"})
    public int level;

    private Flight flight = pinnedAt(1);

    @Setup
    public void start() {
        flight = pinnedAt(level);
    }

    @Benchmark
    public long tick() {
        flight.tick(flight.ticks() % 230 < 115 ? Keys.DOWN : Keys.UP);
        return flight.score();
    }

    private static Flight pinnedAt(int level) {
        return FlightPlan.of(Difficulty.builder().maxLevel(level).build())
                .withStartScore(500L * (level - 1))
                .withInvulnerability(true)
                .start(Chance.seeded(1));
    }
}
