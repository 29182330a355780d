package dev.houserules.testkit;

import dev.houserules.dodger.Difficulty;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generators for the dodger. */
public final class DodgerArbitraries {
    private DodgerArbitraries() {}

    /** Generates curves that never get easier and never crowd the sky past its limit. They shrink toward one level. */
    public static Arbitrary<Difficulty> difficulties() {
        return Combinators.combine(
                        between(50, 2000),
                        between(0, 100),
                        between(1, 20),
                        between(0, 30),
                        between(0, 10),
                        between(10, 1000),
                        between(1, 100))
                .as((interval, quickening, slowest, spread, gain, points, levels) -> Difficulty.builder()
                        .spawnMs(level -> Math.max(50, interval - quickening * (level - 1)))
                        .minSpeed(level -> slowest + gain * (level - 1))
                        .maxSpeed(level -> slowest + spread + gain * (level - 1))
                        .pointsPerLevel(points)
                        .maxLevel(levels)
                        .build());
    }

    private static Arbitrary<Integer> between(int min, int max) {
        return Arbitraries.integers().between(min, max);
    }
}
