package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.Verdict;
import dev.houserules.scenarios.internal.run.FreeNumber;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Tunes one scenario: refuses what cannot be tuned, searches, and gives the tuned scenario with a report. */
public final class Tuner {
    private static final int EXACT_BUDGET = 3000;
    private static final int SAMPLED_BUDGET = 300;

    /** Aiming this far inside a range, in halves of it, lets a slightly wrong prediction still land in it. */
    private static final double EXACT_MARGIN = 0.04;

    private Tuner() {}

    /** The result's answer is a {@link TuningReport}, unless the scenario is refused. */
    public static PlayedScenario tune(LoadedScenario scenario, PlaySettings settings, OptionalInt givenBudget) {
        try {
            return scenario.isValid() ? search(scenario, settings, givenBudget) : scenario.odds(settings);
        } catch (FaultException e) {
            return scenario.refused(scenario.seed(settings), List.of(e.fault()));
        } finally {
            settings.progress().accept(1L, 1L);
        }
    }

    private static PlayedScenario search(LoadedScenario scenario, PlaySettings settings, OptionalInt givenBudget) {
        List<FreeNumber> numbers = scenario.freeNumbers();
        requireRoom(scenario, numbers);
        PlayedScenario played = scenario.expectedOdds(settings);
        if (played.isInvalid()) {
            return played;
        }
        if (Target.checksOf(played).isEmpty()) {
            throw new FaultException(
                    numbers.get(0).at(),
                    Fault.MISSING_KEY,
                    "there is no target to tune towards: add an `expect` under `odds`, such as a range for a chance");
        }
        List<Target> targets = Target.checksOf(played).stream()
                .flatMap(check -> Target.of(check).stream())
                .toList();
        Goal goal = new Goal(numbers, targets, k -> 0);
        Evaluation before = Evaluation.of(ImmutableIntArray.copyOf(new int[numbers.size()]), played, targets);
        int budget = givenBudget.orElse(before.trials() == 0 ? EXACT_BUDGET : SAMPLED_BUDGET);
        Evaluator evaluator = new Evaluator(numbers, targets, before, settings, budget);
        ImmutableIntArray start = goal.point(i -> 0);
        Outcome outcome = before.trials() == 0
                ? exactly(evaluator, goal, before, start)
                : new SampledTuning(evaluator, goal, targets, before).run(start);
        if (before.trials() == 0 && outcome.evidence().trials() > 0) {
            // The change has put the odds out of the exact solver's reach, so these trials were seen by the search.
            outcome = new SampledTuning(evaluator, goal, targets, outcome.evidence())
                    .run(outcome.evidence().steps());
        }
        if (outcome.evidence().trials() > 0 && isExact(outcome.asWritten())) {
            // The change has brought the odds within the exact solver's reach, and exact odds outrank any trials.
            Evaluation tuned = outcome.asWritten();
            Outcome exact = tuned.isConfirmed()
                    ? new Outcome(tuned, tuned, true, outcome.slopes())
                    : exactly(evaluator, goal, tuned, tuned.steps());
            outcome = isExact(exact.evidence()) ? exact : new Outcome(tuned, tuned, false, outcome.slopes());
        }
        return told(
                scenario,
                new TuningReport(numbers, targets, goal, before, outcome, evaluator, budget),
                outcome,
                settings);
    }

    private static boolean isExact(Evaluation evaluation) {
        return evaluation.isValid() && evaluation.trials() == 0;
    }

    private static void requireRoom(LoadedScenario scenario, List<FreeNumber> numbers) {
        if (numbers.isEmpty()) {
            throw new FaultException(
                    scenario.document().orElseThrow().root(),
                    Fault.MISSING_KEY,
                    "there is nothing to tune: add a `tune` block that names the numbers that may move, such as `species.*.health: {within: 40%}`");
        }
        for (FreeNumber number : numbers) {
            if (number.lowest() > number.highest() || numbers.stream().allMatch(Tuner::isStuck)) {
                throw new FaultException(number.at(), Fault.BAD_VALUE, noRoom(number));
            }
        }
    }

    private static boolean isStuck(FreeNumber number) {
        return number.lowest() == 0 && number.highest() == 0;
    }

    private static String noRoom(FreeNumber number) {
        return Words.quote(number.number().path())
                + " cannot take a whole step within its range; widen the range, or give a smaller `step`";
    }

    private static Outcome exactly(Evaluator evaluator, Goal goal, Evaluation before, ImmutableIntArray start) {
        Evaluation first = evaluator
                .at(start, evaluator.asWritten())
                .filter(Evaluation::isValid)
                .orElse(null);
        if (first == null) {
            return new Outcome(before, before, false, Slopes.flat(goal));
        }
        Search search = new Search(
                evaluator,
                new Search.Method(
                        goal.withMargin(k -> EXACT_MARGIN), goal, evaluator.asWritten(), evaluator.asWritten(), false),
                first,
                0);
        search.run();
        return new Outcome(search.best(), search.best(), search.meets(search.best()), search.slopes());
    }

    /** The verdict is the tuning's: it passes if and only if the numbers were confirmed. */
    private static PlayedScenario told(
            LoadedScenario original, TuningReport report, Outcome outcome, PlaySettings settings) {
        PlayedScenario tuned = outcome.asWritten().played();
        Node at = original.freeNumbers().get(0).at();
        List<Fault> problems = new ArrayList<>();
        List<Fault> warnings = new ArrayList<>(original.warnings());
        warnings.removeAll(tuned.scenario().warnings());
        // A range of one value holds a number still on purpose.
        original.freeNumbers().stream()
                .filter(number -> isStuck(number) && number.min().compareTo(number.max()) < 0)
                .forEach(number -> warnings.add(new Fault(number.at(), Fault.WARNING, noRoom(number))));
        if (!outcome.met()) {
            Target.checksOf(tuned).stream()
                    .filter(check -> !check.passed())
                    .map(Comparison::asFault)
                    .forEach(problems::add);
            outcome.methodMisses().forEach(check -> problems.add(check.asFault()));
            if (problems.isEmpty()) {
                problems.add(new Fault(at, Fault.EXPECTATION, report.summary()));
            }
        } else {
            if (!tuned.passed()) {
                warnings.add(new Fault(
                        tuned.problems().get(0).at(),
                        Fault.WARNING,
                        "on the file's own seed and trials, "
                                + tuned.problems().get(0).text() + "; give it more `trials`, or it will fail by luck"));
            }
            long seed = original.seed(settings);
            if (original.replayWithoutOdds(seed).passed()) {
                tuned.scenario()
                        .replayWithoutOdds(seed)
                        .problems()
                        .forEach(problem -> warnings.add(
                                new Fault(problem.at(), Fault.WARNING, "with the tuned numbers, " + problem.text())));
            }
        }
        return new PlayedScenario(
                tuned.scenario(),
                original.seed(settings),
                tuned.result(),
                new Verdict(tuned.checks(), problems, warnings, false),
                Optional.of(report));
    }
}
