package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.optim.MaxIter;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.vector.constrained.ADMMQPOptimizer;
import org.hipparchus.optim.nonlinear.vector.constrained.LinearBoundedConstraint;
import org.hipparchus.optim.nonlinear.vector.constrained.QuadraticFunction;

/** The smallest change that meets the targets if the slopes hold, or else the one that comes nearest. */
final class LeastChange {
    /** What missing a target by half its range costs, beside the squared size of the change. */
    private static final double MISS_COST = 200;

    private static final double NO_BOUND = 1e9;
    private static final int MOST_ITERATIONS = 2000;
    private static final int MOST_MOVES = 200;

    private final Goal goal;
    private final Slopes slopes;
    private final Evaluation from;
    private final int[] lowest;
    private final int[] highest;

    /** No number moves further from the evaluation than its reach, a share of its range, as the slopes hold only nearby. */
    private LeastChange(Goal goal, Slopes slopes, Evaluation from, double reach) {
        this.goal = goal;
        this.slopes = slopes;
        this.from = from;
        this.lowest = goal.point(i -> from.steps().get(i) - Math.max(1, reach / goal.stepSize[i]))
                .toArray();
        this.highest = goal.point(i -> from.steps().get(i) + Math.max(1, reach / goal.stepSize[i]))
                .toArray();
    }

    static ImmutableIntArray find(Goal goal, Slopes slopes, Evaluation from, double reach) {
        LeastChange problem = new LeastChange(goal, slopes, from, reach);
        return ImmutableIntArray.copyOf(problem.inWholeSteps(problem.inFractions()));
    }

    /** A quadratic program. Its variables are each change as a share of its range, and then each target's miss. */
    private double[] inFractions() {
        int numbers = goal.numbers();
        int size = numbers + goal.targets();
        double[][] cost = new double[size][size];
        double[][] rows = new double[size][size];
        double[] low = new double[size];
        double[] high = new double[size];
        double[] unchanged = slopes.predict(from, new int[numbers]);
        for (int i = 0; i < size; i++) {
            cost[i][i] = 1;
        }
        for (int i = 0; i < numbers; i++) {
            rows[i][i] = 1;
            low[i] = lowest[i] * goal.stepSize[i];
            high[i] = highest[i] * goal.stepSize[i];
        }
        for (int k = 0; k < goal.targets(); k++) {
            for (int i = 0; i < numbers; i++) {
                rows[numbers + k][i] = slopes.of(k, i) / goal.stepSize[i];
            }
            rows[numbers + k][numbers + k] = 1 / Math.sqrt(MISS_COST);
            low[numbers + k] = Double.isNaN(unchanged[k]) ? -NO_BOUND : Math.max(-NO_BOUND, goal.low[k] - unchanged[k]);
            high[numbers + k] = Double.isNaN(unchanged[k]) ? NO_BOUND : Math.min(NO_BOUND, goal.high[k] - unchanged[k]);
        }
        try {
            double[] shares = new ADMMQPOptimizer()
                    .optimize(
                            new ObjectiveFunction(new QuadraticFunction(cost, new double[size], 0)),
                            new LinearBoundedConstraint(rows, low, high),
                            new MaxIter(MOST_ITERATIONS))
                    .getX()
                    .toArray();
            return IntStream.range(0, numbers)
                    .mapToDouble(i -> shares[i] / goal.stepSize[i])
                    .toArray();
        } catch (MathRuntimeException didNotConverge) {
            // The search in whole steps can start from anywhere; it only takes longer.
            return from.steps().stream().asDoubleStream().toArray();
        }
    }

    /** Rounding can push a target out, so this then moves one number or two by a step, for as long as that helps. */
    private int[] inWholeSteps(double[] fractions) {
        int[] steps = new int[fractions.length];
        Arrays.setAll(steps, i -> (int) Math.max(lowest[i], Math.min(highest[i], Math.round(fractions[i]))));
        for (int move = 0; move < MOST_MOVES; move++) {
            int[] best = bestNeighbour(steps);
            if (Arrays.equals(best, steps)) {
                break;
            }
            steps = best;
        }
        return steps;
    }

    private int[] bestNeighbour(int[] steps) {
        int[] best = steps;
        double least = cost(steps);
        for (int one = 0; one < 2 * steps.length; one++) {
            for (int other = 0; other <= one; other++) {
                int[] next = steps.clone();
                if (step(next, one) && (other == one || step(next, other)) && cost(next) < least) {
                    best = next;
                    least = cost(next);
                }
            }
        }
        return best;
    }

    /** An even move takes a number down and an odd one takes it up. Returns whether it is still within reach. */
    private boolean step(int[] steps, int move) {
        int number = move / 2;
        steps[number] += move % 2 == 0 ? -1 : 1;
        return steps[number] >= lowest[number] && steps[number] <= highest[number];
    }

    /** The root makes even a small miss cost more than the step that would mend it. */
    private double cost(int[] steps) {
        return Math.pow(goal.size(ImmutableIntArray.copyOf(steps)), 2)
                + MISS_COST * Math.sqrt(goal.miss(slopes.predict(from, steps)));
    }
}
