package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the text of a cell can say. */
final class Cells {
    static final Pattern BOTH_SCORES = Pattern.compile("(\\d+)\\s*[-–—:]\\s*(\\d+)");
    static final Pattern HALF = Pattern.compile("1/2|½|0?[.,]5");
    static final Pattern LESS_THAN_A_WIN = Pattern.compile("0|" + HALF);
    static final Pattern HALF_EACH = Pattern.compile("(" + HALF + ")\\s*[-–—:]\\s*(" + HALF + ")");
    /** A minus marks a side that forfeited. */
    static final Pattern FORFEIT = Pattern.compile("([-–+])\\s*[/:]\\s*([-–+])");

    static final Pattern DRAW = Pattern.compile("(?i)drawn?|tied?|=|remis|unentschieden|nul|empate");
    static final Pattern LETTER = Pattern.compile("(?i)[HDAWL]");
    /** Only holds a place. */
    static final Pattern BLANK = Pattern.compile("(?i)[-–—:?\\s]+|vs?\\.?|none");
    /** Unlike a blank, this could be a name. */
    static final Pattern NOT_YET = Pattern.compile("(?i)N/?A|\\*");
    /** Such as 18:30 or 01-03. */
    static final Pattern TIME_OR_DATE = Pattern.compile("([01]?\\d|2[0-3]):[0-5]\\d|0\\d.*|.*\\D0\\d");

    private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
    /** What a spreadsheet makes of 2-1 or 1-0. */
    static final Pattern SCORE_AS_DATE = Pattern.compile("(?i)\\d\\d?[-. ]{1,2}" + MONTH + "|" + MONTH + "[- ]\\d\\d?");

    /** The same with a year, as in 02/01/2026. Only in a column of scores is that a spoilt score. */
    static final Pattern WHOLE_DATE = Pattern.compile("\\d\\d?([/.])\\d\\d?\\1\\d{2,4}|\\d{4}-\\d\\d-\\d\\d");

    private static final String ROUND_WORD = "(?:round|rd|r|week|matchday|spieltag|runde|journée|jornada)";
    /** Chess writes the board after the round, as in 3.1. */
    private static final Pattern ROUND = Pattern.compile(
            "(?iu)(?:" + ROUND_WORD + "\\.? ?)?0*([1-9]\\d{0,5})(?:\\.\\d*|st|nd|rd|th)?(?: " + ROUND_WORD + ")?");

    private Cells() {}

    static boolean is(Pattern pattern, Node.Scalar cell) {
        return pattern.matcher(cell.text()).matches();
    }

    static boolean isNumber(Node.Scalar cell) {
        return ValueReaders.decimal(cell.text()).isPresent();
    }

    /** Whether one cell has the scores of both sides, or marks in their place. */
    static boolean isPair(Node.Scalar cell) {
        return is(BOTH_SCORES, cell) || is(HALF_EACH, cell) || is(FORFEIT, cell);
    }

    static boolean holdsScore(Node.Scalar cell) {
        return isNumber(cell) || isPair(cell);
    }

    static boolean saysNothing(Node.Scalar cell) {
        return is(BLANK, cell) || is(NOT_YET, cell);
    }

    static Optional<Integer> round(Node.Scalar cell) {
        Matcher round = ROUND.matcher(cell.text());
        return round.matches() ? Optional.of(Integer.valueOf(round.group(1))) : Optional.empty();
    }

    static String whyADate(Node.Scalar cell) {
        return cell.shown() + " is not a score: a spreadsheet has turned a score such as 2-1 into a date;"
                + " format the column as text, and type its scores again";
    }
}
