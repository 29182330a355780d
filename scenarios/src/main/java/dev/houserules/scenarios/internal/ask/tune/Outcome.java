package dev.houserules.scenarios.internal.ask.tune;

import dev.houserules.scenarios.internal.check.Comparison;
import java.util.List;

/**
 * Where tuning ended.
 *
 * @param evidence the evaluation that confirmed the numbers, or else the nearest to the targets
 * @param asWritten the same numbers on the file's own seed and trials, if those were played
 */
record Outcome(Evaluation evidence, Evaluation asWritten, boolean confirmed, Slopes slopes) {
    /** Whether the targets are confirmed, and nothing else under {@code odds} would fail the tuned file. */
    boolean met() {
        return confirmed && methodMisses().isEmpty();
    }

    /** What alone fails a confirmed result: expectations about how the odds are worked out, such as {@code method}. */
    List<Comparison> methodMisses() {
        return asWritten.played().checks().stream()
                .filter(check -> confirmed && Target.isOfMethod(check, asWritten.played()) && !check.passed())
                .toList();
    }
}
