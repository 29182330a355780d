package dev.houserules.middleearth;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How many blows a {@link Duel} lasts, counting both sides' and leaving out stalemates. Chances are right to within
 * 1e-12. Immutable.
 */
public final class DuelLength {
    private static final double ROUNDING = 1e-13;

    /** At index n, the chance that it is over within n blows. It stops where the chance of going on is negligible. */
    private final double[] overWithin;

    private final double mean;

    /** Takes a weight for each number of blows. */
    DuelLength(double[] weights, boolean canBeLonger) {
        double total = Probabilities.total(weights);
        overWithin = new double[weights.length];
        double later = 0;
        double blows = 0;
        for (int n = weights.length - 1; n >= 0; n--) {
            overWithin[n] = later;
            later += weights[n];
            blows += weights[n] * n;
        }
        double sooner = 0;
        for (int n = 0; n < weights.length; n++) {
            sooner += weights[n];
            overWithin[n] = Probabilities.share(sooner, overWithin[n] + (canBeLonger ? Double.MIN_NORMAL : 0));
        }
        mean = blows / total;
    }

    /** Returns the mean number of blows. */
    public double mean() {
        return mean;
    }

    /** Returns the least number of blows within which it is over at least half the time. */
    public int median() {
        int blows = 0;
        while (overWithin[blows] < 0.5 - ROUNDING) {
            blows++;
        }
        return blows;
    }

    /** Returns the chance that it is over within a number of blows. */
    public double overWithin(int blows) {
        return overWithin[Math.max(0, Math.min(blows, overWithin.length - 1))];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DuelLength that && Arrays.equals(overWithin, that.overWithin);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(overWithin);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "mean %.2f, median %d", mean, median());
    }
}
