package dev.houserules.cli.report;

import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;

/** Counts of scenarios, and of the values compared. */
public record Summary(int passed, int failed, int invalid, long checks) {
    public static Summary of(List<PlayedScenario> results) {
        int passed = (int) results.stream().filter(PlayedScenario::passed).count();
        int invalid = (int) results.stream().filter(PlayedScenario::isInvalid).count();
        return new Summary(
                passed,
                results.size() - passed - invalid,
                invalid,
                results.stream().mapToLong(result -> result.checks().size()).sum());
    }

    public int exitStatus() {
        return invalid > 0 ? 2 : failed > 0 ? 1 : 0;
    }

    @Override
    public String toString() {
        return Phrases.count(passed + failed + invalid, "scenario") + ": " + Words.grouped(passed) + " passed"
                + (failed > 0 ? ", " + Words.grouped(failed) + " failed" : "")
                + (invalid > 0 ? ", " + Words.grouped(invalid) + " invalid" : "") + "; "
                + Phrases.count(checks, "expectation") + " checked";
    }
}
