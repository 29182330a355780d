package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.scenarios.internal.run.FreeNumber;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What the search wants: the numbers' ranges, and the targets' ranges on the search's scale, drawn in by a margin.
 */
final class Goal {
    /** A missed target that has no figure counts as much as missing one by this many half-ranges, squared. */
    private static final double OTHER_MISS = 25;

    final int[] lowest;
    final int[] highest;
    final double[] stepSize;
    final double[] low;
    final double[] high;

    private final List<FreeNumber> numbers;
    private final List<Target> targets;

    Goal(List<FreeNumber> numbers, List<Target> targets, IntToDoubleFunction margin) {
        this.numbers = numbers;
        this.targets = targets;
        lowest = numbers.stream().mapToInt(FreeNumber::lowest).toArray();
        highest = numbers.stream().mapToInt(FreeNumber::highest).toArray();
        stepSize = numbers.stream().mapToDouble(FreeNumber::stepSize).toArray();
        low = new double[targets.size()];
        high = new double[targets.size()];
        for (int k = 0; k < low.length; k++) {
            Target target = targets.get(k);
            double inwards = Math.min(margin.applyAsDouble(k), 0.45 * (target.high() - target.low()));
            low[k] = target.low() + inwards;
            high[k] = target.high() - inwards;
        }
    }

    Goal withMargin(IntToDoubleFunction margin) {
        return new Goal(numbers, targets, margin);
    }

    int numbers() {
        return lowest.length;
    }

    int targets() {
        return low.length;
    }

    /** The root of the sum of each change's square, as a share of its range. */
    double size(ImmutableIntArray steps) {
        double sum = 0;
        for (int i = 0; i < steps.length(); i++) {
            sum += Math.pow(steps.get(i) * stepSize[i], 2);
        }
        return Math.sqrt(sum);
    }

    /** The sum of the squared distances from the targets; 0 if all are met. */
    double miss(Evaluation evaluation) {
        return evaluation.isValid()
                ? miss(evaluation.figures().toArray()) + OTHER_MISS * evaluation.otherMisses()
                : Double.POSITIVE_INFINITY;
    }

    double miss(double[] figures) {
        double sum = 0;
        for (int k = 0; k < figures.length; k++) {
            double outside =
                    Double.isNaN(figures[k]) ? 0 : Math.max(0, Math.max(low[k] - figures[k], figures[k] - high[k]));
            sum += outside * outside;
        }
        return sum;
    }

    int inRange(int number, double steps) {
        return (int) Math.max(lowest[number], Math.min(highest[number], Math.round(steps)));
    }

    ImmutableIntArray point(IntToDoubleFunction steps) {
        return ImmutableIntArray.copyOf(IntStream.range(0, numbers()).map(i -> inRange(i, steps.applyAsDouble(i))));
    }
}
