package dev.houserules.middleearth;

/** How one fighter's health falls with each blow that hurts. Health is an array of chances, indexed by the health. */
final class HealthDistribution {
    /** The chance that a blow hurts, and that it does not. Taking one from 1 to get the other would lose precision. */
    final double hurts;

    final double spares;

    /** At index n, the chance of being alive after n blows that hurt, and of being killed by the next. */
    final double[] alive;

    final double[] diesNext;

    private final double[] start;

    /** The chance of each amount of damage from a blow that hurts. Amounts above the highest health count as that health. */
    private final double[] damage;

    private final int least;
    private final int most;

    HealthDistribution(double[] health, Attack incoming, double[] rolls) {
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
        double hurting = Probabilities.total(damage);
        hurts = incoming.hitChance * hurting;
        for (int taken = least; taken <= most; taken++) {
            damage[taken] = Probabilities.keepPossible(damage[taken] / hurting);
        }
        alive = new double[mostHurts(top, incoming)];
        diesNext = new double[alive.length];
        double[] kills = new double[most + 2];
        for (int left = most; left > 0; left--) {
            kills[left] = kills[left + 1] + damage[left];
        }
        double[] now = start;
        for (int taken = 0; taken < alive.length; taken++) {
            alive[taken] = Probabilities.total(now);
            for (int left = Math.min(most, now.length - 1); left > 0; left--) {
                diesNext[taken] += now[left] * kills[left];
            }
            diesNext[taken] = Probabilities.keepPossible(diesNext[taken]);
            now = hurt(now);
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

    private double[] hurt(double[] before) {
        double[] after = new double[Math.max(0, before.length - least)];
        for (int taken = least; taken <= most; taken++) {
            double chance = damage[taken];
            for (int left = 1; left + taken < before.length; left++) {
                after[left] += before[left + taken] * chance;
            }
        }
        for (int left = 0; left < after.length; left++) {
            after[left] = Probabilities.keepPossible(after[left]);
        }
        return after;
    }
}
