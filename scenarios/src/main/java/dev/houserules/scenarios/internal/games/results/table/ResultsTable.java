package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.CsvReader;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table that a scenario takes its results from. */
public final class ResultsTable {
    public static final Key<Fields> KEY = Key.of(
            "results-from",
            TableFile.reader("`results-from`", ColumnKeys.COLUMNS),
            "A table with a game in each row: a file's name, or `file`, `sheet`, `columns` and `where`. Its rows come before `results`.");

    /** A file, or one sheet of it. */
    private record Part(SourceText source, Headings headings, Map<Integer, String> meanings, List<ResultRow> rows) {}

    private final String name;
    private final List<Part> parts;

    private ResultsTable(TableFile file, List<Part> parts) {
        this.name = file.name().text();
        this.parts = parts;
    }

    /**
     * Empty if the scenario names no table, or the table is refused.
     *
     * @param isEntrant helps to find the sides; false for everything if the scenario lists no entrants
     * @param hasLegs whether a row may be one of two legs, whose winner need not have the higher score
     */
    public static Optional<ResultsTable> read(
            Fields scenario, Predicate<String> isEntrant, boolean hasLegs, ReadContext reading) {
        return scenario.get(KEY)
                .flatMap(keys -> TableFile.of(keys).flatMap(file -> {
                    List<Part> parts = file.open(reading).stream()
                            .flatMap(
                                    source -> read(
                                            source,
                                            file,
                                            keys.get(ColumnKeys.COLUMNS),
                                            isEntrant,
                                            hasLegs,
                                            reading.faults())
                                            .stream())
                            .toList();
                    return parts.isEmpty() ? Optional.empty() : Optional.of(new ResultsTable(file, parts));
                }));
    }

    private static Optional<Part> read(
            SourceText source,
            TableFile file,
            Optional<Fields> columns,
            Predicate<String> isEntrant,
            boolean hasLegs,
            Faults faults) {
        Predicate<String> isNamedHeading = Headings.isAmong(Stream.concat(
                        file.columns().stream(), columns.stream().flatMap(keys -> ColumnKeys.names(keys).stream()))
                .toList());
        List<CsvRow> written =
                CsvReader.read(source, text -> isEntrant.test(text) || isNamedHeading.test(text) ? 1 : 0);
        TableBody whole = TableBody.of(written, isNamedHeading, isEntrant);
        Headings headings = whole.headings();
        if (written.isEmpty()) {
            if (!file.where().isEmpty()) {
                return faults.refuse(
                        file.name(), Fault.BAD_VALUE, file.name().shown() + " is empty, so `where` keeps no rows");
            }
            faults.warn(file.name(), file.name().shown() + " is empty, so it gives no results");
            return Optional.of(new Part(source, headings, Map.of(), List.of()));
        }
        if (whole.rows().isEmpty() && headings.header().isEmpty()) {
            return faults.refuse(
                    written.get(0).first(),
                    Fault.BAD_VALUE,
                    "this table has only one column; separate the names and scores with commas, semicolons or tabs");
        }
        Optional<Map<Key<?>, List<Integer>>> named =
                columns.isPresent() ? ColumnKeys.find(columns.get(), headings, faults) : Optional.of(Map.of());
        Optional<List<CsvRow>> kept = file.keep(whole.rows(), headings, faults);
        if (named.isEmpty() || kept.isEmpty()) {
            return Optional.empty();
        }
        if (kept.get().isEmpty()) {
            return Optional.of(new Part(source, headings, Map.of(), List.of()));
        }
        TableBody body = new TableBody(headings, kept.get());
        return new ColumnFinder(body, named.get(), isEntrant, faults)
                .find()
                .map(found -> named.get().containsKey(ColumnKeys.SCORES)
                        ? found
                        : withDoubtSettled(found, body, isEntrant, faults))
                .map(found -> {
                    RowReader reader = new RowReader(found, isEntrant, hasLegs, faults);
                    return new Part(
                            source,
                            headings,
                            found.meanings(),
                            body.rows().stream()
                                    .flatMap(row -> reader.read(row).stream())
                                    .toList());
                });
    }

    /** Numbers whose headings do not say that they are scores count as scores, unless a winner says otherwise. */
    private static ResultColumns withDoubtSettled(
            ResultColumns columns, TableBody body, Predicate<String> isEntrant, Faults faults) {
        if (columns.scores().stream().noneMatch(Column::isDoubtful)) {
            return columns;
        }
        List<CsvCell> headings = columns.scores().stream()
                .flatMap(column -> body.headings().header().flatMap(row -> row.cell(column.index())).stream())
                .toList();
        String numbers =
                "the numbers under " + headings.stream().map(Node::shown).collect(Collectors.joining(" and "));
        Optional<CsvRow> against = body.rows().stream()
                .filter(new RowReader(columns, isEntrant, false, new Faults())::contradictsScores)
                .findFirst();
        if (against.isPresent()) {
            faults.warn(
                    headings.get(0),
                    numbers + " are not read as scores, since the result in row "
                            + against.get().number() + " contradicts them");
            return columns.withoutScores();
        }
        faults.warn(
                headings.get(0),
                numbers
                        + " are taken for the scores, though the headings do not say so; if they are, write `results-from` with a `file` and columns: {scores: "
                        + YamlWriter.inline(columns.scores().stream()
                                .map(column -> body.headings().nameOf(column.index()))
                                .toList())
                        + "}");
        return columns;
    }

    /** In the order of the file. */
    public List<ResultRow> rows() {
        return parts.stream().flatMap(part -> part.rows.stream()).toList();
    }

    /** Shows how each column was read, if the page has room for everything. */
    public void describe(Page page) {
        if (page.isUnlimited()) {
            parts.stream().filter(part -> !part.meanings.isEmpty()).forEach(part -> describe(part, page));
        }
    }

    private void describe(Part part, Page page) {
        Headings headings = part.headings;
        page.heading("Columns of " + name
                + part.source.sheet().map(sheet -> ", sheet " + sheet).orElse(""));
        page.paragraph(headings.header()
                .map(row -> "The header is in row " + row.number() + ".")
                .orElse("There is no header."));
        page.add(Table.of(
                IntStream.range(0, headings.width()).boxed().toList(),
                column -> List.of(
                        column + 1,
                        headings.text(column).orElse(""),
                        part.meanings.getOrDefault(column, "passed over")),
                "Column",
                "Heading",
                "Read as"));
    }
}
