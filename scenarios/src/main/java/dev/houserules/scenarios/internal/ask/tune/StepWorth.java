package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one step up of each number does to each target, from where tuning ended. */
final class StepWorth {
    private record Step(Evaluation from, Evaluation to) {}

    private final List<Target> targets;
    private final Outcome outcome;
    private final Map<Integer, Step> taken = new HashMap<>();

    /** Exact odds may jump, so each step is really taken if the budget allows. At the top of a range it is the last step. */
    StepWorth(List<Target> targets, Goal goal, Outcome outcome, Evaluator evaluator) {
        this.targets = targets;
        this.outcome = outcome;
        Evaluation end = outcome.evidence();
        for (int i = 0; i < goal.numbers(); i++) {
            int number = i;
            int at = end.steps().get(i);
            if (end.trials() == 0 && outcome.slopes().isMeasured(i)) {
                boolean isUp = at < goal.highest[i];
                ImmutableIntArray beside = end.stepsWith(i, at + (isUp ? 1 : -1));
                evaluator
                        .aside(beside, end)
                        .filter(other -> other.trials() == 0)
                        .ifPresent(other -> taken.put(number, isUp ? new Step(end, other) : new Step(other, end)));
            }
        }
    }

    /** In the figure's own terms; empty if it is not known. */
    Optional<Double> of(int k, int number) {
        Target target = targets.get(k);
        Step step = taken.get(number);
        if (step != null) {
            return step.from
                    .figure(target)
                    .flatMap(from -> step.to.figure(target).map(to -> to.doubleValue() - from.doubleValue()));
        }
        return outcome.evidence()
                .figure(target)
                .filter(figure -> outcome.slopes().isMeasured(number))
                .map(figure -> target.unscaled(outcome.slopes().of(k, number), figure));
    }
}
