package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.table.CsvRow;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The scores in one row, and how the row's series and average compare with them. */
public record RowScores(List<ScoreCell> scores) {
    public static RowScores of(CsvRow row, Collection<Integer> columns) {
        return new RowScores(columns.stream()
                .flatMap(column -> row.cell(column).stream())
                .map(ScoreCell::of)
                .toList());
    }

    /** The pins that were really bowled. */
    public long bowled() {
        return real().mapToLong(ScoreCell::count).sum();
    }

    /** The pins with those of blinds and vacancies. */
    public long written() {
        return scores.stream().mapToLong(ScoreCell::count).sum();
    }

    /** Sheets differ on whether a series includes blinds, and a blind's score may not be written at all. */
    public boolean addUpTo(long series) {
        return series == bowled() || series == written() || (series > written() && hasUnwrittenScore());
    }

    boolean hasUnwrittenScore() {
        return scores.stream()
                .anyMatch(score -> score.kind() != ScoreCell.Kind.NOT_BOWLED
                        && score.pins().isEmpty());
    }

    /** Whether a number is the mean of the games, to as many decimals as it shows. A formula may have counted zeros. */
    boolean haveMean(BigDecimal average) {
        long games = real().count();
        return isMean(average, games)
                || isMean(
                        average,
                        games + scores.stream().filter(ScoreCell::isZero).count());
    }

    private boolean isMean(BigDecimal average, long games) {
        double lastDigit = Math.pow(10, -Math.min(6, Math.max(0, average.scale())));
        return Math.abs(average.doubleValue() - (games == 0 ? 0 : (double) bowled() / games)) < lastDigit;
    }

    private Stream<ScoreCell> real() {
        return scores.stream().filter(score -> score.kind() == ScoreCell.Kind.BOWLED);
    }

    /** A score that is not a whole number has a fault of its own, and no sum. */
    public boolean areReadable() {
        return real().allMatch(score -> ScoreCell.whole(score.cell()).isPresent());
    }
}
