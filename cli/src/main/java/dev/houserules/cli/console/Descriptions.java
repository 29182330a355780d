package dev.houserules.cli.console;

import static java.util.stream.Collectors.joining;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import dev.houserules.middleearth.SpeciesAttack;
import java.util.Map;

/** What a menu says beside each species, item or gem that can be chosen. */
final class Descriptions {
    private Descriptions() {}

    static String of(Fighter fighter) {
        Species species = fighter.species();
        SpeciesAttack first = fighter.attacks().get(0);
        Modifiers own = Modifiers.NONE
                .withEvasion(fighter.evasion())
                .withInitiative(fighter.initiative())
                .withTakes(fighter.takes())
                .withRegenerate(fighter.regenerate());
        return "health " + fighter.health() + ", "
                + (species.attacks().isEmpty()
                        ? worth(fighter.attack(), fighter.defense()) + details(first, own)
                        : "defence " + fighter.defense() + extras(own)
                                + fighter.attacks().stream()
                                        .map(attack -> "; " + of(attack))
                                        .collect(joining()))
                + (species.study().isPresent() ? "; studies" : "")
                + (species.healing() > 0 ? "; heals" : "") + (species.weaponBonus() > 0 ? "; weapon bonus" : "");
    }

    static String of(Item item) {
        if (item instanceof Glove glove && glove.gems().isEmpty()) {
            return "worth its gems";
        }
        return worth(item.attack(), item.defense())
                + extras(item.modifiers())
                + (item instanceof Composite composite
                        ? composite.parts().stream().map(Item::name).collect(joining(" + ", " (", ")"))
                        : "");
    }

    static String of(Gem gem) {
        return worth(gem.attack(), gem.defense()) + extras(gem.modifiers());
    }

    private static String of(SpeciesAttack attack) {
        return (attack.name().isEmpty() ? "attack" : attack.name()) + " "
                + attack.attack().orElseThrow() + details(attack, Modifiers.NONE);
    }

    /** All of a fighter's attack but its dice, with any other values that are told among them. */
    private static String details(SpeciesAttack attack, Modifiers others) {
        int blows = attack.blows().orElseThrow();
        return ", hits " + Math.round(100 * attack.hitChance().orElseThrow()) + "%"
                + extras(others.withToHit(attack.toHit().orElseThrow())
                        .withCritChance(attack.critChance().orElseThrow())
                        .withDrain(attack.drain().orElse(0.0))
                        .withInflicts(attack.inflicts().orElse(Map.of())))
                + (blows > 1 ? ", " + blows + " blows" : "")
                + attack.type().map(type -> ", " + type + " damage").orElse("");
    }

    private static String worth(Dice attack, int defense) {
        return "attack " + attack + ", defence " + defense;
    }

    private static String extras(Modifiers modifiers) {
        return modifiers.equals(Modifiers.NONE) ? "" : ", " + modifiers;
    }
}
