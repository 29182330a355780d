package dev.houserules.scenarios.internal.report;

import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;

/** Counts of scenarios, and of the values compared. */
public record Summary(int passed, int failed, int invalid, long checks) {
    public static Summary of(List<ReportEntry> entries) {
        List<ReportEntry> results = ReportEntry.eachPlay(entries);
        int passed = (int) results.stream().filter(ReportEntry::passed).count();
        int invalid = (int) results.stream().filter(ReportEntry::isInvalid).count();
        return new Summary(
                passed,
                results.size() - passed - invalid,
                invalid,
                results.stream().mapToLong(ReportEntry::checks).sum());
    }

    public boolean allPassed() {
        return failed + invalid == 0;
    }

    @Override
    public String toString() {
        return Phrases.count(passed + failed + invalid, "scenario") + ": " + Words.grouped(passed) + " passed"
                + (failed > 0 ? ", " + Words.grouped(failed) + " failed" : "")
                + (invalid > 0 ? ", " + Words.grouped(invalid) + " invalid" : "") + "; "
                + Phrases.count(checks, "expectation") + " checked";
    }
}
