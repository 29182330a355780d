package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import java.util.List;
import java.util.Map;

/** What many plays of a scenario showed, such as how many seeds failed. A report gives it after the one play that it shows. */
public interface Answer {
    /** The answer in a sentence, for reports that give a scenario one line. */
    String summary();

    /** Keys that join the scenario's own in the JSON report. */
    Map<String, Object> json();

    /** Tells the answer together with the play. */
    default void describe(Page page, Playthrough result) {
        result.describe(page);
        page.paragraph(summary());
    }

    /** The plays that each count as a scenario of their own, as the rows of a sweep do. */
    default List<ReportEntry> rows() {
        return List.of();
    }
}
