package dev.houserules.middleearth;

import org.jspecify.annotations.Nullable;

/** The ways in which one side wins a duel. */
final class Victory {
    final HealthDistribution wounds;

    /** At index n, the chance of dealing the killing blow after taking n hurts, had they left this side alive. */
    final double[] after;

    final double probability;
    private double @Nullable [] health;

    Victory(HealthDistribution wounds, double[] after) {
        this.wounds = wounds;
        this.after = after;
        Probabilities.keepPossible(after);
        double wins = 0;
        for (int taken = 0; taken < after.length; taken++) {
            wins += after[taken] * wounds.alive[taken];
        }
        probability = Probabilities.keepPossible(wins);
    }

    /** The chance of winning with each health. */
    double[] health() {
        if (health == null) {
            health = wounds.healthAfter(after);
        }
        return health;
    }
}
