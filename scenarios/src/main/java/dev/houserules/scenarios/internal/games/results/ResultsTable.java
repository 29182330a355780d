package dev.houserules.scenarios.internal.games.results;

import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.CsvReader;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rows of a table as games. */
final class ResultsTable {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern BLANK = Pattern.compile("(?i)[-–—:?\\s]+|vs?\\.?|none");
    private static final Pattern DRAW = Pattern.compile("(?i)drawn?|tied?|=|remis|unentschieden|nul|empate");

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
        List<CsvRow> written =
                CsvReader.read(source, text -> entrants.find(text).isPresent() ? 1 : 0);
        for (CsvRow row : written) {
            boolean isOnlyWords = row.cells().values().stream()
                    .noneMatch(cell -> ResultColumns.holdsScore(cell)
                            || entrants.find(cell.text()).isPresent());
            // The headings are the widest row of words above the games.
            int widest = header.map(above -> above.cells().size()).orElse(1);
            if (isOnlyWords && row.cells().size() > widest && rows.isEmpty()) {
                header = Optional.of(row);
            } else if (!isOnlyWords || !isTitle(row, header, entrants)) {
                withoutBlanks(header.map(row::under).orElse(row), entrants).ifPresent(rows::add);
            }
        }
        if (rows.isEmpty()) {
            if (header.isEmpty() && !written.isEmpty()) {
                faults.add(
                        written.get(0).first(),
                        Fault.BAD_VALUE,
                        "this table has only one column; separate the names and scores with commas, semicolons or tabs");
            }
            return List.of();
        }
        return ResultColumns.of(header, rows, entrants, faults)
                .map(columns -> new ResultsTable(columns, entrants, faults))
                .map(table ->
                        rows.stream().flatMap(row -> table.game(row).stream()).toList())
                .orElse(List.of());
    }

    /** A title such as "Round 2", or the headings again. A game written with another separator is neither. */
    private static boolean isTitle(CsvRow row, Optional<CsvRow> header, Names entrants) {
        return row.cells().size() == 1
                ? SEPARATOR
                        .splitAsStream(row.first().text())
                        .noneMatch(part -> entrants.find(part.strip()).isPresent())
                : header.filter(first -> first.shown().equals(row.shown())).isPresent();
    }

    /** The row without the cells that only hold a place, unless nothing else is in it. */
    private static Optional<CsvRow> withoutBlanks(CsvRow row, Names entrants) {
        NavigableMap<Integer, CsvCell> cells = new TreeMap<>(row.cells());
        cells.values()
                .removeIf(cell -> BLANK.matcher(cell.text()).matches()
                        && entrants.find(cell.text()).isEmpty());
        return cells.isEmpty() ? Optional.empty() : Optional.of(new CsvRow(row.number(), cells));
    }

    private Optional<Entry> game(CsvRow row) {
        List<CsvCell> names = cells(row, columns.sides());
        if (names.size() < 2) {
            return faults.refuse(row.first(), Fault.BAD_VALUE, "a result needs two names; this row has " + row.shown());
        }
        Optional<List<String>> sides = Entry.sides(names.get(0), names.get(1), entrants, faults);
        Optional<List<Integer>> scores = scores(row);
        Optional<CsvCell> verdict = columns.winner().flatMap(row::cell);
        if (sides.isEmpty() || scores.isEmpty() || (scores.get().isEmpty() && verdict.isEmpty())) {
            return Optional.empty();
        }
        Optional<Node.Scalar> winner = verdict.filter(cell -> !saysDraw(cell)).map(cell -> cell);
        if (verdict.isPresent() && winner.isEmpty() && Set.copyOf(scores.get()).size() > 1) {
            return faults.refuse(
                    verdict.get(),
                    Fault.BAD_VALUE,
                    verdict.get().shown() + " means a draw, but the scores are not equal");
        }
        return Entry.Game.of(names.get(0), sides.get(), scores.get(), winner, entrants, faults);
    }

    private boolean saysDraw(CsvCell cell) {
        return DRAW.matcher(cell.text()).matches() && entrants.find(cell.text()).isEmpty();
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
                .flatMap(cell -> Entry.SCORE.read(cell, "score", faults).stream())
                .toList();
        return scores.size() == written.size() ? Optional.of(scores) : Optional.empty();
    }

    private static List<CsvCell> cells(CsvRow row, List<Integer> wanted) {
        return wanted.stream().flatMap(column -> row.cell(column).stream()).toList();
    }
}
