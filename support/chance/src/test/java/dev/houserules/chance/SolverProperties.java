package dev.houserules.chance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Holds the solver to plain enumeration, on games whose steps are generated tables. */
class SolverProperties {
    private static final int ENDS = 3;

    /** Positions below {@link #ENDS} are over. Each other one has a row of equally likely successors, the first of them lower. */
    private static int[][] table(long seed, int size, boolean withCircles) {
        Chance chance = Chance.seeded(seed);
        int[][] table = new int[size][];
        for (int from = ENDS; from < size; from++) {
            table[from] = new int[chance.between(1, 4)];
            for (int i = 0; i < table[from].length; i++) {
                table[from][i] = chance.below(i > 0 && withCircles ? size : from);
            }
        }
        return table;
    }

    private static Solver<Integer> game(int[][] table) {
        return Solver.of(table.length - 1, at -> at < ENDS, (at, chance) -> table[at][chance.below(table[at].length)]);
    }

    /** The chance of each position after one more step. */
    private static double[] stepped(int[][] table, double[] now) {
        double[] next = Arrays.copyOf(Arrays.copyOf(now, ENDS), now.length);
        for (int from = ENDS; from < now.length; from++) {
            for (int to : table[from]) {
                next[to] += now[from] / table[from].length;
            }
        }
        return next;
    }

    @Property(seed = "1")
    void theSolverAgreesWithFollowingEveryStepInTurn(
            @ForAll long seed, @ForAll @IntRange(min = 4, max = 25) int size, @ForAll boolean withCircles) {
        int[][] table = table(seed, size, withCircles);
        double[] now = new double[size];
        now[size - 1] = 1;
        double steps = 0;
        for (double left = 1;
                left > 1e-17;
                left = Arrays.stream(now, ENDS, size).sum()) {
            steps += left;
            now = stepped(table, now);
        }
        Odds<Integer> odds = game(table).solve();
        for (int end = 0; end < ENDS; end++) {
            assertThat(odds.chances().getOrDefault(end, 0.0)).isCloseTo(now[end], within(1e-12));
            assertThat(odds.chances().containsKey(end)).isEqualTo(now[end] > 0);
        }
        assertThat(game(table).withRounds(at -> true).solve().rounds().mean()).isCloseTo(steps, within(steps * 1e-10));
    }

    @Property(seed = "2")
    void soDoesALimitOnRounds(
            @ForAll long seed, @ForAll @IntRange(min = 4, max = 25) int size, @ForAll @IntRange(max = 12) int limit) {
        int[][] table = table(seed, size, true);
        double[] now = new double[size];
        now[size - 1] = 1;
        for (int round = 0; round < limit; round++) {
            now = stepped(table, now);
        }
        Map<Integer, Double> chances =
                game(table).withRounds(at -> true, limit).solve().chances();
        for (int at = 0; at < size; at++) {
            assertThat(chances.getOrDefault(at, 0.0)).isCloseTo(now[at], within(1e-12));
            assertThat(chances.containsKey(at)).isEqualTo(now[at] > 0);
        }
    }

    @Property(seed = "3")
    void markingSomeStepsAsRoundsChangesNoChance(@ForAll long seed, @ForAll @IntRange(min = 4, max = 25) int size) {
        Solver<Integer> game = game(table(seed, size, true));
        assertThat(game.withRounds(at -> at % 3 == 0).solve().chance(end -> end == 0))
                .isCloseTo(game.solve().chance(end -> end == 0), within(1e-12));
    }
}
