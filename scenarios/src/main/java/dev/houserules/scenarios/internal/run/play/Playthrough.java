package dev.houserules.scenarios.internal.run.play;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;

/** What happened when a plan was played. It is immutable, and knows nothing of what the file expected. */
public interface Playthrough {
    /** Every fact, under the keys that {@code expect} and the JSON report use. */
    Fact<?> facts();

    /** What deserves a look but fails nothing. */
    default List<Fault> warnings() {
        return List.of();
    }

    /** Whether its page is for people who never see the file, as a league's standings are. */
    default boolean isHandout() {
        return false;
    }

    /** Adds what happened to a page, once for every format of report. */
    void describe(Page page);
}
