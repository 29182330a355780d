package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

/**
 * How one game of a match ended. The scores are for the record; they need not decide it.
 *
 * @param verdict who won
 * @param firstScore the first side's score
 * @param secondScore the second side's score
 */
public record Outcome(Verdict verdict, int firstScore, int secondScore) {
    /** The first side won, 1 to 0. */
    public static final Outcome FIRST_WINS = ofScores(1, 0);

    /** The second side won, 0 to 1. */
    public static final Outcome SECOND_WINS = ofScores(0, 1);

    /** Neither won, 0 to 0. */
    public static final Outcome DRAW = ofScores(0, 0);

    /** Who won. */
    public enum Verdict {
        /** The first side. */
        FIRST,
        /** The second side. */
        SECOND,
        /** Neither. */
        DRAW
    }

    /** Checks that there is a verdict. */
    public Outcome {
        requireNonNull(verdict);
    }

    /** Returns the outcome in which the higher score wins, and equal scores draw. */
    public static Outcome ofScores(int first, int second) {
        if (first == second) {
            return new Outcome(Verdict.DRAW, first, second);
        }
        return new Outcome(first > second ? Verdict.FIRST : Verdict.SECOND, first, second);
    }

    /** The same game, seen from the other side. */
    Outcome reversed() {
        Verdict other = switch (verdict) {
            case FIRST -> Verdict.SECOND;
            case SECOND -> Verdict.FIRST;
            case DRAW -> Verdict.DRAW;
        };
        return new Outcome(other, secondScore, firstScore);
    }
}
