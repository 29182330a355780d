package dev.houserules.scenarios.internal.games.middleearth.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.MaxIter;
import org.hipparchus.optim.linear.LinearConstraint;
import org.hipparchus.optim.linear.LinearConstraintSet;
import org.hipparchus.optim.linear.LinearObjectiveFunction;
import org.hipparchus.optim.linear.NonNegativeConstraint;
import org.hipparchus.optim.linear.Relationship;
import org.hipparchus.optim.linear.SimplexSolver;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.util.MathArrays;

/**
 * Solves the game in which two players each pick a character in secret: it finds a mix of picks against which no character
 * wins more often than it loses. Where several mixes do, it gives one that uses every character that any of them uses.
 */
final class PerfectPlay {
    /** Exact chances are good to this, so a smaller edge is none. */
    private static final double NO_EDGE = 1e-12;

    /** A share or a loss below this is the noise of the simplex method. */
    private static final double NOISE = 1e-9;

    private static final double PIVOT_TOLERANCE = 1e-10;
    private static final int ULPS = 10;
    private static final int MOST_PIVOTS = 100_000;

    /** By how much the row's chance of winning exceeds its chance of losing to the column. */
    private final double[][] edges;

    private final int size;

    private PerfectPlay(double[][] edges) {
        this.edges = edges;
        this.size = edges.length;
    }

    /** Each character's share of the picks. Characters who fare alike against everyone get equal shares. */
    static double[] mix(double[][] edges) {
        int[] twin = IntStream.range(0, edges.length)
                .map(one -> firstAlike(edges, one))
                .toArray();
        int[] distinct = IntStream.of(twin).distinct().sorted().toArray();
        double[] shares = new PerfectPlay(IntStream.of(distinct)
                        .mapToObj(row -> IntStream.of(distinct)
                                .mapToDouble(column -> Math.abs(edges[row][column]) < NO_EDGE ? 0 : edges[row][column])
                                .toArray())
                        .toArray(double[][]::new))
                .solve();
        return IntStream.of(twin)
                .mapToDouble(first -> shares[Arrays.binarySearch(distinct, first)]
                        / IntStream.of(twin).filter(other -> other == first).count())
                .toArray();
    }

    private static int firstAlike(double[][] edges, int one) {
        return IntStream.rangeClosed(0, one)
                .filter(other -> MathArrays.distanceInf(edges[one], edges[other]) < NO_EDGE)
                .findFirst()
                .orElseThrow();
    }

    private double[] solve() {
        double[] mix = anyMix();
        boolean leavesOutAnEqual = IntStream.range(0, size)
                .anyMatch(one -> mix[one] == 0 && MathArrays.linearCombination(edges[one], mix) > -NOISE);
        return leavesOutAnEqual ? widestMix().orElse(mix) : mix;
    }

    /** The usual linear programme for a game. Adding 2 to every edge makes them positive, and changes no best mix. */
    private double[] anyMix() {
        List<LinearConstraint> constraints = Stream.of(edges)
                .map(row -> atMost(DoubleStream.of(row).map(edge -> edge + 2).toArray(), 1))
                .toList();
        double[] total = new double[size];
        Arrays.fill(total, 1);
        return shares(maximize(total, constraints));
    }

    /**
     * Some best mix has every character either picked or at a loss against it (Tucker's theorem). So this maximises one more
     * variable, which is at most each character's share plus its loss. It is empty if rounding defeats that.
     */
    private Optional<double[]> widestMix() {
        List<LinearConstraint> constraints = new ArrayList<>();
        for (int one = 0; one < size; one++) {
            constraints.add(atMost(Arrays.copyOf(edges[one], size + 1), 0));
            double[] pickedOrLosing = Arrays.copyOf(edges[one], size + 1);
            pickedOrLosing[one] = -1;
            pickedOrLosing[size] = 1;
            constraints.add(atMost(pickedOrLosing, 0));
        }
        double[] total = new double[size + 1];
        Arrays.fill(total, 0, size, 1);
        constraints.add(atMost(total, 1));
        double[] least = new double[size + 1];
        least[size] = 1;
        try {
            return Optional.of(shares(maximize(least, constraints))).filter(this::isUnbeaten);
        } catch (MathIllegalStateException unsolved) {
            return Optional.empty();
        }
    }

    private boolean isUnbeaten(double[] mix) {
        return Stream.of(edges).allMatch(row -> MathArrays.linearCombination(row, mix) < NOISE);
    }

    /** The characters' weights without noise, scaled to add up to 1. */
    private double[] shares(double[] weights) {
        double[] clipped = Arrays.stream(weights, 0, size)
                .map(weight -> weight < NOISE ? 0 : weight)
                .toArray();
        double total = DoubleStream.of(clipped).sum();
        return DoubleStream.of(clipped).map(weight -> weight / total).toArray();
    }

    private static LinearConstraint atMost(double[] coefficients, double bound) {
        return new LinearConstraint(coefficients, Relationship.LEQ, bound);
    }

    private static double[] maximize(double[] objective, List<LinearConstraint> constraints) {
        return new SimplexSolver(PIVOT_TOLERANCE, ULPS, PIVOT_TOLERANCE)
                .optimize(
                        new LinearObjectiveFunction(objective, 0),
                        new LinearConstraintSet(constraints),
                        GoalType.MAXIMIZE,
                        new NonNegativeConstraint(true),
                        new MaxIter(MOST_PIVOTS))
                .getPoint();
    }
}
