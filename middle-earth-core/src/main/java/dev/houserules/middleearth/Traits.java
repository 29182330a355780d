package dev.houserules.middleearth;

import dev.houserules.chance.Dice;

/** The values that a species fights with, or those of a fighter once its items and its study are added. */
record Traits(Offence offence, Guard guard, Dice initiative) {
    /** Throws {@link IllegalArgumentException} if a total is past its limit. */
    static Traits of(Species species, Inventory held, int studies) {
        long attack = held.hasWeapon ? species.weaponBonus() : 0;
        long defense = held.defense;
        if (studies > 0) {
            attack += (long) studies * species.study().orElseThrow().attack();
            defense += (long) studies * species.study().orElseThrow().defense();
        }
        Traits own = species.traits;
        return new Traits(
                own.offence.plus(held.attack, attack, held.modifiers),
                own.guard.plus(defense, held.modifiers),
                Limits.roll("a total initiative", own.initiative.plus(held.modifiers.initiative())));
    }
}
