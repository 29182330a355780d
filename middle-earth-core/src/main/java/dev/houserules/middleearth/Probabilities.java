package dev.houserules.middleearth;

import java.math.BigDecimal;

/**
 * Arithmetic on probabilities in which 0 always means impossible. They are only added and multiplied, and one that is positive is stored as at least 1e-100, so even a product of three cannot round to 0.
 */
final class Probabilities {
    private static final double FLOOR = 1e-100;

    private Probabilities() {}

    static double keepPossible(double probability) {
        return probability < FLOOR && probability > 0 ? FLOOR : probability;
    }

    static void keepPossible(double[] probabilities) {
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] = keepPossible(probabilities[i]);
        }
    }

    static double total(double[] probabilities) {
        double total = 0;
        for (double probability : probabilities) {
            total += probability;
        }
        return total;
    }

    /** An outcome's share of the total weight. Rounding never makes it 1 while another outcome is possible. */
    static double share(double probability, double others) {
        if (probability == 0) {
            return 0;
        }
        return others == 0 ? 1 : Math.min(probability / (probability + others), Math.nextDown(1.0));
    }

    static void addScaled(double[] into, double[] probabilities, double scale) {
        for (int i = 0; i < probabilities.length; i++) {
            into[i] = keepPossible(into[i] + probabilities[i] * scale);
        }
    }

    /** Adds in decimal, up to 1. As doubles, 0.7 and 0.1 would fall short of 0.8. */
    static double sum(double chance, double change) {
        return change == 0
                ? chance
                : Math.min(
                        1,
                        BigDecimal.valueOf(chance)
                                .add(BigDecimal.valueOf(change))
                                .doubleValue());
    }
}
