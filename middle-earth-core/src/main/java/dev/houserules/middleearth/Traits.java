package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.math.BigDecimal;

/** The values of a species or a fighter that {@link Modifiers} change. */
record Traits(
        int fullHealth, Dice toHit, Dice evasion, double hitChance, double critChance, int blows, Dice initiative) {
    /** Adds the sum of all that is held, and keeps each total within its range. */
    Traits plus(Modifiers held) {
        if (held.equals(Modifiers.NONE)) {
            return this;
        }
        return new Traits(
                Limits.value("a full health", Math.max(1, fullHealth + held.health()), 1),
                Limits.roll("a total to-hit", toHit.plus(held.toHit())),
                Limits.roll("a total evasion", evasion.plus(held.evasion())),
                Math.max(Limits.MIN_HIT_CHANCE, sum(hitChance, held.hitChance())),
                Math.max(0, sum(critChance, held.critChance())),
                Math.max(1, Math.min(Limits.MAX_BLOWS, blows + held.blows())),
                Limits.roll("a total initiative", initiative.plus(held.initiative())));
    }

    /** Adds in decimal, up to 1. As doubles, 0.7 and 0.1 would fall short of 0.8. */
    private static double sum(double chance, double change) {
        return change == 0
                ? chance
                : Math.min(
                        1,
                        BigDecimal.valueOf(chance)
                                .add(BigDecimal.valueOf(change))
                                .doubleValue());
    }
}
