package dev.houserules.brackets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to order entrants who are level on points. Higher is better, and adjustments count in none. Unlike {@link Tiebreak}, this
 * is not an enum, so a later release may add to it.
 *
 * @see TableRules#withTiebreaks
 */
public final class TieRule {
    /** Points in the matches among those who are level. */
    public static final TieRule HEAD_TO_HEAD = new TieRule("head-to-head");

    /** Scores for less scores against, over all matches. */
    public static final TieRule DIFFERENCE = new TieRule("difference");

    /** Scores for, over all matches. */
    public static final TieRule SCORED = new TieRule("scored");

    /** Matches won. */
    public static final TieRule WINS = new TieRule("wins");

    /** Points, difference and scores for, in the matches among those who are level; and again among any who still are. */
    public static final TieRule MINI_LEAGUE = new TieRule("mini-league");

    /** The sum, over the entrant's matches, of the opponent's points times the points won. */
    public static final TieRule SONNEBORN_BERGER = new TieRule("sonneborn-berger");

    /** The sum of the opponents' points. It is for {@link Swiss} alone. */
    public static final TieRule BUCHHOLZ = new TieRule("buchholz");

    /** The same without the lowest, or without a round that the entrant did not turn up for. */
    public static final TieRule BUCHHOLZ_CUT_1 = new TieRule("buchholz-cut-1");

    /** The {@linkplain Competition#orderTies organiser's order}, which always comes last and so is never chosen. */
    public static final TieRule TIE_ORDER = new TieRule("tie-order");

    private static final List<TieRule> ALL =
            List.of(HEAD_TO_HEAD, DIFFERENCE, SCORED, WINS, MINI_LEAGUE, SONNEBORN_BERGER, BUCHHOLZ, BUCHHOLZ_CUT_1);

    private final String name;

    private TieRule(String name) {
        this.name = name;
    }

    /** Returns those that can be chosen. */
    public static List<TieRule> all() {
        return ALL;
    }

    static TieRule of(Tiebreak tiebreak) {
        return switch (tiebreak) {
            case HEAD_TO_HEAD -> HEAD_TO_HEAD;
            case DIFFERENCE -> DIFFERENCE;
            case SCORED -> SCORED;
            case WINS -> WINS;
        };
    }

    /** Returns the name that a scenario gives it, such as {@code mini-league}. */
    public String name() {
        return name;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TieRule that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
