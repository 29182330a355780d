package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Tells from a column's cells whether it is what its heading suggests. */
public record ColumnContents(List<CsvRow> rows) {
    /** A column that counts series starts low, far below any real series. */
    private static final int HIGHEST_FIRST_SERIES_NUMBER = 40;

    Stream<CsvCell> cells(int column) {
        return rows.stream()
                .flatMap(row -> row.cell(column).stream())
                .filter(cell ->
                        !ScoreCell.saysNothing(cell) && MatchNote.in(cell, true).isEmpty());
    }

    boolean holdsOnlyWholeNumbers(int column) {
        return cells(column)
                .allMatch(cell ->
                        ScoreCell.whole(cell).filter(number -> number >= 0).isPresent());
    }

    /** Whether some cell has a strike or a spare, which no score has. */
    boolean holdsMarks(int column) {
        return cells(column).anyMatch(cell -> cell.text().matches("(?i)x+|[x\\d-]*/[x\\d-]?"));
    }

    boolean holdsOnlyWords(int column) {
        return cells(column).findAny().isPresent()
                && cells(column).allMatch(cell -> ScoreCell.number(cell).isEmpty());
    }

    /** Whether a column holds words that another lacks, as surnames do beside first names but not beside full names. */
    boolean addsWordsTo(int column, int other) {
        return holdsOnlyWords(column)
                && rows.stream()
                        .anyMatch(row -> row.cell(column)
                                .flatMap(words -> row.cell(other)
                                        .filter(cell -> !cell.text().contains(words.text())))
                                .isPresent());
    }

    boolean holdsSeriesNumbers(int column, List<Integer> games) {
        return inEveryRow(column, games, (series, scores) -> series < scores.bowled())
                && cells(column)
                        .flatMap(cell -> ScoreCell.whole(cell).stream())
                        .anyMatch(number -> number > 0 && number <= HIGHEST_FIRST_SERIES_NUMBER);
    }

    boolean exceedsTheGames(int column, List<Integer> games) {
        return inEveryRow(column, games, (series, scores) -> series > scores.written());
    }

    boolean isSumOf(int column, List<Integer> parts) {
        return inEveryRow(column, parts, (sum, scores) -> scores.addUpTo(sum));
    }

    /** Whether frames hold their scores or running totals, as the score beside them shows, rather than balls. */
    boolean framesHoldScores(List<Integer> frames, int score) {
        return frames.stream().allMatch(this::holdsOnlyWholeNumbers)
                && (isSumOf(score, frames) || isSumOf(score, frames.subList(frames.size() - 1, frames.size())));
    }

    /** The numbers along each row, or no rows if a cell holds anything else. */
    List<List<Integer>> numbersByRow(List<Integer> columns) {
        if (!columns.stream().allMatch(this::holdsOnlyWholeNumbers)) {
            return List.of();
        }
        return rows.stream()
                .map(row -> columns.stream()
                        .flatMap(column -> row.cell(column).flatMap(ScoreCell::whole).stream())
                        .toList())
                .toList();
    }

    /** Whether a spreadsheet worked these averages out from each row's own games. */
    boolean holdsRowMeans(int column, List<Integer> games) {
        return cells(column)
                        .anyMatch(cell -> isFormulaError(cell)
                                || (ScoreCell.number(cell).isPresent()
                                        && ScoreCell.whole(cell).isEmpty()))
                && rows.stream()
                        .allMatch(row -> row.cell(column)
                                .filter(cell -> !isFormulaError(cell) && !ScoreCell.saysNothing(cell))
                                .map(cell -> ScoreCell.number(cell)
                                        .filter(RowScores.of(row, games)::haveMean)
                                        .isPresent())
                                .orElse(true));
    }

    private static boolean isFormulaError(CsvCell cell) {
        return cell.text().toUpperCase(Locale.ROOT).startsWith("#DIV/0");
    }

    /** Tests each row that has both games and a number above 0 in the column. There must be one. */
    private boolean inEveryRow(int column, List<Integer> games, BiPredicate<Integer, RowScores> test) {
        boolean found = false;
        for (CsvRow row : rows) {
            int number = row.cell(column).flatMap(ScoreCell::whole).orElse(0);
            RowScores scores = RowScores.of(row, games);
            if (number > 0 && scores.bowled() > 0 && !scores.hasUnwrittenScore()) {
                if (!test.test(number, scores)) {
                    return false;
                }
                found = true;
            }
        }
        return found;
    }
}
