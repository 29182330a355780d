package dev.houserules.scenarios.internal.ask.tune;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How much each target moves for one step of each number, near some point: a linear model of the game. Mutable. */
final class Slopes {
    /** By target, then by number. */
    private final double[][] slopes;

    /** By number. A slope that was never measured is 0, which says nothing about the game. */
    private final boolean[] measured;

    private Slopes(double[][] slopes, boolean[] measured) {
        this.slopes = slopes;
        this.measured = measured;
    }

    static Slopes flat(Goal goal) {
        return new Slopes(new double[goal.targets()][goal.numbers()], new boolean[goal.numbers()]);
    }

    /** Takes one number's slopes from two evaluations that differ in it alone. */
    void measure(int number, Evaluation from, Evaluation to) {
        measured[number] = from.isValid()
                && to.isValid()
                && from.steps().get(number) != to.steps().get(number);
        for (int k = 0; k < slopes.length; k++) {
            double slope = (to.figures().get(k) - from.figures().get(k))
                    / (to.steps().get(number) - from.steps().get(number));
            slopes[k][number] = Double.isFinite(slope) ? slope : 0;
        }
    }

    /** Changes the slopes as little as will explain a move in several numbers at once (Broyden's update). */
    void learn(Evaluation from, Evaluation to, Goal goal) {
        double[] predicted = predict(from, to.steps().toArray());
        double[] move = IntStream.range(0, goal.numbers())
                .mapToDouble(i -> (to.steps().get(i) - from.steps().get(i)) * goal.stepSize[i])
                .toArray();
        double length = DoubleStream.of(move).map(part -> part * part).sum();
        for (int k = 0; k < slopes.length; k++) {
            double surprise = (to.figures().get(k) - predicted[k]) / length;
            for (int i = 0; i < move.length && Double.isFinite(surprise); i++) {
                slopes[k][i] += surprise * move[i] * goal.stepSize[i];
            }
        }
    }

    double[] predict(Evaluation from, int[] steps) {
        double[] figures = from.figures().toArray();
        for (int k = 0; k < figures.length; k++) {
            for (int i = 0; i < steps.length; i++) {
                figures[k] += slopes[k][i] * (steps[i] - from.steps().get(i));
            }
        }
        return figures;
    }

    double of(int target, int number) {
        return slopes[target][number];
    }

    boolean isMeasured(int number) {
        return measured[number];
    }

    Slopes copy() {
        return new Slopes(Stream.of(slopes).map(double[]::clone).toArray(double[][]::new), measured.clone());
    }
}
