package dev.houserules.scenarios.internal.ask.tune;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.scenarios.internal.facts.Estimate;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Tunes odds that can only be sampled. The search plays the same trials at every point, so that differences are not noise. Its
 * answer is then put to trials that it never saw, because a search also finds the luck in its own.
 */
final class SampledTuning {
    /** An interval of this share of a target's range leaves room to be wholly inside it. */
    private static final double CONFIRMING_NOISE = 0.3;

    private static final int MOST_CONFIRMING_TRIALS = 1_000_000;
    private static final int FEWEST_TRIALS = 100;
    private static final int MOST_ATTEMPTS = 6;

    private final Evaluator evaluator;
    private final Goal goal;
    private final Evaluation asWritten;

    /** Each target's noise at the file's own number of trials. */
    private final double[] noise;

    private final int confirmingTrials;

    SampledTuning(Evaluator evaluator, Goal goal, List<Target> targets, Evaluation asWritten) {
        this.evaluator = evaluator;
        this.goal = goal;
        this.asWritten = asWritten;
        this.noise = targets.stream()
                .mapToDouble(
                        target -> asWritten.figure(target).map(target::noise).orElse(0.0))
                .toArray();
        double needed =
                asWritten.trials() * Math.pow(DoubleStream.of(noise).max().orElse(0) / CONFIRMING_NOISE, 2);
        this.confirmingTrials = (int) Math.max(
                FEWEST_TRIALS,
                Math.min(MOST_CONFIRMING_TRIALS, Math.max(needed, Math.min(asWritten.trials(), 10_000))));
    }

    Outcome run(ImmutableIntArray start) {
        int searching = Math.max(FEWEST_TRIALS, confirmingTrials / 3);
        int confirming = Math.max(confirmingTrials, asWritten.trials());
        Goal aim = goal.withMargin(k -> Math.max(noise(k, confirming) + 0.8 * noise(k, searching), 1.3 * noise[k]));
        Search.Method method = new Search.Method(
                aim,
                goal.withMargin(k -> noise(k, confirming) + 0.2 * noise(k, searching)),
                evaluator.fresh(0, searching),
                evaluator.fresh(0, Math.max(FEWEST_TRIALS, confirmingTrials / 10)),
                true);
        Evaluation first = evaluator
                .at(start, method.forPoints())
                .filter(Evaluation::isValid)
                .orElse(null);
        if (first == null) {
            return new Outcome(asWritten, asWritten, false, Slopes.flat(goal));
        }
        Search search = new Search(evaluator, method, first, 2);
        search.run();
        return confirm(search, aim, confirming);
    }

    /** Each attempt has trials of its own, and starts from what the last one showed. */
    private Outcome confirm(Search search, Goal aim, int firstTrials) {
        Evaluation last = search.best();
        ImmutableIntArray steps = last.steps();
        int trials = firstTrials;
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            // The file's own trials are fresh for any numbers but its own, and have to be played in the end anyway.
            boolean ownWillDo = attempt == 0
                    && trials == asWritten.trials()
                    && goal.size(asWritten.steps()) == 0
                    && goal.size(steps) > 0;
            Evaluation trial = evaluator
                    .at(steps, ownWillDo ? evaluator.asWritten() : evaluator.fresh(attempt + 1, trials))
                    .filter(Evaluation::isValid)
                    .orElse(null);
            if (trial == null) {
                break;
            }
            last = trial;
            if (trial.isConfirmed()) {
                return new Outcome(
                        trial, evaluator.at(steps, evaluator.asWritten()).orElse(trial), true, search.slopes());
            }
            ImmutableIntArray next = LeastChange.find(aim, search.slopes(), trial, 0.1);
            if (goal.miss(search.slopes().predict(trial, next.toArray())) > 0 || trial.otherMisses() > 0) {
                break;
            }
            trials = next.equals(steps) || attempt > 0 ? (int) Math.min(Estimate.MAX_TRIALS, trials * 3L / 2) : trials;
            steps = next;
        }
        return new Outcome(last, last, false, search.slopes());
    }

    private double noise(int target, int trials) {
        return noise[target] * Math.sqrt((double) asWritten.trials() / trials);
    }
}
