package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.stream.Stream;

/**
 * The values that a species fights with, or those of a fighter once its items and its study are added.
 *
 * @param offence the first of the offences
 * @param hasEffects whether it has drain, inflicts, takes, regeneration or an effect written in Java
 */
record Traits(
        Offence offence,
        List<Offence> offences,
        Guard guard,
        Dice initiative,
        int regenerate,
        List<Effect> effects,
        boolean hasEffects,
        boolean isPlain) {
    static Traits of(List<Offence> offences, Guard guard, Dice initiative, int regenerate, List<Effect> effects) {
        boolean hasEffects =
                regenerate > 0 || !effects.isEmpty() || !guard.takes().isEmpty();
        for (Offence offence : offences) {
            hasEffects |= offence.drain() > 0 || !offence.inflicts().isEmpty();
        }
        return new Traits(
                offences.get(0),
                offences,
                guard,
                initiative,
                regenerate,
                effects,
                hasEffects,
                !hasEffects && offences.size() == 1);
    }

    /** Throws {@link IllegalArgumentException} if a total is past its limit. */
    static Traits of(Species species, Inventory held, int studies) {
        long attack = held.hasWeapon ? species.weaponBonus() : 0;
        long defense = held.defense;
        if (studies > 0) {
            attack += (long) studies * species.study().orElseThrow().attack();
            defense += (long) studies * species.study().orElseThrow().defense();
        }
        Traits own = species.traits;
        Modifiers more = held.modifiers;
        Offence[] offences = new Offence[own.offences.size()];
        for (int i = 0; i < offences.length; i++) {
            offences[i] = own.offences.get(i).plus(held.attack, attack, more, i == 0);
        }
        return of(
                List.of(offences),
                own.guard.plus(defense, more),
                Limits.roll("a total initiative", own.initiative.plus(more.initiative())),
                Math.max(0, own.regenerate + more.regenerate()),
                more.effects().isEmpty()
                        ? own.effects
                        : Stream.concat(own.effects.stream(), more.effects().stream())
                                .toList());
    }
}
