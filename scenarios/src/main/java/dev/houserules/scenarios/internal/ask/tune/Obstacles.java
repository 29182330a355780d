package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.run.FreeNumber;
import dev.houserules.scenarios.internal.run.MovableNumber;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Explains why tuning did not meet its targets. */
final class Obstacles {
    /** A whole step could jump over a narrow target, and so hide that it went the right way. */
    private static final double PART_OF_A_STEP = 0.01;

    private final List<FreeNumber> numbers;
    private final Goal goal;
    private final Outcome outcome;
    private final Evaluation nearest;
    private final Evaluator evaluator;
    private final boolean ranOut;

    Obstacles(List<FreeNumber> numbers, Goal goal, Outcome outcome, Evaluator evaluator) {
        this.numbers = numbers;
        this.goal = goal;
        this.outcome = outcome;
        this.nearest = outcome.evidence();
        this.evaluator = evaluator;
        // Too little is left to measure every slope, try a point and confirm it.
        this.ranOut = evaluator.left() < numbers.size() + 4;
    }

    /** At least one sentence. */
    List<String> sentences() {
        List<String> sentences = outsideTheirRanges();
        if (sentences.isEmpty()) {
            sentences.addAll(unmovedTargets());
            sentences.addAll(stuckNumbers());
            sentences.addAll(unconfirmedFigures());
        }
        if (ranOut) {
            sentences.add("The budget ran out; --budget allows more evaluations.");
        }
        if (sentences.isEmpty()) {
            sentences.add(
                    "No number is stuck at an end of its range. The targets may conflict, or the odds may jump past them; try smaller steps, more numbers or wider targets.");
        }
        return sentences;
    }

    /** A number is left outside its range only if the search could not start. */
    private List<String> outsideTheirRanges() {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i++) {
            int steps = nearest.steps().get(i);
            if (goal.inRange(i, steps) != steps) {
                sentences.add(numbers.get(i).number().path() + " is outside its range, "
                        + numbers.get(i).range() + ".");
            }
        }
        if (!sentences.isEmpty() && !ranOut) {
            sentences.add("The search could not start: the nearest values in range make the scenario invalid.");
        }
        return sentences;
    }

    private List<String> unmovedTargets() {
        // All are found first, since a look past the ranges would count as a move.
        List<Comparison> unmoved = nearest.missedTargets().stream()
                .filter(check -> !ranOut && !evaluator.everMoved(check.path()))
                .toList();
        return unmoved.stream().map(check -> whyUnmoved(check.path())).toList();
    }

    /** A target that is flat within the ranges may move one step past an end. */
    private String whyUnmoved(List<Object> path) {
        Optional<String> here = shown(nearest.steps(), path);
        for (int i = 0; i < numbers.size() && here.isPresent(); i++) {
            FreeNumber number = numbers.get(i);
            for (int steps : new int[] {goal.lowest[i] - 1, goal.highest[i] + 1}) {
                Optional<String> there = shown(nearest.stepsWith(i, steps), path);
                if (there.isPresent() && !there.equals(here)) {
                    return Target.name(path) + " stayed the same within the ranges, but is " + there.get() + " with "
                            + number.number().path() + " at " + MovableNumber.text(number.written(steps))
                            + "; widen its range, " + number.range() + ".";
                }
            }
        }
        return "No number moves " + Target.name(path)
                + " at all, over the values that were tried; widen a range, or let another number move.";
    }

    private Optional<String> shown(ImmutableIntArray steps, List<Object> path) {
        return evaluator
                .aside(steps, nearest)
                .flatMap(evaluation -> evaluation.check(path))
                .map(Comparison::shownActual);
    }

    private List<String> stuckNumbers() {
        List<String> sentences = new ArrayList<>();
        for (int i = 0; i < numbers.size() && !nearest.missedTargets().isEmpty(); i++) {
            int steps = nearest.steps().get(i);
            boolean atTop = steps == goal.highest[i] && wouldGoFurther(i, 1);
            if (atTop || (steps == goal.lowest[i] && wouldGoFurther(i, -1))) {
                sentences.add(numbers.get(i).number().path() + " is stuck at the " + (atTop ? "top" : "bottom")
                        + " of its range, " + numbers.get(i).range() + ", which is too narrow.");
            }
        }
        return sentences;
    }

    /** Whether the slopes say that this way is nearer the targets. Where they are flat, whether the search chose to come this way. */
    private boolean wouldGoFurther(int number, int direction) {
        double[] figures = nearest.figures().toArray();
        double miss = goal.miss(figures);
        for (int k = 0; k < figures.length; k++) {
            figures[k] += PART_OF_A_STEP * direction * outcome.slopes().of(k, number);
        }
        int chosenSteps = nearest.steps().get(number) - goal.inRange(number, 0);
        return goal.miss(figures) == miss ? chosenSteps * direction > 0 : goal.miss(figures) < miss;
    }

    private List<String> unconfirmedFigures() {
        if (nearest.isConfirmed()) {
            return outcome.methodMisses().stream()
                    .map(
                            check -> Target.name(check.path()) + " is " + check.shownActual() + ", expected "
                                    + check.expected().shown()
                                    + ". That depends on how the odds are worked out; change `method` or `trials`, or the expectation.")
                    .toList();
        }
        return nearest.missedTargets().isEmpty()
                ? List.of(
                        "A figure that is too close to tell needs a wider range: a sampled figure is confirmed only when its whole interval is inside.")
                : List.of();
    }
}
