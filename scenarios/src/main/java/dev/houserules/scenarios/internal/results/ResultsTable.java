package dev.houserules.scenarios.internal.results;

import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvReader;
import dev.houserules.scenarios.internal.read.CsvRow;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/** Reads the rows of a table as games. */
final class ResultsTable {
    private static final ValueReader<Integer> SCORE = ValueReaders.whole(-Entry.MOST_SCORE, Entry.MOST_SCORE);

    private final ResultColumns columns;
    private final Names entrants;
    private final Faults faults;

    private ResultsTable(ResultColumns columns, Names entrants, Faults faults) {
        this.columns = columns;
        this.entrants = entrants;
        this.faults = faults;
    }

    static List<Entry> read(SourceText source, Names entrants, Faults faults) {
        Optional<CsvRow> header = Optional.empty();
        List<CsvRow> rows = new ArrayList<>();
        for (CsvRow row : CsvReader.read(source, text -> entrants.find(text).isPresent() ? 1 : 0)) {
            boolean isOnlyWords = row.cells().values().stream()
                    .noneMatch(cell -> ResultColumns.holdsScore(cell)
                            || entrants.find(cell.text()).isPresent());
            if (isOnlyWords && row.cells().size() > 1 && rows.isEmpty()) {
                header = Optional.of(row);
            } else if (!isOnlyWords || !isTitle(row, header)) {
                rows.add(header.map(row::under).orElse(row));
            }
        }
        if (rows.isEmpty()) {
            return List.of();
        }
        return ResultColumns.of(header, rows, entrants, faults)
                .map(columns -> new ResultsTable(columns, entrants, faults))
                .map(table ->
                        rows.stream().flatMap(row -> table.game(row).stream()).toList())
                .orElse(List.of());
    }

    /** A title such as "Round 2", or the headings again. */
    private static boolean isTitle(CsvRow row, Optional<CsvRow> header) {
        return row.cells().size() == 1
                || header.filter(first -> first.shown().equals(row.shown())).isPresent();
    }

    private Optional<Entry> game(CsvRow row) {
        List<CsvCell> names = cells(row, columns.sides());
        if (names.size() < 2) {
            return faults.refuse(row.first(), Fault.BAD_VALUE, "a result needs two names; this row has " + row.shown());
        }
        Optional<List<String>> sides = Entry.sides(names.get(0), names.get(1), entrants, faults);
        Optional<List<Integer>> scores = scores(row);
        // Such a column says "draw", or nothing, where the scores are equal and stand.
        Optional<Node.Scalar> winner = columns.winner()
                .flatMap(row::cell)
                .filter(cell -> entrants.find(cell.text()).isPresent() || !ResultColumns.saysDraw(cell))
                .map(cell -> cell);
        boolean isStillToPlay = scores.filter(List::isEmpty).isPresent() && winner.isEmpty();
        return sides.isEmpty() || scores.isEmpty() || isStillToPlay
                ? Optional.empty()
                : Entry.Game.of(names.get(0), sides.get(), scores.get(), winner, entrants, faults);
    }

    /** Two scores or none; empty after a fault. */
    private Optional<List<Integer>> scores(CsvRow row) {
        List<? extends Node.Scalar> written = cells(row, columns.scores());
        if (written.size() == 1) {
            Node.Scalar cell = written.get(0);
            Matcher both = ResultColumns.BOTH_SCORES.matcher(cell.text());
            if (columns.scores().size() == 2 || !both.matches()) {
                return faults.refuse(
                        cell,
                        Fault.BAD_VALUE,
                        "a result needs two scores" + (columns.scores().size() == 1 ? ", as in 2-1" : "")
                                + "; this row has only " + cell.shown());
            }
            written = List.of(cell.with(both.group(1)), cell.with(both.group(2)));
        }
        List<Integer> scores = written.stream()
                .flatMap(cell -> SCORE.read(cell, "score", faults).stream())
                .toList();
        return scores.size() == written.size() ? Optional.of(scores) : Optional.empty();
    }

    private static List<CsvCell> cells(CsvRow row, List<Integer> wanted) {
        return wanted.stream().flatMap(column -> row.cell(column).stream()).toList();
    }
}
