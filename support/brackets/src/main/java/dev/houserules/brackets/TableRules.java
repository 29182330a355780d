package dev.houserules.brackets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How matches become a table: the points for each result, and the tiebreaks. Immutable.
 *
 * <pre>{@code
 * TableRules football = TableRules.USUAL.withPoints(3, 1, 0).withTiebreaks(List.of(TieRule.DIFFERENCE, TieRule.SCORED));
 * }</pre>
 *
 * @see FixtureList
 * @see Swiss
 * @see TournamentFormat#withTable
 */
public final class TableRules {
    /** Points of 1, 0.5 and 0, and then head to head. */
    public static final TableRules USUAL =
            new TableRules(MatchPoints.USUAL, 0, MatchPoints.USUAL, List.of(TieRule.HEAD_TO_HEAD));

    /** The same points, and then Buchholz and Sonneborn-Berger. */
    public static final TableRules SWISS = USUAL.withTiebreaks(List.of(TieRule.BUCHHOLZ, TieRule.SONNEBORN_BERGER));

    final MatchPoints points;
    final MatchPoints narrowPoints;
    private final int narrowBy;
    private final List<TieRule> tiebreaks;

    private TableRules(MatchPoints points, int narrowBy, MatchPoints narrowPoints, List<TieRule> tiebreaks) {
        this.points = points;
        this.narrowBy = narrowBy;
        this.narrowPoints =
                narrowBy == 0 ? points : new MatchPoints(narrowPoints.win(), points.draw(), narrowPoints.loss());
        this.tiebreaks = tiebreaks;
    }

    /** Reads the words that {@link #toString} gives. Every later release reads them too, so they can be stored. */
    public static TableRules parse(String words) {
        return TableText.parse(words);
    }

    /** Sets the points for a match. Each has at most three decimals, and is within 1,000,000 of 0. */
    public TableRules withPoints(double win, double draw, double loss) {
        return new TableRules(MatchPoints.of(win, draw, loss), narrowBy, narrowPoints, tiebreaks);
    }

    /** Sets other points for a match that is won by a score of {@code by} or less. A walkover is never narrow, nor is 0-0. */
    public TableRules withNarrow(int by, double win, double loss) {
        if (by < 1) {
            throw new IllegalArgumentException("a narrow win is by 1 or more, not " + by);
        }
        return new TableRules(points, by, MatchPoints.of(win, 0, loss), tiebreaks);
    }

    /** Sets the tiebreaks. Each applies in turn to each group that is still level, and those level after the last share a place. */
    public TableRules withTiebreaks(List<TieRule> tiebreaks) {
        if (!TieRule.all().containsAll(tiebreaks)) {
            throw new IllegalArgumentException("the organiser's order always comes last, and is set by orderTies");
        }
        return new TableRules(points, narrowBy, narrowPoints, List.copyOf(tiebreaks));
    }

    /** Returns the points for a win. */
    public double winPoints() {
        return MatchPoints.asPoints(points.win());
    }

    /** Returns the points for a draw. */
    public double drawPoints() {
        return MatchPoints.asPoints(points.draw());
    }

    /** Returns the points for a loss. */
    public double lossPoints() {
        return MatchPoints.asPoints(points.loss());
    }

    /** Returns the widest margin of a narrow result; 0 if there are none. */
    public int narrowBy() {
        return narrowBy;
    }

    /** Returns the points for a narrow win. */
    public double narrowWinPoints() {
        return MatchPoints.asPoints(narrowPoints.win());
    }

    /** Returns the points for a narrow loss. */
    public double narrowLossPoints() {
        return MatchPoints.asPoints(narrowPoints.loss());
    }

    /** Returns the tiebreaks, in order. */
    public List<TieRule> tiebreaks() {
        return tiebreaks;
    }

    TableRules outsideSwiss() {
        if (tiebreaks.contains(TieRule.BUCHHOLZ) || tiebreaks.contains(TieRule.BUCHHOLZ_CUT_1)) {
            throw new IllegalArgumentException("Buchholz is a tiebreak for Swiss alone");
        }
        return this;
    }

    /** What a side gets for a complete match, in thousandths. */
    long earned(Match<?> match, int entrant) {
        if (match.isLevel()) {
            return match.isWalkover() ? 0 : points.draw();
        }
        MatchPoints worth = (narrowBy > 0 && isNarrow(match)) ? narrowPoints : points;
        return match.winnerIndex() == entrant ? worth.win() : worth.loss();
    }

    private boolean isNarrow(Match<?> match) {
        Outcome outcome = match.outcome().orElseThrow(IllegalStateException::new);
        return !match.isWalkover()
                && (outcome.firstScore() != 0 || outcome.secondScore() != 0)
                && Math.abs((long) outcome.firstScore() - outcome.secondScore()) <= narrowBy;
    }

    private List<Object> values() {
        return List.of(points, narrowBy, narrowPoints, tiebreaks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TableRules that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns words such as {@code points 3/1/0, ties by difference then scored}. */
    @Override
    public String toString() {
        return TableText.of(this, true).substring(2);
    }
}
