package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableDoubleArray;
import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The odds of the scenario with its numbers moved by some steps.
 *
 * @param figures each target's figure on the search's scale; NaN if it has none, as when the scenario is invalid
 * @param otherMisses the failed expectations that have no figure to bring nearer
 */
record Evaluation(ImmutableIntArray steps, PlayedScenario played, ImmutableDoubleArray figures, int otherMisses) {
    static Evaluation of(ImmutableIntArray steps, PlayedScenario played, List<Target> targets) {
        Map<List<Object>, Comparison> checks = new HashMap<>();
        Target.checksOf(played).forEach(check -> checks.put(check.path(), check));
        ImmutableDoubleArray.Builder figures = ImmutableDoubleArray.builder();
        for (Target target : targets) {
            Comparison check = checks.get(target.path());
            if (check != null && check.actual().value() instanceof Number figure) {
                figures.add(target.scaled(figure));
                checks.remove(target.path());
            } else {
                figures.add(Double.NaN);
            }
        }
        return new Evaluation(steps, played, figures.build(), (int)
                checks.values().stream().filter(check -> !check.passed()).count());
    }

    /** The same point, but for one number. */
    ImmutableIntArray stepsWith(int number, int itsSteps) {
        int[] moved = steps.toArray();
        moved[number] = itsSteps;
        return ImmutableIntArray.copyOf(moved);
    }

    boolean isValid() {
        return !played.isInvalid();
    }

    /** Whether every target is met exactly, or with its whole interval. */
    boolean isConfirmed() {
        return isValid() && targetChecks().stream().allMatch(Comparison::isConfirmed);
    }

    Optional<Comparison> check(List<Object> path) {
        return played.checks().stream()
                .filter(check -> check.path().equals(path))
                .findFirst();
    }

    Optional<Number> figure(Target target) {
        return check(target.path()).map(check -> check.actual().value() instanceof Number figure ? figure : null);
    }

    Optional<Fact<?>> odds() {
        return played.result().flatMap(result -> result.facts().part(Facts.ODDS));
    }

    /** How many trials were played; 0 if the odds are exact. */
    int trials() {
        return odds().flatMap(odds -> odds.part("trials"))
                .map(trials -> trials.value() instanceof Number count ? count.intValue() : 0)
                .orElse(0);
    }

    List<Comparison> targetChecks() {
        return Target.checksOf(played);
    }

    List<Comparison> missedTargets() {
        return targetChecks().stream().filter(check -> !check.passed()).toList();
    }
}
