package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Looks for the smallest change that meets the targets. It measures how each number moves each target, takes the least change
 * that would do if those slopes held, and repeats from there. Where the odds move in jumps that can stall, so it starts again
 * from other points.
 */
final class Search {
    /**
     * How the search evaluates and judges.
     *
     * @param aim the targets drawn in far enough that a slightly wrong prediction still meets them
     * @param enough the targets as an evaluation must meet them
     * @param forSlopes the trials for measuring slopes, which may be fewer than those for judging a point
     */
    record Method(Goal aim, Goal enough, Evaluator.Trials forPoints, Evaluator.Trials forSlopes, boolean isSampled) {}

    // As shares of each number's range.
    private static final double FIRST_REACH = 0.35;
    private static final double FIRST_PROBE = 0.06;
    private static final double[] RESTART_PROBES = {0.15, 0.03, 0.08};
    private static final double NEARBY = 0.04;

    private static final int MOST_ROUNDS = 4;
    private static final int MOVES_A_ROUND = 8;

    /** Once this many restarts end at the same distance from the targets, that is taken to be the nearest there is. */
    private static final int AGREEING_RESTARTS = 4;

    private static final int MOST_RESTARTS = 200;

    private final Evaluator evaluator;
    private final Method method;
    private final Goal goal;
    private final int reserve;
    private Evaluation best;
    private Slopes slopes;
    private Slopes slopesNearBest;

    /** The reserve is the part of the budget that is left for confirming. */
    Search(Evaluator evaluator, Method method, Evaluation start, int reserve) {
        this.evaluator = evaluator;
        this.method = method;
        this.goal = method.enough;
        this.reserve = reserve;
        this.best = start;
        this.slopes = Slopes.flat(goal);
        this.slopesNearBest = slopes;
    }

    /** The smallest change that met the targets, or else the nearest. */
    Evaluation best() {
        return best;
    }

    Slopes slopes() {
        return slopesNearBest;
    }

    boolean meets(Evaluation evaluation) {
        return method.isSampled ? goal.miss(evaluation) == 0 : evaluation.isConfirmed();
    }

    void run() {
        if (!meets(best)) {
            descend(best, FIRST_PROBE);
        } else if (method.isSampled) {
            // There is nothing to search for, but the report still says what each number is worth.
            measureSlopes(best, FIRST_PROBE);
        }
        if (!meets(best)) {
            tryTheEnds();
        }
        restart();
        if (!method.isSampled) {
            polish();
        }
    }

    /** On a plateau no slope points anywhere, but an end of a range may lie beyond it. */
    private void tryTheEnds() {
        Evaluation stalled = best;
        for (int end = 0; end < 2 * goal.numbers(); end++) {
            int number = end / 2;
            int steps = end % 2 == 0 ? goal.lowest[number] : goal.highest[number];
            evaluate(goal.point(i -> i == number ? steps : stalled.steps().get(i)));
        }
        if (!best.steps().equals(stalled.steps())) {
            descend(best, RESTART_PROBES[0]);
        }
    }

    private void restart() {
        Chance chance = Chance.seeded(1);
        double agreeing = 0;
        for (int restart = 0;
                restart < MOST_RESTARTS && !meets(best) && agreeing < AGREEING_RESTARTS && canSpend(goal.numbers() + 2);
                restart++) {
            double before = goal.miss(best);
            Evaluation start = evaluate(restartPoint(restart, chance))
                    .filter(Evaluation::isValid)
                    .orElse(null);
            double reached = start == null
                    ? Double.POSITIVE_INFINITY
                    : descend(start, RESTART_PROBES[restart % RESTART_PROBES.length]);
            if (reached < 0.99 * before) {
                agreeing = 0;
            } else if (start != null && reached <= 1.01 * before) {
                // A restart that began no further off than the best is weak evidence, so it counts for a fifth.
                agreeing += goal.miss(start) > 1.01 * before ? 1 : 0.2;
            }
        }
    }

    /** Alternately around the best so far and around the file's own values, from a tenth of each range out to all of it. */
    private ImmutableIntArray restartPoint(int restart, Chance chance) {
        double spread = 0.1 * Math.pow(1.8, restart % 5);
        return goal.point(i -> (restart % 2 == 0 ? best.steps().get(i) : 0)
                + chance.between(-1000, 1000) / 1000.0 * Math.max(1, spread / goal.stepSize[i]));
    }

    /** Returns how near it came to the targets. */
    private double descend(Evaluation start, double firstProbe) {
        Evaluation here = start;
        double probe = firstProbe;
        for (int round = 0; round < MOST_ROUNDS && measureSlopes(here, probe); round++) {
            Evaluation next = follow(here, method.aim, round == 0 ? FIRST_REACH : FIRST_REACH / 2);
            boolean settled = meets(next)
                    ? round > 0 || distance(here, next) < NEARBY
                    : round > 0 && goal.miss(next) > 0.8 * goal.miss(here);
            here = next;
            probe = method.isSampled ? probe : probe / 2;
            if (settled) {
                break;
            }
        }
        return goal.miss(here);
    }

    /** Single steps show what each number is worth at the end, and may find a smaller change beside it. */
    private void polish() {
        for (Evaluation before = best; measureSlopes(before, 0); before = best) {
            slopesNearBest = slopes.copy();
            follow(best, goal, NEARBY);
            boolean gainedMuch = !meets(before)
                    ? goal.miss(best) < 0.99 * goal.miss(before) || meets(best)
                    : goal.size(best.steps()) < (goal.numbers() > 2 ? 0.97 : 1) * goal.size(before.steps());
            if (!gainedMuch) {
                return;
            }
        }
    }

    /** Moves by the slopes until they suggest nothing new, and returns the best point on the way. */
    private Evaluation follow(Evaluation start, Goal aim, double firstReach) {
        Evaluation here = start;
        Evaluation found = start;
        double reach = firstReach;
        Set<ImmutableIntArray> tried = new HashSet<>(Set.of(start.steps()));
        for (int move = 0; move < MOVES_A_ROUND; move++) {
            ImmutableIntArray steps = LeastChange.find(aim, slopes, here, reach);
            boolean pointless =
                    meets(found) && goal.size(steps) >= (method.isSampled ? 0.95 : 0.995) * goal.size(found.steps());
            Evaluation next =
                    pointless || !tried.add(steps) ? null : evaluate(steps).orElse(null);
            if (next == null) {
                break;
            }
            // Over a short move, sampling noise would swamp the slope.
            if (next.isValid() && (!method.isSampled || distance(here, next) > NEARBY)) {
                slopes.learn(here, next, goal);
            }
            found = isBetter(next, found) ? next : found;
            // A near miss is still the best place to correct from.
            if (goal.miss(next) <= Math.max(1, goal.miss(here))) {
                here = next;
            } else {
                reach = furthestMove(here, next) / 2;
            }
        }
        return found;
    }

    /** Moves each number in turn by a share of its range, or by one step. Returns false if the budget does not allow it. */
    private boolean measureSlopes(Evaluation around, double probe) {
        if (!canSpend(goal.numbers() + 1)) {
            return false;
        }
        List<ImmutableIntArray> points = new ArrayList<>();
        for (int i = 0; i < goal.numbers(); i++) {
            points.add(probed(around.steps(), i, probe, true));
        }
        points.add(around.steps());
        List<Evaluation> probes = evaluator.all(points, method.forSlopes);
        Evaluation centre = probes.get(goal.numbers());
        boolean wasBest = around.steps().equals(best.steps());
        slopes = Slopes.flat(goal);
        for (int i = 0; i < goal.numbers(); i++) {
            Evaluation moved = probes.get(i);
            if (!moved.isValid() && canSpend(1)) {
                moved = evaluator
                        .at(probed(around.steps(), i, probe, false), method.forSlopes)
                        .orElseThrow();
            }
            slopes.measure(i, centre, moved);
            if (!method.isSampled) {
                consider(moved);
            }
        }
        slopesNearBest = wasBest ? slopes : slopesNearBest;
        return true;
    }

    /** The first choice is back towards the file's own value, where a smaller change would lie. */
    private ImmutableIntArray probed(ImmutableIntArray from, int number, double probe, boolean firstChoice) {
        double length = Math.max(1, probe / goal.stepSize[number]);
        int at = from.get(number);
        int direction = (at > 0) == firstChoice ? -1 : 1;
        int to = goal.inRange(number, at + direction * length);
        int moved = Math.abs(to - at) * 2 < length && firstChoice ? goal.inRange(number, at - direction * length) : to;
        return goal.point(i -> i == number ? moved : from.get(i));
    }

    private Optional<Evaluation> evaluate(ImmutableIntArray steps) {
        Optional<Evaluation> evaluation = canSpend(1) ? evaluator.at(steps, method.forPoints) : Optional.empty();
        evaluation.ifPresent(this::consider);
        return evaluation;
    }

    private void consider(Evaluation evaluation) {
        if (isBetter(evaluation, best)) {
            best = evaluation;
            slopesNearBest = slopes;
        }
    }

    private boolean isBetter(Evaluation one, Evaluation other) {
        if (meets(one) != meets(other)) {
            return meets(one);
        }
        double nearer = goal.miss(other) - goal.miss(one);
        return (!meets(one) && nearer != 0) ? nearer > 0 : goal.size(one.steps()) < goal.size(other.steps());
    }

    private boolean canSpend(int evaluations) {
        return evaluator.left() - reserve >= evaluations;
    }

    private double distance(Evaluation one, Evaluation other) {
        return goal.size(ImmutableIntArray.copyOf(IntStream.range(0, goal.numbers())
                .map(i -> one.steps().get(i) - other.steps().get(i))));
    }

    private double furthestMove(Evaluation one, Evaluation other) {
        return IntStream.range(0, goal.numbers())
                .mapToDouble(i -> Math.abs(one.steps().get(i) - other.steps().get(i)) * goal.stepSize[i])
                .max()
                .orElse(0);
    }
}
