package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.brackets.Outcome;
import dev.houserules.scenarios.internal.form.ValueReaders;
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
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rows of a table as games. */
final class RowReader {
    private static final Pattern SEPARATOR = Pattern.compile("[,;\t|]");
    private static final Pattern BLANK = Pattern.compile("(?i)[-–—:?\\s]+|vs?\\.?|none");
    private static final Pattern DRAW = Pattern.compile("(?i)drawn?|tied?|=|remis|unentschieden|nul|empate");

    private final ResultColumns columns;
    private final Predicate<String> isEntrant;
    private final Faults faults;

    private RowReader(ResultColumns columns, Predicate<String> isEntrant, Faults faults) {
        this.columns = columns;
        this.isEntrant = isEntrant;
        this.faults = faults;
    }

    static List<ResultRow> read(SourceText source, Predicate<String> isEntrant, Faults faults) {
        Optional<CsvRow> header = Optional.empty();
        List<CsvRow> rows = new ArrayList<>();
        List<CsvRow> written = CsvReader.read(source, text -> isEntrant.test(text) ? 1 : 0);
        for (CsvRow row : written) {
            boolean isOnlyWords = row.cells().values().stream()
                    .noneMatch(cell -> ResultColumns.holdsScore(cell) || isEntrant.test(cell.text()));
            // The headings are the widest row of words above the games.
            int widest = header.map(above -> above.cells().size()).orElse(1);
            if (isOnlyWords && row.cells().size() > widest && rows.isEmpty()) {
                header = Optional.of(row);
            } else if (!isOnlyWords || !isTitle(row, header, isEntrant)) {
                withoutBlanks(header.map(row::under).orElse(row), isEntrant).ifPresent(rows::add);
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
        return ResultColumns.of(header, rows, isEntrant, faults)
                .map(columns -> new RowReader(columns, isEntrant, faults))
                .map(table ->
                        rows.stream().flatMap(row -> table.game(row).stream()).toList())
                .orElse(List.of());
    }

    /** A title such as "Round 2", or the headings again. A game written with another separator is neither. */
    private static boolean isTitle(CsvRow row, Optional<CsvRow> header, Predicate<String> isEntrant) {
        return row.cells().size() == 1
                ? SEPARATOR.splitAsStream(row.first().text()).noneMatch(part -> isEntrant.test(part.strip()))
                : header.filter(first -> first.shown().equals(row.shown())).isPresent();
    }

    /** The row without the cells that only hold a place, unless nothing else is in it. */
    private static Optional<CsvRow> withoutBlanks(CsvRow row, Predicate<String> isEntrant) {
        NavigableMap<Integer, CsvCell> cells = new TreeMap<>(row.cells());
        cells.values().removeIf(cell -> BLANK.matcher(cell.text()).matches() && !isEntrant.test(cell.text()));
        return cells.isEmpty() ? Optional.empty() : Optional.of(new CsvRow(row.number(), cells));
    }

    private Optional<ResultRow> game(CsvRow row) {
        List<CsvCell> names = cells(row, columns.sides());
        if (names.size() < 2) {
            return faults.refuse(row.first(), Fault.BAD_VALUE, "a result needs two names; this row has " + row.shown());
        }
        Optional<List<Integer>> scores = scores(row);
        Optional<CsvCell> verdict = columns.winner().flatMap(row::cell);
        if (scores.isEmpty()) {
            return Optional.empty();
        }
        Optional<Node.Scalar> winner = verdict.filter(cell -> !saysDraw(cell)).map(cell -> cell);
        if (verdict.isPresent() && winner.isEmpty() && Set.copyOf(scores.get()).size() > 1) {
            return faults.refuse(
                    verdict.get(),
                    Fault.BAD_VALUE,
                    verdict.get().shown() + " means a draw, but the scores are not equal");
        }
        List<Integer> both = scores.get();
        Outcome.Verdict won = both.isEmpty()
                ? Outcome.Verdict.DRAW
                : Outcome.ofScores(both.get(0), both.get(1)).verdict();
        if (winner.isPresent()) {
            int side = names.stream()
                    .map(CsvCell::text)
                    .toList()
                    .indexOf(winner.get().text());
            Outcome.Verdict named = side == 0 ? Outcome.Verdict.FIRST : Outcome.Verdict.SECOND;
            if (side < 0 || (won != named && won != Outcome.Verdict.DRAW)) {
                return faults.refuse(
                        winner.get(),
                        Fault.BAD_VALUE,
                        winner.get().shown() + (side < 0 ? " is not one of the sides" : " has the lower score"));
            }
            won = named;
        }
        return Optional.of(new ResultRow(
                names.get(0),
                names.get(0),
                names.get(1),
                Optional.empty(),
                Optional.empty(),
                both.isEmpty() && verdict.isEmpty()
                        ? new ResultRow.Unplayed()
                        : new ResultRow.Played(both, won, Optional.empty())));
    }

    private boolean saysDraw(CsvCell cell) {
        return DRAW.matcher(cell.text()).matches() && !isEntrant.test(cell.text());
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
                .flatMap(cell -> ValueReaders.whole(-1_000_000_000, 1_000_000_000).read(cell, "score", faults).stream())
                .toList();
        return scores.size() == written.size() ? Optional.of(scores) : Optional.empty();
    }

    private static List<CsvCell> cells(CsvRow row, List<Integer> wanted) {
        return wanted.stream().flatMap(column -> row.cell(column).stream()).toList();
    }
}
