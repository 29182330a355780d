package dev.houserules.chance;

import java.util.Arrays;

/**
 * Dice that are thrown together, of which the lowest and the highest few are dropped. Their odds come from counting ways to
 * fall. The most there can be, 1,000 to the power of 100, fits in a double, so nothing overflows or rounds to 0.
 *
 * @param low how many of the lowest dice are dropped
 * @param high how many of the highest are dropped
 * @param mean worked out once, because it takes a sum over every face
 */
record KeptDice(int low, int kept, int high, double mean) implements DiceRule {
    /** At least one die must be kept. */
    static DiceRule of(int count, int sides, int low, int high) {
        int kept = count - low - high;
        if (kept == count) {
            return Plain.DIE;
        }
        // A die's value is the number of faces that it reaches, so add up the kept dice that reach each face.
        double[] choices = choices(count);
        double total = 0;
        for (int face = 1; face <= sides; face++) {
            double[] reaching = powers(sides - face + 1, count);
            double[] falling = powers(face - 1, count);
            for (int reach = high + 1; reach <= count; reach++) {
                total += choices[reach] * reaching[reach] * falling[count - reach] * Math.min(kept, reach - high);
            }
        }
        return new KeptDice(low, kept, high, total / powers(sides, count)[count]);
    }

    @Override
    public int diceInAPart() {
        return low + kept + high;
    }

    @Override
    public int min(int sides) {
        return kept;
    }

    @Override
    public int max(int sides) {
        return kept * sides;
    }

    @Override
    public double mean(int sides) {
        return mean;
    }

    @Override
    public int roll(int sides, Chance chance) {
        int[] faces = new int[diceInAPart()];
        for (int die = 0; die < faces.length; die++) {
            faces[die] = Plain.DIE.roll(sides, chance);
        }
        Arrays.sort(faces);
        int total = 0;
        for (int die = low; die < low + kept; die++) {
            total += faces[die];
        }
        return total;
    }

    /** Goes up through the faces, choosing how many dice show each, until every kept die has its face. */
    @Override
    public double[] odds(int sides) {
        int count = diceInAPart();
        int needed = low + kept;
        double[] totals = new double[kept * (sides - 1) + 1];
        // ways[n][t] counts the ways that n dice show the faces so far, with the kept ones t above their least.
        double[][] ways = new double[needed][];
        double[][] choices = new double[needed][];
        Arrays.setAll(ways, placed -> new double[keptOf(placed) * (sides - 1) + 1]);
        Arrays.setAll(choices, placed -> choices(count - placed));
        ways[0][0] = 1;
        for (int face = 0; face < sides; face++) {
            double[] higher = powers(sides - face - 1, count);
            // Downwards, so that a row is read before this face adds to it.
            for (int placed = needed - 1; placed >= 0; placed--) {
                int before = keptOf(placed);
                double finishing = 0;
                for (int now = placed + 1; now <= count; now++) {
                    double chosen = choices[placed][now - placed];
                    if (now < needed) {
                        add(ways[placed], before * face, chosen, ways[now], (keptOf(now) - before) * face);
                    } else {
                        finishing += chosen * higher[count - now];
                    }
                }
                add(ways[placed], before * face, finishing, totals, (kept - before) * face);
            }
        }
        double all = powers(sides, count)[count];
        Arrays.setAll(totals, total -> totals[total] / all);
        return totals;
    }

    @Override
    public double cost(int sides) {
        return Math.pow(kept, 3) * sides * sides / 12 + 2.0 * diceInAPart() * (low + kept) * sides;
    }

    /** How many of the lowest few dice are kept. */
    private int keptOf(int lowest) {
        return Math.max(0, lowest - low);
    }

    private static void add(double[] from, int last, double times, double[] into, int shift) {
        for (int i = 0; i <= last; i++) {
            into[i + shift] += from[i] * times;
        }
    }

    /** At index n, the ways to choose n of some dice. */
    private static double[] choices(int dice) {
        double[] ways = new double[dice + 1];
        ways[0] = 1;
        for (int n = 1; n <= dice; n++) {
            ways[n] = ways[n - 1] * (dice - n + 1) / n;
        }
        return ways;
    }

    private static double[] powers(int base, int highest) {
        double[] powers = new double[highest + 1];
        powers[0] = 1;
        for (int n = 1; n <= highest; n++) {
            powers[n] = powers[n - 1] * base;
        }
        return powers;
    }

    @Override
    public String toString() {
        if (high == 0) {
            return "kh" + kept;
        }
        return low == 0 ? "kl" + kept : "dh" + high + "dl" + low;
    }
}
