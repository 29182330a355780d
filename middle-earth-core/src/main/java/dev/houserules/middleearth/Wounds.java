package dev.houserules.middleearth;

/** How one fighter's health falls with each blow that hurts. Health is an array of chances, indexed by the health. */
final class Wounds {
    /** The chance that a blow hurts, and that it does not; each is a sum, so neither loses its last digits. */
    final double hurts;

    final double spares;

    /** By the number of hurts already taken: the chance of being alive, and of dying at the next. */
    final double[] alive;

    final double[] diesNext;

    private final double[] start;

    /** By damage, given that a blow hurts. All that would kill from any health is in the last. */
    private final double[] damage;

    private final int least;
    private final int most;

    Wounds(double[] health, Attack incoming, double[] rolls) {
        start = health;
        int top = health.length - 1;
        least = Math.min(top, Math.max(1, incoming.leastDamage));
        most = Math.min(top, incoming.mostDamage);
        damage = new double[most + 1];
        for (int i = 0; i < rolls.length; i++) {
            damage[Math.min(top, incoming.damage(incoming.dice.min() + i))] += rolls[i];
        }
        spares = 1 - incoming.hitChance + incoming.hitChance * damage[0];
        damage[0] = 0;
        double hurting = Mass.total(damage);
        hurts = incoming.hitChance * hurting;
        for (int taken = least; taken <= most; taken++) {
            damage[taken] = Mass.keep(damage[taken] / hurting);
        }
        alive = new double[mostHurts(top, incoming)];
        diesNext = new double[alive.length];
        double[] kills = new double[most + 2];
        for (int left = most; left > 0; left--) {
            kills[left] = kills[left + 1] + damage[left];
        }
        double[] now = start;
        for (int taken = 0; taken < alive.length; taken++) {
            alive[taken] = Mass.total(now);
            for (int left = Math.min(most, now.length - 1); left > 0; left--) {
                diesNext[taken] += now[left] * kills[left];
            }
            diesNext[taken] = Mass.keep(diesNext[taken]);
            now = hurt(now);
        }
    }

    static double[] certainly(int health) {
        double[] chances = new double[health + 1];
        chances[health] = 1;
        return chances;
    }

    /** The most hurts that it can take to kill; 1 if there are none, to give the race a row to run on. */
    static int mostHurts(int health, Attack incoming) {
        return incoming.canHurt() ? (health - 1) / Math.max(1, incoming.leastDamage) + 1 : 1;
    }

    /** The health left, given the chance of the fight being won after each number of hurts. */
    double[] healthAfter(double[] wonAfter) {
        double[] health = new double[start.length];
        double[] now = start;
        for (double weight : wonAfter) {
            Mass.addScaled(health, now, weight);
            now = hurt(now);
        }
        return health;
    }

    private double[] hurt(double[] before) {
        double[] after = new double[Math.max(0, before.length - least)];
        for (int taken = least; taken <= most; taken++) {
            double chance = damage[taken];
            for (int left = 1; left + taken < before.length; left++) {
                after[left] += before[left + taken] * chance;
            }
        }
        for (int left = 0; left < after.length; left++) {
            after[left] = Mass.keep(after[left]);
        }
        return after;
    }
}
