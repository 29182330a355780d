package dev.houserules.bowling;

import dev.houserules.chance.NumberOdds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The chance that each of some independent scores is the highest, with ties shared. */
final class WinningChances {
    private static final int MOST_BOWLERS = 1000;

    private WinningChances() {}

    static List<Double> of(List<NumberOdds> scores, List<Integer> handicaps) {
        int size = scores.size();
        if (size != handicaps.size() || size > MOST_BOWLERS) {
            throw new IllegalArgumentException(
                    size > MOST_BOWLERS
                            ? size + " bowlers are past the limit of 1,000 in one game"
                            : size + " scores need as many handicaps, not " + handicaps.size());
        }
        SortedSet<Long> totals = new TreeSet<>();
        long[] best = new long[size];
        long leastWinning = Long.MIN_VALUE;
        for (int i = 0; i < size; i++) {
            long[] values = scores.get(i).values();
            for (long value : values) {
                totals.add(value + handicaps.get(i));
            }
            best[i] = values[values.length - 1] + handicaps.get(i);
            leastWinning = Math.max(leastWinning, values[0] + handicaps.get(i));
        }
        double[] wins = new double[size];
        double[] below = new double[size];
        double[] level = new double[size];
        double[][] shares = new double[size + 1][size + 1];
        Arrays.setAll(shares[size], tied -> 1.0 / (tied + 1));
        for (long total : totals) {
            for (int i = 0; i < size; i++) {
                below[i] += level[i];
                level[i] = scores.get(i).exactly(total - handicaps.get(i));
            }
            addWins(wins, below, level, shares);
        }
        return withinProof(wins, best, leastWinning);
    }

    /**
     * Adds each one's chance of winning with one total. {@code shares[i][tied]} becomes the winner's share to be expected from those
     * from {@code i} on, when so many before them have tied.
     */
    private static void addWins(double[] wins, double[] below, double[] level, double[][] shares) {
        for (int i = wins.length - 1; i > 0; i--) {
            for (int tied = 0; tied < i; tied++) {
                shares[i][tied] = below[i] * shares[i + 1][tied] + level[i] * shares[i + 1][tied + 1];
            }
        }
        // The chance that none so far is higher, and so many are level.
        double[] before = new double[wins.length + 1];
        before[0] = 1;
        for (int i = 0; i < wins.length; i++) {
            for (int tied = i; tied >= 0; tied--) {
                wins[i] += level[i] * before[tied] * shares[i + 1][tied];
                before[tied + 1] += before[tied] * level[i];
                before[tied] *= below[i];
            }
        }
    }

    /** Rounding must not make a chance 0 or 1 while the game is open. */
    private static List<Double> withinProof(double[] wins, long[] best, long leastWinning) {
        boolean isDecided =
                Arrays.stream(best).filter(total -> total >= leastWinning).count() == 1;
        List<Double> chances = new ArrayList<>();
        for (int i = 0; i < wins.length; i++) {
            chances.add(
                    best[i] < leastWinning
                            ? 0
                            : isDecided ? 1 : Math.min(Math.max(wins[i], Double.MIN_NORMAL), Math.nextDown(1.0)));
        }
        return List.copyOf(chances);
    }
}
