package dev.houserules.chance;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers a step's draws in every possible way, one way for each run of the step. It keeps the draws of the present way as a
 * stack. The next way repeats them, except that the last draw with an answer left gives its next one, as an odometer does.
 */
final class Ways extends FollowedChance {
    /** A step that loops until a draw stops it has endlessly many ways. One that is this long and this unlikely is dropped. */
    private static final int LONG_WAY = 64;

    private static final double UNLIKELY_WAY = 1e-30;
    private static final int MOST_DROPPED = 100_000;
    private static final int MOST_DRAWS_IN_A_WAY = 100_000;
    private static final int MOST_TOTALS_KEPT = 1_000_000;
    private static final int MULTIPLICATIONS_IN_A_DRAW = 16;

    private static final class Draw {
        int answers;

        /** The chance of the first answer of two, or 0 if all answers are equally likely. */
        double probability;

        @Nullable
        Totals totals;

        int answer;

        /** The chance of the way so far, with this answer. */
        double chance;
    }

    /** Unwinds the game's code from a way that is dropped. It is an error so that the game is less likely to catch it. */
    private static final class Dropped extends Error {
        private static final long serialVersionUID = 1;

        Dropped() {
            super("this way is too unlikely to follow", null, false, false);
        }
    }

    private final Budget budget;
    private final Map<Dice, Totals> totals = new HashMap<>();
    private final Set<Long> forksDrawnFrom = new HashSet<>();
    private Draw[] stack = new Draw[0];
    private int depth;
    private int at;
    private int splits;
    private int totalsKept;
    private int dropped;
    private boolean isDropped;
    private Object position = "";

    /** Kept because the game's own code may catch it. */
    private @Nullable UnsolvableException refusal;

    Ways(Budget budget) {
        this.budget = budget;
    }

    /** Goes to the first way through a position's step. */
    void first(Object from) {
        position = from;
        depth = 0;
    }

    /** Goes to the next way, if there is one. */
    boolean next() {
        while (depth > 0 && stack[depth - 1].answer == stack[depth - 1].answers - 1) {
            depth--;
        }
        if (depth > 0) {
            give(depth - 1, stack[depth - 1].answer + 1);
        }
        return depth > 0;
    }

    /** Runs a step along the present way. It gives null if the way is dropped. */
    <P> @Nullable P follow(Solver<P> game, P from) {
        at = 0;
        splits = 0;
        isDropped = false;
        if (!forksDrawnFrom.isEmpty()) {
            forksDrawnFrom.clear();
        }
        P to = null;
        try {
            to = game.next(from, this);
        } catch (RuntimeException | Dropped e) {
            if (refusal == null && !isDropped) {
                throw e;
            }
        }
        if (refusal != null) {
            throw refusal;
        }
        if (at < depth) {
            throw drawsDifferently();
        }
        return isDropped ? null : to;
    }

    /** The chance of the way that was last followed. */
    double chance() {
        return depth == 0 ? 1 : stack[depth - 1].chance;
    }

    int draws() {
        return depth;
    }

    @Override
    Ways drawing() {
        return this;
    }

    @Override
    public Chance fork(long key) {
        return new Fork(this, SplitMix64.derive(0, key));
    }

    @Override
    public Chance split() {
        return new Fork(this, SplitMix64.derive(1, splits++));
    }

    void firstDrawFrom(long fork) {
        if (!forksDrawnFrom.add(fork)) {
            throw refuse(
                    UnsolvableException.Reason.CANNOT_FOLLOW,
                    "one step draws from two forks of the same key, which give the same numbers; it is the step from");
        }
    }

    int total(Dice dice) {
        Totals known = at < depth ? stack[at].totals : null;
        Totals all = known != null && known.dice.equals(dice) ? known : totalsOf(dice);
        return all.values[answer(all.values.length, 0, all)];
    }

    int answer(int answers, double probability, @Nullable Totals ofDice) {
        if (at == depth) {
            push(answers, probability, ofDice);
        }
        Draw draw = stack[at++];
        if (draw.answers != answers || draw.probability != probability || !Objects.equals(draw.totals, ofDice)) {
            throw drawsDifferently();
        }
        return draw.answer;
    }

    private void push(int answers, double probability, @Nullable Totals ofDice) {
        try {
            budget.checkWays(answers - 1);
            if (depth >= LONG_WAY) {
                checkLongWay();
            }
        } catch (UnsolvableException e) {
            refusal = e;
            throw e;
        }
        if (depth == stack.length) {
            Draw[] old = stack;
            stack = new Draw[2 * depth + 8];
            Arrays.setAll(stack, i -> i < old.length ? old[i] : new Draw());
        }
        Draw draw = stack[depth];
        draw.answers = answers;
        draw.probability = probability;
        draw.totals = ofDice;
        give(depth++, 0);
    }

    private void checkLongWay() {
        if (depth == MOST_DRAWS_IN_A_WAY || dropped == MOST_DROPPED) {
            throw UnsolvableException.pastBudget("draws in one step, which may never end");
        }
        if (chance() < UNLIKELY_WAY) {
            dropped++;
            isDropped = true;
            throw new Dropped();
        }
    }

    private void give(int index, int answer) {
        Draw draw = stack[index];
        double chance;
        if (draw.totals != null) {
            chance = draw.totals.chances[answer];
        } else if (draw.probability > 0) {
            chance = answer == 0 ? draw.probability : 1 - draw.probability;
        } else {
            chance = 1.0 / draw.answers;
        }
        draw.answer = answer;
        draw.chance = Math.max(Sum.FLOOR, index == 0 ? chance : stack[index - 1].chance * chance);
    }

    private Totals totalsOf(Dice dice) {
        Totals all = totals.get(dice);
        if (all == null) {
            budget.spendDraws((long) dice.count() * (dice.max() - dice.min())
                    + (long) (dice.distributionCost() / MULTIPLICATIONS_IN_A_DRAW));
            if (totalsKept > MOST_TOTALS_KEPT) {
                totals.clear();
                totalsKept = 0;
            }
            all = new Totals(dice);
            totals.put(dice, all);
            totalsKept += all.values.length + 32;
        }
        return all;
    }

    private UnsolvableException drawsDifferently() {
        return refuse(
                UnsolvableException.Reason.NOT_REPEATABLE,
                "it is not repeatable: given the same answers, a step made other draws from");
    }

    UnsolvableException refuse(UnsolvableException.Reason reason, String message) {
        refusal = UnsolvableException.at(reason, message, position);
        return refusal;
    }
}
