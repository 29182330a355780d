package dev.houserules.brackets;

/**
 * How many games make a match.
 *
 * @param legs 2 if the sum of two games' scores decides
 */
record MatchRules(int bestOf, int legs) {
    static final MatchRules ONE_GAME = new MatchRules(1, 1);

    MatchRules {
        if (bestOf < 1 || bestOf > 99 || bestOf % 2 == 0) {
            throw new IllegalArgumentException("best-of is an odd number from 1 to the limit of 99, not " + bestOf);
        }
        if (legs < 1 || legs > 2) {
            throw new IllegalArgumentException("a match in an elimination has 1 or 2 legs, not " + legs);
        }
        if (legs > 1 && bestOf > 1) {
            throw new IllegalArgumentException("a match cannot be both two legs and the best of " + bestOf);
        }
    }
}
