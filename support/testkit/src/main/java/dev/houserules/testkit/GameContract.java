package dev.houserules.testkit;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Odds;
import dev.houserules.chance.Solver;
import dev.houserules.chance.UnsolvableException;
import dev.houserules.scenarios.SteppedGame;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Holds a game of your own to the {@link Solver}'s terms, and its exact odds to its sampled ones.
 *
 * <pre>{@code
 * GameContract.check(new Pig(), new Pig.Setup(100, 20, 0));
 * }</pre>
 *
 * <p>It plays 20,000 seeded games, so its verdict is the same every time. A failure is an {@link AssertionError}, for any test
 * framework. To use it, add {@code dev.houserules:scenarios} to your tests' dependencies.
 *
 * @see ScenarioTests
 * @see Solver
 */
public final class GameContract {
    private static final int TRIALS = 20_000;
    private static final long SEED = 1;

    /** Results are pooled until they have this chance, so that each count is large enough to judge. */
    private static final double LEAST_POOL = 0.01;

    /** With at most 100 pools, a sound game fails about once in a million. */
    private static final double STANDARD_ERRORS = 6;

    private GameContract() {}

    /**
     * Checks that a game's steps are repeatable, that its positions have {@code equals}, that it can always end, that it is within
     * the budget, and that {@code play} gives each result as often as the exact odds say.
     */
    public static <S extends Record, P, R extends Record> void check(SteppedGame<S, P, R> game, S setup) {
        Odds<R> exact;
        Map<R, Integer> played = new LinkedHashMap<>();
        try {
            exact = Solver.of(
                            game.start(setup),
                            position -> game.isOver(setup, position),
                            (position, chance) -> game.step(setup, position, chance))
                    .solve()
                    .map(end -> game.result(setup, end));
            for (int trial = 0; trial < TRIALS; trial++) {
                played.merge(game.play(setup, Chance.seeded(Chance.trialSeed(SEED, trial))), 1, Integer::sum);
            }
        } catch (UnsolvableException e) {
            throw new AssertionError(game.name() + " has no exact odds, because " + e.getMessage(), e);
        }
        compare(game.name(), exact.chances(), played);
    }

    private static <R> void compare(String name, Map<R, Double> exact, Map<R, Integer> played) {
        for (R result : played.keySet()) {
            if (!exact.containsKey(result)) {
                throw new AssertionError(name + " was played to " + result + ", which its steps do not lead to");
            }
        }
        List<R> pool = new ArrayList<>();
        double chance = 0;
        int seen = 0;
        for (Iterator<Map.Entry<R, Double>> each = exact.entrySet().iterator(); each.hasNext(); ) {
            Map.Entry<R, Double> result = each.next();
            pool.add(result.getKey());
            chance += result.getValue();
            seen += played.getOrDefault(result.getKey(), 0);
            if (chance >= LEAST_POOL || !each.hasNext()) {
                if (Math.abs(seen - TRIALS * chance)
                        > STANDARD_ERRORS * Math.sqrt(TRIALS * Math.max(LEAST_POOL, chance * (1 - chance)))) {
                    throw new AssertionError(String.format(
                            Locale.ROOT,
                            "%s was played to %s%s in %.2f%% of %,d games, but its steps give that a chance of %.2f%%",
                            name,
                            pool.get(0),
                            pool.size() > 1 ? " or the " + (pool.size() - 1) + " after it" : "",
                            100.0 * seen / TRIALS,
                            TRIALS,
                            100 * chance));
                }
                pool.clear();
                chance = 0;
                seen = 0;
            }
        }
    }
}
