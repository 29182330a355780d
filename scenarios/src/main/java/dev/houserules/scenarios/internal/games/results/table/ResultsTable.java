package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The table that a scenario takes its results from. */
public record ResultsTable(List<ResultRow> rows) {
    public static final Key<Node.Scalar> KEY = Key.of(
            "results-from",
            ValueReaders.TEXT,
            "A table of two names and two scores a row. Its rows come before `results`.");

    public static Optional<ResultsTable> read(Fields scenario, Predicate<String> isEntrant, ReadContext reading) {
        return scenario.get(KEY)
                .flatMap(reading::open)
                .map(source -> new ResultsTable(RowReader.read(source, isEntrant, reading.faults())));
    }

    public void describe(Page page) {
        if (page.isUnlimited()) {
            page.paragraph("The table has " + Phrases.count(rows.size(), "row") + ".");
        }
    }
}
