package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is written in the place of a game's score.
 *
 * @param pins the score alone, if the cell gives one. Whoever reads it refuses what is not a number.
 */
public record ScoreCell(CsvCell cell, Kind kind, Optional<Node.Scalar> pins) {
    public enum Kind {
        BOWLED,
        NOT_BOWLED,
        BLIND,
        VACANT
    }

    private static final Pattern NOTHING = Pattern.compile("(?i)[-–—]{1,3}|dn[pb]|#?n/?a|nan|null|abs\\.?|absent");
    private static final Pattern MARKED = Pattern.compile(
            "(?i)(\\d{1,3})? ?\\(?(?:(a|b|abs|absent|bl|blind)|v|vac|vacant|vacancy)\\)?[ :]?\\(?(\\d{1,3})?\\)?");

    public static ScoreCell of(CsvCell cell) {
        Optional<BigDecimal> number = number(cell);
        if (number.isPresent()
                ? number.get().signum() == 0
                : saysNothing(cell) || MatchNote.in(cell, true).isPresent()) {
            return new ScoreCell(cell, Kind.NOT_BOWLED, Optional.empty());
        }
        Matcher marked = MARKED.matcher(cell.text());
        if (number.isEmpty() && marked.matches() && (marked.group(1) == null || marked.group(3) == null)) {
            return new ScoreCell(
                    cell,
                    marked.group(2) != null ? Kind.BLIND : Kind.VACANT,
                    Optional.ofNullable(marked.group(marked.group(1) != null ? 1 : 3))
                            .map(cell::with));
        }
        return new ScoreCell(cell, Kind.BOWLED, Optional.of(cell));
    }

    /** Whether a cell is one of the usual ways to write that there is no value. */
    public static boolean saysNothing(Node.Scalar cell) {
        return NOTHING.matcher(cell.text()).matches();
    }

    public static Optional<BigDecimal> number(Node.Scalar cell) {
        return ValueReaders.decimal(cell.text());
    }

    /** The cell's whole number, if it holds one of a size that a table of scores could. */
    public static Optional<Integer> whole(Node.Scalar cell) {
        return number(cell)
                .filter(number -> number.stripTrailingZeros().scale() <= 0
                        && number.abs().compareTo(BigDecimal.valueOf(1_000_000)) < 0)
                .map(BigDecimal::intValue);
    }

    /** The pins, or 0 if there are none. */
    int count() {
        return pins.flatMap(ScoreCell::whole).orElse(0);
    }

    public boolean isZero() {
        return kind == Kind.NOT_BOWLED && number(cell).isPresent();
    }

    public ScoreCell asBlind() {
        return kind == Kind.BOWLED ? new ScoreCell(cell, Kind.BLIND, pins) : this;
    }
}
