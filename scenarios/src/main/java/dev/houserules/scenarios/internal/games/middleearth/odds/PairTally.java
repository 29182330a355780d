package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.scenarios.internal.facts.Estimate;
import java.util.Arrays;
import java.util.Optional;

/** Counts the duels of one pair that ended in a death. Its sides are 0 and 1. */
final class PairTally {
    private static final int[] NO_DUELS = {};

    // Each side has its wins, the sum of its health left after them, and the sum of the squares of that.
    private static final int WINS = 0;
    private static final int HEALTH = 2;
    private static final int SQUARES = 4;

    private final long[] sums = new long[6];

    /** Each length seen, in rising order, followed by its count. A cast may have half a million pairs, so this is kept small. */
    private int[] lengths = NO_DUELS;

    void count(int winner, int healthLeft, int blows) {
        sums[WINS + winner]++;
        sums[HEALTH + winner] += healthLeft;
        sums[SQUARES + winner] += (long) healthLeft * healthLeft;
        addLength(blows, 1);
    }

    void merge(PairTally other) {
        Arrays.setAll(sums, i -> sums[i] + other.sums[i]);
        for (int at = 0; at < other.lengths.length; at += 2) {
            addLength(other.lengths[at], other.lengths[at + 1]);
        }
    }

    private void addLength(int blows, int count) {
        // After a few trials every length in the range has occurred, so a length's index needs no search.
        int at = lengths.length == 0 ? -1 : 2 * (blows - lengths[0]);
        if (at < 0 || at >= lengths.length || lengths[at] != blows) {
            at = placeOf(blows);
        }
        lengths[at + 1] += count;
    }

    /** Finds a length, or makes room for it. */
    private int placeOf(int blows) {
        int low = 0;
        int high = lengths.length / 2;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (lengths[2 * middle] < blows) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        int at = 2 * low;
        if (at == lengths.length || lengths[at] != blows) {
            lengths = Arrays.copyOf(lengths, lengths.length + 2);
            System.arraycopy(lengths, at, lengths, at + 2, lengths.length - 2 - at);
            lengths[at] = blows;
            lengths[at + 1] = 0;
        }
        return at;
    }

    long wins(int side) {
        return sums[WINS + side];
    }

    long duels() {
        return wins(0) + wins(1);
    }

    /** As one side sees them. There must have been a duel. */
    DuelFigures figures(int side, int trials) {
        double blows = 0;
        double squares = 0;
        for (int at = 0; at < lengths.length; at += 2) {
            blows += (double) lengths[at] * lengths[at + 1];
            squares += (double) lengths[at] * lengths[at] * lengths[at + 1];
        }
        return new DuelFigures(
                Estimate.ofMean((long) blows, squares, duels()).outOf(trials),
                Estimate.ofPercentile(50, duels(), this::percentile).outOf(trials),
                wins(side) == 0
                        ? Optional.empty()
                        : Optional.of(Estimate.ofMean(sums[HEALTH + side], (double) sums[SQUARES + side], wins(side))
                                .outOf(trials)),
                this::overWithin);
    }

    private Number percentile(double percent) {
        int at = 0;
        for (long over = lengths[1]; 100.0 * over < percent * duels(); over += lengths[at + 1]) {
            at += 2;
        }
        return lengths[at];
    }

    private double overWithin(int blows) {
        long over = 0;
        for (int at = 0; at < lengths.length && lengths[at] <= blows; at += 2) {
            over += lengths[at + 1];
        }
        return (double) over / duels();
    }
}
