package dev.houserules.chance;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A game that is played in steps, with its exact odds. The solver knows no rule: it runs the game's own step once for each way
 * that the step's draws can fall, and follows each position once.
 *
 * <pre>{@code
 * // Stake a coin on a toss, from 3 coins, until there are none or 10.
 * Solver<Integer> gamble = Solver.of(
 *         3, coins -> coins == 0 || coins == 10, (coins, chance) -> coins + (chance.happens(0.5) ? 1 : -1));
 * gamble.solve().chance(coins -> coins == 10); // 0.3
 * gamble.play(Chance.seeded(1)); // 0 or 10
 * }</pre>
 *
 * <p>Positions must be immutable, with {@code equals} and {@code hashCode}, as a record of such values is. A step must depend on
 * nothing but its position and its draws. Positions may repeat, and there may be endlessly many.
 *
 * <p>The budget is 300,000 positions and 12,000,000 ways through their steps. It is never counted in time, so a game is exact on
 * every machine or on none. A solver is immutable, and safe to share between threads if the game's functions are.
 *
 * @param <P> a position
 * @see Odds
 */
public final class Solver<P> {
    static final int NO_LIMIT = Integer.MAX_VALUE;
    private static final int MOST_STEPS_PLAYED = 10_000_000;

    final P start;
    final Predicate<? super P> isOver;
    final BiFunction<? super P, Chance, ? extends P> step;
    final @Nullable Predicate<? super P> beginsRound;
    final int roundLimit;
    final double budgetShare;

    private Solver(
            P start,
            Predicate<? super P> isOver,
            BiFunction<? super P, Chance, ? extends P> step,
            @Nullable Predicate<? super P> beginsRound,
            int roundLimit,
            double budgetShare) {
        this.start = requireNonNull(start, "the game gave null in place of its first position");
        this.isOver = requireNonNull(isOver);
        this.step = requireNonNull(step);
        this.beginsRound = beginsRound;
        this.roundLimit = roundLimit;
        this.budgetShare = budgetShare;
    }

    /** Returns the game that starts at a position, and takes steps until it is over. */
    public static <P> Solver<P> of(
            P start, Predicate<? super P> isOver, BiFunction<? super P, Chance, ? extends P> step) {
        return new Solver<>(start, isOver, step, null, NO_LIMIT, 1);
    }

    /** Marks the positions whose step begins a round, so that {@link Odds#rounds} can count them and a position need not. */
    public Solver<P> withRounds(Predicate<? super P> beginsRound) {
        return new Solver<>(start, isOver, step, requireNonNull(beginsRound), NO_LIMIT, budgetShare);
    }

    /**
     * Marks rounds, and stops the game where it would begin one more than the limit. That position is then final, though it is
     * not over, and a game that cannot end is no fault.
     */
    public Solver<P> withRounds(Predicate<? super P> beginsRound, int limit) {
        if (limit < 0) {
            throw new IllegalArgumentException("a limit on rounds is 0 or more, not " + limit);
        }
        return new Solver<>(start, isOver, step, requireNonNull(beginsRound), limit, budgetShare);
    }

    /**
     * Allows only a share of the budget's positions and ways, from above 0 to 1. It is for a game whose positions are so large that
     * the whole budget would take too much time or memory.
     */
    public Solver<P> withBudgetShare(double share) {
        if (!(share > 0 && share <= 1)) {
            throw new IllegalArgumentException("a share of the budget is from above 0 to 1, not " + share);
        }
        return new Solver<>(start, isOver, step, beginsRound, roundLimit, share);
    }

    /**
     * Works out the chance of each final position.
     *
     * @throws UnsolvableException if the game is past the budget, or breaks the terms above. What the game's own code throws is
     *     passed on
     */
    public Odds<P> solve() {
        try {
            return new Solving<>(this).odds();
        } catch (OutOfMemoryError e) {
            throw new UnsolvableException(
                    UnsolvableException.Reason.PAST_BUDGET,
                    "its positions are too large for the memory that Java was given");
        }
    }

    /**
     * Plays once, and returns the final position. Each step has forks of its own, so a step may fork by the same key as the last.
     *
     * @throws UnsolvableException if it is not over after 10,000,000 steps
     */
    public P play(Chance chance) {
        return play(chance, rounds -> {});
    }

    /**
     * Plays many times, and returns the share of the trials that ended at each position. Trial {@code i} is the game that {@link
     * Chance#trialSeed} gives for the seed and {@code i}.
     */
    public Odds<P> sample(long seed, int trials) {
        if (trials < 1) {
            throw new IllegalArgumentException("sampling takes at least 1 trial, not " + trials);
        }
        Map<P, Double> ends = new LinkedHashMap<>();
        Map<Integer, Double> rounds = new HashMap<>();
        for (int trial = 0; trial < trials; trial++) {
            P end = play(Chance.seeded(Chance.trialSeed(seed, trial)), begun -> rounds.merge(begun, 1.0, Double::sum));
            ends.merge(end, 1.0, Double::sum);
        }
        return new Odds<>(ends, false, beginsRound == null ? null : NumberOdds.ofSample(rounds));
    }

    private P play(Chance chance, IntConsumer roundsBegun) {
        StepChance draws = new StepChance(chance);
        P position = start;
        int rounds = 0;
        for (int steps = 0; !isOver.test(position); steps++) {
            if (beginsRound != null && beginsRound.test(position)) {
                if (rounds == roundLimit) {
                    break;
                }
                rounds++;
            }
            if (steps == MOST_STEPS_PLAYED) {
                throw UnsolvableException.at(
                        UnsolvableException.Reason.NEVER_ENDS,
                        "it may never end: after the limit of 10,000,000 steps it is at",
                        position);
            }
            draws.beginStep();
            position = next(position, draws);
        }
        roundsBegun.accept(rounds);
        return position;
    }

    P next(P position, Chance chance) {
        return requireNonNull(step.apply(position, chance), "a step gave null in place of a position");
    }
}
