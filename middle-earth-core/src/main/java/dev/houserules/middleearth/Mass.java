package dev.houserules.middleearth;

/**
 * Arithmetic that keeps the possible apart from the impossible. Chances are only ever added and multiplied, and a
 * stored one is never let below 1e-100, so a product of three cannot underflow and 0 means impossible.
 */
final class Mass {
    private static final double FLOOR = 1e-100;

    private Mass() {}

    static double keep(double mass) {
        return mass > 0 && mass < FLOOR ? FLOOR : mass;
    }

    static double total(double[] masses) {
        double total = 0;
        for (double mass : masses) {
            total += mass;
        }
        return total;
    }

    /** The chance of something, given its mass and that of all else: 1 only if there is nothing else. */
    static double share(double mass, double others) {
        if (mass == 0) {
            return 0;
        }
        return others == 0 ? 1 : Math.min(mass / (mass + others), Math.nextDown(1.0));
    }

    static void addScaled(double[] into, double[] masses, double scale) {
        for (int i = 0; i < masses.length; i++) {
            into[i] = keep(into[i] + masses[i] * scale);
        }
    }
}
