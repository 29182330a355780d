package dev.houserules.chance;

/** Adds up many chances without the drift that rounding each addition would give (Kahan's method). */
final class Sum {
    /** A chance that is possible is kept at least this large, so that the product of two cannot round to 0. */
    static final double FLOOR = 1e-150;

    private double total;
    private double lost;

    void add(double chance) {
        double corrected = chance - lost;
        double next = total + corrected;
        lost = (next - total) - corrected;
        total = next;
    }

    double value() {
        return total;
    }

    void clear() {
        total = 0;
        lost = 0;
    }

    /** One outcome's share of the weight. It is 0 or 1 only if the other side is ruled out, and not just rounded away. */
    static double share(double weight, boolean isPossible, double others, boolean othersArePossible) {
        if (!isPossible || !othersArePossible) {
            return isPossible ? 1 : 0;
        }
        return Math.max(FLOOR, Math.min(weight / (weight + others), Math.nextDown(1.0)));
    }
}
