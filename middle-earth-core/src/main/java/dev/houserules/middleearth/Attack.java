package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;

/** One fighter's blows against another. Both play and the exact odds take the damage rule from here. */
final class Attack {
    static final int MISS = -1;

    final Dice dice;
    final double hitChance;
    final int leastDamage;
    final int mostDamage;
    private final int defense;
    final int minDamage;

    Attack(Fighter striker, Fighter target, int minDamage) {
        this.dice = striker.attack();
        this.hitChance = striker.species().hitChance();
        this.defense = target.defense();
        this.minDamage = minDamage;
        this.leastDamage = damage(dice.min());
        this.mostDamage = damage(dice.max());
    }

    int damage(int roll) {
        return Math.max(minDamage, roll - defense);
    }

    boolean canHurt() {
        return mostDamage > 0;
    }

    /** Returns the damage, or {@link #MISS}. Dice that cannot change it are not thrown. */
    int strike(Chance chance) {
        if (!chance.happens(hitChance)) {
            return MISS;
        }
        return leastDamage == mostDamage ? mostDamage : damage(dice.roll(chance));
    }
}
