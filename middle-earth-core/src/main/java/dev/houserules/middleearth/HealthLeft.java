package dev.houserules.middleearth;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Adds up the health with which one fighter, from one starting health, wins against any of several opponents. */
final class HealthLeft {
    private static final int MOST_WAITING = 4096;

    private final double[] start;
    private final double[] left;

    /** Wins by the damage taken. Taking that from the starting health is slow, so it is done once for all opponents. */
    private final double[] taken;

    /** Wins by the number of hurts taken, gathered so that opponents who strike alike read their table once. */
    private final Map<HealthDistribution, double[]> waiting = new LinkedHashMap<>();

    HealthLeft(double[] start) {
        this.start = start;
        this.left = new double[start.length];
        this.taken = new double[start.length - 1];
    }

    void add(Victory victory, double scale) {
        if (victory.wounds.sums == null) {
            Probabilities.addScaled(left, victory.health(), scale);
            return;
        }
        double[] weights = waiting.computeIfAbsent(victory.wounds, wounds -> new double[wounds.alive.length]);
        Probabilities.addScaled(weights, victory.after, scale);
        if (waiting.size() * weights.length > MOST_WAITING) {
            addWaiting();
        }
    }

    private void addWaiting() {
        waiting.forEach((wounds, weights) ->
                Objects.requireNonNull(wounds.sums).addTotals(taken, wounds.damage.least(), weights));
        waiting.clear();
    }

    void addUnhurt(double scale) {
        taken[0] += scale;
    }

    /** The chance of winning with each health. */
    double[] chances() {
        addWaiting();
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
