package dev.houserules.brackets;

/** A way to order the entrants of a round robin who are level. Higher is better. */
public enum Tiebreak {
    /** Points in the matches among those who are level. */
    HEAD_TO_HEAD,
    /** Scores for less scores against, over all matches. */
    DIFFERENCE,
    /** Scores for, over all matches. */
    SCORED,
    /** Matches won. */
    WINS
}
