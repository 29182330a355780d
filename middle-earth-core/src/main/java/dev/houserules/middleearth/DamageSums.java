package dev.houserules.middleearth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The total of each number of hurts, for all attacks whose damage has one shape. Totals are counted from the least that
 * so many hurts can take, so attacks with the same dice share a table whatever their bonus and the target's defence.
 */
final class DamageSums {
    private final double[] above;
    private final double[] atLeast;

    /** At [n][s], the chance that n hurts total s. A row stops where the total would kill anyone. */
    private final List<double[]> totals = new ArrayList<>();

    /** At [n][s], the chance that n hurts total less than s, and one more brings the total to s or more. */
    private final List<double[]> crossings = new ArrayList<>();

    /** Working space for {@link #deaths}. */
    private double[] windows = {};

    private int topHealth;
    private int lowestLeast = Integer.MAX_VALUE;

    DamageSums(Damage damage) {
        above = damage.above();
        atLeast = damage.atLeast();
    }

    /** Makes the table large enough for an attack on a target of some health. */
    void cover(int least, int health) {
        if (least < lowestLeast || health > topHealth) {
            lowestLeast = Math.min(lowestLeast, least);
            topHealth = Math.max(topHealth, health);
            totals.clear();
            crossings.clear();
        }
    }

    /** About how many numbers the table holds once it is filled. */
    double size() {
        double rows = (topHealth - 1) / lowestLeast + 1;
        return topHealth + rows * (16 + Math.min(rows * above.length, topHealth));
    }

    double cost() {
        return size() * above.length;
    }

    /** At index n, the chance that the hurt after the first n is the one that kills. */
    double[] deaths(double[] health, Damage damage) {
        int top = health.length - 1;
        int least = damage.least();
        double[] dies = new double[damage.mostHurts(top)];
        fill(dies.length);
        double[] nearDeath = windows(health, least);
        for (int hurts = 0; hurts < dies.length; hurts++) {
            // The next hit kills in one of two ways: its least damage is enough, or it rolls enough above that.
            dies[hurts] = Probabilities.keepPossible(dot(totals.get(hurts), nearDeath, hurts * least)
                    + dot(crossings.get(hurts), health, (hurts + 1) * least));
        }
        return dies;
    }

    /** Adds the chance of each total damage, given a weight for each number of hurts. */
    void addTotals(double[] into, int least, double[] weights) {
        fill(weights.length);
        for (int hurts = 0; hurts < weights.length; hurts++) {
            double weight = weights[hurts];
            double[] row = totals.get(hurts);
            int from = hurts * least;
            int count = weight == 0 ? 0 : Math.min(row.length, into.length - from);
            for (int i = 0; i < count; i++) {
                into[from + i] += row[i] * weight;
            }
        }
    }

    private void fill(int rows) {
        if (windows.length < topHealth) {
            windows = new double[topHealth];
        }
        for (int hurts = totals.size(); hurts < rows; hurts++) {
            int room = topHealth - hurts * lowestLeast;
            double[] row = hurts == 0 ? new double[] {1} : convolve(totals.get(hurts - 1), above, 0, room);
            totals.add(row);
            crossings.add(convolve(row, atLeast, 1, Math.max(0, room - lowestLeast + 1)));
        }
    }

    private static double[] convolve(double[] row, double[] steps, int firstStep, int room) {
        double[] next = new double[Math.min(room, row.length + steps.length - 1)];
        for (int step = firstStep; step < steps.length; step++) {
            double chance = steps[step];
            int count = chance == 0 ? 0 : Math.min(row.length, next.length - step);
            for (int i = 0; i < count; i++) {
                next[step + i] += row[i] * chance;
            }
        }
        Probabilities.keepPossible(next);
        return next;
    }

    /**
     * At index n, the chance of a health from n + 1 to n + width. A sliding sum would subtract, so each window is put
     * together from the end of one block and the start of the next.
     */
    private double[] windows(double[] health, int width) {
        int top = health.length - 1;
        Arrays.fill(windows, 0);
        for (int block = 0; block < top; block += width) {
            int end = Math.min(top, block + width);
            int past = Math.min(top - end, width - 1);
            double toBlockEnd = 0;
            double pastBlockEnd = 0;
            for (int i = 0; i < end - block; i++) {
                toBlockEnd += health[end - i];
                windows[end - i - 1] += toBlockEnd;
                windows[block + i] += pastBlockEnd;
                pastBlockEnd += i < past ? health[end + i + 1] : 0;
            }
        }
        return windows;
    }

    /** Keeps four sums, so that the processor need not wait for each addition. */
    private static double dot(double[] row, double[] other, int offset) {
        int count = Math.min(row.length, other.length - offset);
        double a = 0;
        double b = 0;
        double c = 0;
        double d = 0;
        int i = 0;
        for (; i < count - 3; i += 4) {
            a += row[i] * other[offset + i];
            b += row[i + 1] * other[offset + i + 1];
            c += row[i + 2] * other[offset + i + 2];
            d += row[i + 3] * other[offset + i + 3];
        }
        for (; i < count; i++) {
            a += row[i] * other[offset + i];
        }
        return a + b + c + d;
    }
}
