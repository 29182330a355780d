package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;

/**
 * What checking a result showed.
 *
 * @param problems the failed comparisons and the refusals that no expectation foresaw, in order of play
 * @param invalid whether any problem is more than a failed comparison
 */
public record Verdict(List<Comparison> comparisons, List<Fault> problems, List<Fault> warnings, boolean invalid) {
    public static Verdict invalid(List<Fault> faults) {
        return new Verdict(List.of(), faults, List.of(), true);
    }
}
