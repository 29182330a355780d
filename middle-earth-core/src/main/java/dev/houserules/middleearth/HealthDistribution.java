package dev.houserules.middleearth;

import org.jspecify.annotations.Nullable;

/** How one fighter's health falls with each blow that hurts. Health is an array of chances, indexed by the health. */
final class HealthDistribution {
    final Damage damage;

    /** A shared table, where there are many duels to pay for it. Without one, the health is followed hurt by hurt. */
    final @Nullable DamageSums sums;

    /** At index n, the chance of being alive after n blows that hurt, and of being killed by the next. */
    final double[] alive;

    final double[] diesNext;

    private final double[] start;

    HealthDistribution(double[] health, Damage damage, @Nullable DamageSums sums) {
        this.start = health;
        this.damage = damage;
        this.sums = sums;
        diesNext = sums == null ? deaths() : sums.deaths(health, damage);
        alive = new double[diesNext.length];
        double diesLater = 0;
        for (int taken = alive.length - 1; taken >= 0; taken--) {
            diesLater += diesNext[taken];
            alive[taken] = diesLater;
        }
    }

    static double[] certainly(int health) {
        double[] chances = new double[health + 1];
        chances[health] = 1;
        return chances;
    }

    /** The most damaging blows that a kill can need. It is 1 if no blow can hurt, so that the arrays are never empty. */
    static int mostHurts(int health, Attack incoming) {
        return incoming.canHurt() ? (health - 1) / Math.max(1, incoming.leastDamage) + 1 : 1;
    }

    /** The health left, given the chance of the fight being won after each number of hurts. */
    double[] healthAfter(double[] wonAfter) {
        double[] health = new double[start.length];
        double[] now = start;
        for (double weight : wonAfter) {
            Probabilities.addScaled(health, now, weight);
            now = hurt(now);
        }
        return health;
    }

    private double[] deaths() {
        double[] dies = new double[damage.mostHurts(start.length - 1)];
        double[] atLeast = damage.atLeast();
        int least = damage.least();
        double[] now = start;
        for (int taken = 0; taken < dies.length; taken++) {
            for (int left = Math.min(least + atLeast.length, now.length) - 1; left > 0; left--) {
                dies[taken] += now[left] * atLeast[Math.max(0, left - least)];
            }
            now = hurt(now);
        }
        Probabilities.keepPossible(dies);
        return dies;
    }

    private double[] hurt(double[] before) {
        double[] above = damage.above();
        double[] after = new double[Math.max(0, before.length - damage.least())];
        for (int extra = 0; extra < Math.min(above.length, after.length); extra++) {
            double chance = above[extra];
            int taken = damage.least() + extra;
            int end = chance == 0 ? 0 : before.length - taken;
            for (int left = 1; left < end; left++) {
                after[left] += before[left + taken] * chance;
            }
        }
        Probabilities.keepPossible(after);
        return after;
    }
}
