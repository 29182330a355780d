package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Outcome.Verdict;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.results.table.ResultRow.Forfeit;
import dev.houserules.scenarios.internal.games.results.table.ResultRow.Played;
import dev.houserules.scenarios.internal.games.results.table.ResultRow.Result;
import dev.houserules.scenarios.internal.games.results.table.ResultRow.Unplayed;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;

/** Reads each row of a table whose columns are known. */
final class RowReader {
    private static final ValueReader<Integer> SCORE = ValueReaders.whole(-1_000_000_000, 1_000_000_000);

    private final ResultColumns columns;
    private final Predicate<String> isEntrant;
    private final boolean hasLegs;
    private final Faults faults;
    private boolean hasPassedOverAScore;

    RowReader(ResultColumns columns, Predicate<String> isEntrant, boolean hasLegs, Faults faults) {
        this.hasLegs = hasLegs;
        this.columns = columns;
        this.isEntrant = isEntrant;
        this.faults = faults;
    }

    /** Empty after a fault. */
    Optional<ResultRow> read(CsvRow row) {
        List<CsvCell> names = names(row);
        if (names.size() < 2) {
            return faults.refuse(row.first(), Fault.BAD_VALUE, "a result needs two names; this row has " + row.shown());
        }
        return result(row, names)
                .map(result -> new ResultRow(
                        names.get(0),
                        names.get(0),
                        names.get(1),
                        cell(row, columns.round()).flatMap(Cells::round),
                        cell(row, columns.date()).map(CsvCell::text),
                        result));
    }

    /** Whether the row's winner has the lower score, or its draw has unequal ones. */
    boolean contradictsScores(CsvRow row) {
        List<CsvCell> names = names(row);
        return names.size() == 2
                && cell(row, columns.winner())
                                .flatMap(cell -> said(cell, names))
                                .orElse(null)
                        instanceof Played said
                && scored(row, names, new Faults()).orElse(null) instanceof Played scored
                && contradicts(said, scored);
    }

    private static boolean contradicts(Played said, Played scored) {
        return scored.verdict() != Verdict.DRAW && scored.verdict() != said.verdict();
    }

    private Optional<Result> result(CsvRow row, List<CsvCell> names) {
        Optional<CsvCell> winner = cell(row, columns.winner());
        if (winner.isEmpty()) {
            List<CsvCell> scores = cells(row, columns.scores());
            if (isBye(names) && scores.size() == 1 && scores.get(0).text().equals("1")) {
                return Optional.of(new Unplayed());
            }
            if (isBye(names) && scores.size() == 1 && Cells.is(Cells.LESS_THAN_A_WIN, scores.get(0))) {
                return faults.refuse(
                        scores.get(0),
                        Fault.BAD_VALUE,
                        "a bye in a table is worth a win; " + ResultRow.FOR_A_LESSER_BYE);
            }
            return columns.isWinnerFirst()
                            && !scores.isEmpty()
                            && scores.stream().map(CsvCell::text).distinct().count() > 1
                    ? faults.refuse(
                            scores.get(0), Fault.BAD_VALUE, "this is the winner's score, but the row names no winner")
                    : scored(row, names, faults);
        }
        CsvCell cell = winner.get();
        Optional<Result> said = said(cell, names);
        if (said.isEmpty()) {
            return faults.refuse(
                    cell,
                    isEntrant.test(cell.text()) ? Fault.BAD_VALUE : Fault.UNKNOWN_NAME,
                    Cells.is(Cells.SCORE_AS_DATE, cell)
                            ? Cells.whyADate(cell)
                            : cell.shown() + " is not one of the sides, "
                                    + names.get(0).shown() + " and "
                                    + names.get(1).shown());
        }
        if (!(said.get() instanceof Played verdict)) {
            return said;
        }
        Optional<Result> scored = scoredBesideWinner(row, names);
        if (scored.orElse(null) instanceof Forfeit forfeit) {
            return forfeit.equals(new Forfeit(verdict.verdict() != Verdict.FIRST, verdict.verdict() != Verdict.SECOND))
                    ? scored
                    : faults.refuse(
                            cell, Fault.BAD_VALUE, cell.shown() + " does not agree with the forfeit in this row");
        }
        return scored.flatMap(result -> result instanceof Played game ? agreed(cell, verdict, game) : said);
    }

    /** A score that cannot be read is passed over, unless a spreadsheet has spoilt it. */
    private Optional<Result> scoredBesideWinner(CsvRow row, List<CsvCell> names) {
        List<CsvCell> written = cells(row, columns.scores());
        if (written.stream().anyMatch(cell -> Cells.is(Cells.SCORE_AS_DATE, cell))) {
            return scored(row, names, faults);
        }
        Faults unread = new Faults();
        Optional<Result> scored = scored(row, names, unread);
        if (scored.isEmpty() && !hasPassedOverAScore) {
            hasPassedOverAScore = true;
            Fault first = unread.errors().get(0);
            faults.warn(first.at(), first.text() + "; only the winner is read here, and in any other such row");
        }
        return scored.or(() -> Optional.of(new Unplayed()));
    }

    private Optional<Result> agreed(CsvCell winner, Played said, Played scored) {
        Verdict verdict = said.verdict();
        List<Integer> scores = scored.scores();
        if (columns.isWinnerFirst()
                && verdict == Verdict.SECOND
                && scored.verdict() != Verdict.SECOND
                && !scores.isEmpty()) {
            return Optional.of(new Played(List.of(scores.get(1), scores.get(0)), verdict, Optional.empty()));
        }
        if (hasLegs && verdict != Verdict.DRAW && !scores.isEmpty()) {
            // After two legs, the winner may have lost this game, or have won it and lost the shoot-out.
            return Optional.of(new Played(scores, verdict, scored.shootOut().or(() -> Optional.of(verdict))));
        }
        if (contradicts(said, scored)) {
            return faults.refuse(
                    winner,
                    Fault.BAD_VALUE,
                    verdict == Verdict.DRAW
                            ? winner.shown() + " means a draw, but the scores are not equal"
                            : scores.isEmpty()
                                    ? winner.shown() + " does not agree with the result in this row"
                                    : "the winner " + winner.shown() + " has the lower score, "
                                            + Collections.min(scores) + " to " + Collections.max(scores)
                                            + "; scores go in the order of the sides");
        }
        if (verdict == Verdict.DRAW) {
            return Optional.of(scored);
        }
        return scored.shootOut().orElse(verdict) == verdict
                ? Optional.of(new Played(scores, verdict, Optional.empty()))
                : faults.refuse(winner, Fault.BAD_VALUE, "the winner " + winner.shown() + " lost the shoot-out");
    }

    /** What a cell says without scores: a name, a letter, a draw or a forfeit. Empty if it is none of them. */
    private Optional<Result> said(CsvCell cell, List<CsvCell> names) {
        String text = Words.composed(cell.text());
        for (int side = 0; side < 2; side++) {
            if (Words.composed(names.get(side).text()).equals(text)) {
                return wonBy(side);
            }
        }
        Matcher forfeit = Cells.FORFEIT.matcher(text);
        if (forfeit.matches() && text.chars().filter(mark -> mark == '+').count() < 2) {
            return Optional.of(
                    new Forfeit(!forfeit.group(1).equals("+"), !forfeit.group(2).equals("+")));
        }
        if (isEntrant.test(text)) {
            return Optional.empty();
        }
        if (Cells.is(Cells.DRAW, cell) || Cells.is(Cells.HALF_EACH, cell)) {
            return unscored(Verdict.DRAW);
        }
        return switch (text.toUpperCase(Locale.ROOT)) {
            case "D" -> unscored(Verdict.DRAW);
            case "H" -> wonBy(SideOrder.home(columns.sides()));
            case "A" -> wonBy(1 - SideOrder.home(columns.sides()));
            case "W" -> wonBy(SideOrder.own(columns.sides()));
            case "L" -> wonBy(1 - SideOrder.own(columns.sides()));
            default -> Optional.empty();
        };
    }

    /** What the columns of scores say, with extra time and the shoot-out. Empty after a fault. */
    private Optional<Result> scored(CsvRow row, List<CsvCell> names, Faults found) {
        List<CsvCell> written = cells(row, columns.scores());
        if (written.isEmpty()) {
            return Optional.of(new Unplayed());
        }
        if (written.size() == 2 && written.stream().allMatch(cell -> Cells.is(Cells.HALF, cell))) {
            return Optional.of(new Played(List.of(), Verdict.DRAW, shootOut(row)));
        }
        if (columns.scores().size() == 1 && !Cells.is(Cells.BOTH_SCORES, written.get(0))) {
            Optional<Result> said = said(written.get(0), names);
            if (said.isPresent()) {
                return said.map(result -> result instanceof Played game && game.verdict() == Verdict.DRAW
                        ? new Played(List.of(), Verdict.DRAW, shootOut(row))
                        : result);
            }
        }
        return numbers(written, columns.scores().size(), found)
                .flatMap(scores -> verdict(scores) != Verdict.DRAW
                        ? Optional.of(scores)
                        : cell(row, columns.extraTime())
                                .filter(cell -> Cells.is(Cells.BOTH_SCORES, cell))
                                .map(cell -> numbers(List.of(cell), 1, found))
                                .orElse(Optional.of(scores)))
                .map(scores -> new Played(
                        scores,
                        verdict(scores),
                        (hasLegs || verdict(scores) == Verdict.DRAW) ? shootOut(row) : Optional.empty()));
    }

    /** Who won it. A level one means that there was none. */
    private Optional<Verdict> shootOut(CsvRow row) {
        List<CsvCell> written = cells(row, columns.shootOut());
        boolean isRead = written.stream()
                .anyMatch(cell -> columns.shootOut().size() == 2
                        || Cells.is(Cells.BOTH_SCORES, cell)
                        || Cells.is(Cells.SCORE_AS_DATE, cell));
        return isRead
                ? numbers(written, columns.shootOut().size(), faults)
                        .map(RowReader::verdict)
                        .filter(verdict -> verdict != Verdict.DRAW)
                : Optional.empty();
    }

    /** Two scores, from a cell each or from one. Empty after a fault. */
    private static Optional<List<Integer>> numbers(List<CsvCell> cells, int columnCount, Faults found) {
        List<? extends Node.Scalar> written = cells;
        if (cells.size() == 1) {
            CsvCell cell = cells.get(0);
            Matcher both = Cells.BOTH_SCORES.matcher(cell.text());
            if (columnCount == 2 || !both.matches()) {
                return found.refuse(
                        cell,
                        Fault.BAD_VALUE,
                        Cells.is(Cells.SCORE_AS_DATE, cell) || Cells.is(Cells.WHOLE_DATE, cell)
                                ? Cells.whyADate(cell)
                                : "a result needs two scores" + (columnCount == 1 ? ", as in 2-1" : "")
                                        + "; this row has only " + cell.shown());
            }
            written = List.of(cell.with(both.group(1)), cell.with(both.group(2)));
        }
        List<Integer> scores = written.stream()
                .flatMap(cell -> (Cells.is(Cells.SCORE_AS_DATE, cell)
                                ? found.<Integer>refuse(cell, Fault.BAD_VALUE, Cells.whyADate(cell))
                                : SCORE.read(cell, "score", found))
                        .stream())
                .toList();
        return scores.size() == 2 ? Optional.of(scores) : Optional.empty();
    }

    private static Verdict verdict(List<Integer> scores) {
        return Outcome.ofScores(scores.get(0), scores.get(1)).verdict();
    }

    private static Optional<Result> wonBy(int side) {
        return unscored(side == 0 ? Verdict.FIRST : Verdict.SECOND);
    }

    private static Optional<Result> unscored(Verdict verdict) {
        return Optional.of(new Played(List.of(), verdict, Optional.empty()));
    }

    private boolean isBye(List<CsvCell> names) {
        return names.stream().anyMatch(name -> name.text().equalsIgnoreCase("bye") && !isEntrant.test(name.text()));
    }

    private List<CsvCell> names(CsvRow row) {
        return columns.sides().stream()
                .flatMap(column -> row.cell(column.index()).stream())
                .filter(cell -> !Cells.is(Cells.BLANK, cell) || isEntrant.test(cell.text()))
                .toList();
    }

    private List<CsvCell> cells(CsvRow row, List<Column> wanted) {
        return wanted.stream()
                .flatMap(column -> cell(row, Optional.of(column)).stream())
                .toList();
    }

    /** Empty if it only holds a place. */
    private Optional<CsvCell> cell(CsvRow row, Optional<Column> column) {
        return column.flatMap(found -> row.cell(found.index()))
                .filter(cell -> !Cells.saysNothing(cell)
                        || (column.equals(columns.winner())
                                && names(row).stream()
                                        .anyMatch(name -> name.text().equals(cell.text()))));
    }
}
