package dev.houserules.middleearth;

/** Adds up the health with which one fighter, from one starting health, wins against any of several opponents. */
final class HealthLeft {
    private final double[] start;
    private final double[] left;

    /** Wins by the damage taken. Taking that from the starting health is slow, so it is done once for all opponents. */
    private final double[] taken;

    HealthLeft(double[] start) {
        this.start = start;
        this.left = new double[start.length];
        this.taken = new double[start.length - 1];
    }

    void add(Victory victory, double scale) {
        DamageSums sums = victory.wounds.sums;
        if (sums == null) {
            Probabilities.addScaled(left, victory.health(), scale);
        } else {
            sums.addTotals(taken, victory.wounds.damage.least(), victory.after, scale);
        }
    }

    void addUnhurt(double scale) {
        taken[0] += scale;
    }

    /** The chance of winning with each health. */
    double[] chances() {
        double[] health = left.clone();
        int mostTaken = taken.length - 1;
        while (mostTaken >= 0 && taken[mostTaken] == 0) {
            mostTaken--;
        }
        for (int from = 1; from < start.length; from++) {
            double chance = start[from];
            int count = chance == 0 ? 0 : Math.min(from, mostTaken + 1);
            for (int amount = 0; amount < count; amount++) {
                health[from - amount] += chance * taken[amount];
            }
        }
        Probabilities.keepPossible(health);
        return health;
    }
}
