package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.function.IntBinaryOperator;

/** One fighter's blows against another. Both play and the exact odds take the rules of a blow from here. */
final class Attack {
    static final int MISS = -1;

    /** Two chances this close, as a share of either, are one number rounded in two ways. */
    private static final double ROUNDING = 1e-14;

    /** These three add up to 1, apart from rounding. Each is 0 only if it cannot happen. */
    final double missChance;

    final double ordinaryChance;
    final double critChance;

    /** The chance of a hit of either kind. */
    final double hitChance;

    final String name;

    /** The blows in each turn. */
    final int blows;

    /** What an ordinary hit rolls, for {@link #damage}. */
    final Dice dice;

    /** What a critical hit rolls, for {@link #criticalDamage}. */
    final Dice critDice;

    /** The range of damage over every hit that can happen; 0 if none can. */
    final int leastDamage;

    final int mostDamage;

    /** The to-hit and evasion dice that each blow stands for. One draw settles them all. */
    final int aimingDice;

    private final int defense;
    private final int minDamage;
    private final int critMultiplier;
    private final boolean damageVaries;

    static Attack of(Fighter striker, Fighter target, DuelRules rules) {
        return new Attack(striker.traits.offence(), target.traits.guard(), rules, striker.opposedRolls);
    }

    Attack(Offence striker, Guard target, DuelRules rules, OpposedRoll.Cache rolls) {
        Dice toHit = striker.toHit();
        Dice evasion = target.evasion();
        OpposedRoll aim = rolls.of(toHit, evasion);
        double lands = Math.min(striker.hitChance(), aim.winsOrTies());
        this.critChance = striker.critChance();
        this.ordinaryChance = lands - critChance > critChance * ROUNDING ? lands - critChance : 0;
        this.hitChance = ordinaryChance > 0 ? lands : critChance;
        this.missChance = ordinaryChance > 0 ? Math.max(1 - striker.hitChance(), aim.loses()) : 1 - critChance;
        this.aimingDice = toHit.count() + evasion.count();
        this.name = striker.name();
        this.blows = striker.blows();
        this.dice = striker.ordinaryDice();
        this.critDice = critChance > 0 && rules.critical() == Critical.DOUBLE_DICE
                ? striker.dice().withDiceDoubled()
                : dice;
        this.critMultiplier = rules.critical() == Critical.DOUBLE ? 2 : 1;
        this.defense = target.defense();
        this.minDamage = rules.minDamage();
        this.damageVaries = damage(dice.min()) < damage(dice.max());
        // With subtracted dice, a critical hit can take less than an ordinary one.
        this.leastDamage = ofAnyHit(damage(dice.min()), criticalDamage(critDice.min()), Math::min);
        this.mostDamage = ofAnyHit(damage(dice.max()), criticalDamage(critDice.max()), Math::max);
    }

    /** Chooses between the damage of an ordinary hit and of a critical one, leaving out a kind that cannot happen. */
    private int ofAnyHit(int ordinary, int critical, IntBinaryOperator choice) {
        if (critChance == 0) {
            return ordinaryChance > 0 ? ordinary : 0;
        }
        return ordinaryChance > 0 ? choice.applyAsInt(ordinary, critical) : critical;
    }

    int damage(int roll) {
        return Math.max(minDamage, roll - defense);
    }

    int criticalDamage(int roll) {
        return damage(critMultiplier * roll);
    }

    boolean canHurt() {
        return mostDamage > 0;
    }

    boolean hits(Chance chance) {
        return chance.happens(hitChance);
    }

    /** Draws whether a blow that has hit is critical. */
    boolean isCritical(Chance chance) {
        return critChance > 0 && chance.happens(critChance / hitChance);
    }

    /** Dice that cannot change the damage are not thrown. */
    int rollDamage(Chance chance) {
        return damageVaries ? damage(dice.roll(chance)) : damage(dice.min());
    }

    int rollCriticalDamage(Chance chance) {
        int least = criticalDamage(critDice.min());
        return least == criticalDamage(critDice.max()) ? least : criticalDamage(critDice.roll(chance));
    }
}
