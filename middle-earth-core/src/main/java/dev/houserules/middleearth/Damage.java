package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * An {@link Attack} as chances. A <em>hurt</em> is a blow that does damage.
 *
 * @param hurts the chance that a blow hurts
 * @param spares the chance that it does not; taking one from 1 to get the other would lose precision
 * @param least no hurt takes less, though dice with gaps may never take just this
 * @param above the chance that a hurt takes each amount more than the least
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by identity, which is all that a cache needs.
record Damage(double hurts, double spares, int blows, int least, double[] above) {
    /** Amounts above the target's full health count as that health. */
    static Damage of(Attack attack, int fullHealth, Function<Dice, double[]> rolls) {
        if (!attack.canHurt()) {
            return new Damage(0, 1, attack.blows, fullHealth, new double[] {1});
        }
        int least = Math.min(fullHealth, Math.max(1, attack.leastDamage));
        double[] above = new double[Math.min(fullHealth, attack.mostDamage) - least + 1];
        double spares = attack.missChance;
        // These are shares of the hits, not of all blows, so that the amounts do not depend on the hit chance.
        double ordinary = attack.ordinaryChance / attack.hitChance;
        double critical = attack.critChance / attack.hitChance;
        if (ordinary > 0) {
            spares += attack.ordinaryChance
                    * spread(
                            rolls.apply(fromZero(attack.dice)),
                            ordinary,
                            i -> Math.min(fullHealth, attack.damage(attack.dice.min() + i)),
                            least,
                            above);
        }
        if (critical > 0) {
            spares += attack.critChance
                    * spread(
                            rolls.apply(fromZero(attack.critDice)),
                            critical,
                            i -> Math.min(fullHealth, attack.criticalDamage(attack.critDice.min() + i)),
                            least,
                            above);
        }
        double hurting = Probabilities.total(above);
        Arrays.setAll(above, i -> Probabilities.keepPossible(above[i] / hurting));
        return new Damage(
                Math.max(Double.MIN_NORMAL, attack.hitChance * hurting),
                Probabilities.keepPossible(spares),
                attack.blows,
                least,
                above);
    }

    /** Rolls that differ only in their fixed number have one distribution, which may be slow to work out. */
    private static Dice fromZero(Dice dice) {
        return dice.plus(-dice.min());
    }

    /** Adds one kind of hit to the amounts, and returns the chance that such a hit takes nothing. */
    private static double spread(double[] rolls, double share, IntUnaryOperator damage, int least, double[] above) {
        double harmless = 0;
        for (int i = 0; i < rolls.length; i++) {
            int amount = damage.applyAsInt(i);
            if (amount == 0) {
                harmless += rolls[i];
            } else if (rolls[i] > 0) {
                above[amount - least] += Math.max(Double.MIN_VALUE, rolls[i] * share);
            }
        }
        return Probabilities.keepPossible(harmless);
    }

    /** The most hurts that a kill can need. */
    int mostHurts(int health) {
        return (health - 1) / least + 1;
    }

    /** At index n, the chance that a hurt takes at least n more than the least. */
    double[] atLeast() {
        double[] tail = new double[above.length + 1];
        for (int i = above.length - 1; i >= 0; i--) {
            tail[i] = tail[i + 1] + above[i];
        }
        return tail;
    }
}
