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

/** What a menu says beside each species, item or gem that can be chosen. */
final class Descriptions {
    private Descriptions() {}

    static String of(Fighter fighter) {
        Species species = fighter.species();
        return "health " + fighter.health() + ", " + worth(fighter.attack(), fighter.defense()) + ", hits "
                + Math.round(100 * fighter.hitChance()) + "%"
                + extras(Modifiers.NONE
                        .withToHit(fighter.toHit())
                        .withEvasion(fighter.evasion())
                        .withInitiative(fighter.initiative())
                        .withCritChance(fighter.critChance()))
                + (fighter.blows() > 1 ? ", " + fighter.blows() + " blows" : "")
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

    private static String worth(Dice attack, int defense) {
        return "attack " + attack + ", defence " + defense;
    }

    private static String extras(Modifiers modifiers) {
        return modifiers.equals(Modifiers.NONE) ? "" : ", " + modifiers;
    }
}
