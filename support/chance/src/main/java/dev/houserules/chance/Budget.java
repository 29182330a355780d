package dev.houserules.chance;

import java.util.Locale;

/** What one solve may still spend. The limits keep it to a few seconds and 256 MiB. */
final class Budget {
    private static final int POSITIONS = 300_000;
    private static final long WAYS = 12_000_000;

    /** A way may take many draws, and each is replayed for every way after it. */
    private static final long DRAWS = 200_000_000;

    /** Chances passed from one position to the next. Circles and rounds take many passes. */
    private static final long MOVES = 2_000_000_000;

    private final long mostPositions;
    private final long mostWays;
    private long ways;
    private long draws;
    private long moves;

    Budget(double share) {
        mostPositions = (long) Math.ceil(share * POSITIONS);
        mostWays = (long) Math.ceil(share * WAYS);
    }

    void checkPositions(int count) {
        if (count > mostPositions) {
            throw past(mostPositions, "positions");
        }
    }

    void spendWay(int itsDraws) {
        ways++;
        checkWays(0);
        spendDraws(itsDraws);
    }

    /** Gives up at once if so many more ways would pass the budget. */
    void checkWays(int more) {
        if (ways + more > mostWays) {
            throw past(mostWays, "ways through its steps");
        }
    }

    void spendDraws(long count) {
        draws += count;
        if (draws > DRAWS) {
            throw past(DRAWS, "draws");
        }
    }

    void spendMoves(long count) {
        moves += count;
        if (moves > MOVES) {
            throw past(MOVES, "moves from one position to the next");
        }
    }

    long ways() {
        return ways;
    }

    private static UnsolvableException past(long limit, String what) {
        return UnsolvableException.pastBudget(String.format(Locale.ROOT, "%,d %s", limit, what));
    }
}
