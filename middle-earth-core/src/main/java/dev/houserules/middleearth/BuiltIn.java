package dev.houserules.middleearth;

import static dev.houserules.middleearth.Item.Kind.CLOTHING;
import static dev.houserules.middleearth.Item.Kind.POWER;
import static dev.houserules.middleearth.Item.Kind.WEAPON;

import dev.houserules.chance.Dice;
import java.util.List;

/** The catalogue of format version 1. Stored scenarios replay on these numbers and on this order. */
final class BuiltIn {
    private BuiltIn() {}

    static Catalogue catalogue() {
        Item magic = Item.of("magic", POWER, Dice.of(1, 12).plus(6), 6);
        Item staff = Item.of("staff", WEAPON, Dice.of(1, 8).plus(7), 6);
        Item club = Item.of("club", WEAPON, Dice.of(1, 20).plus(10), 0);
        Item armor = Item.of("armor", CLOTHING, Dice.fixed(0), 22);
        return Catalogue.builder()
                .add(Item.of("robe", CLOTHING, Dice.fixed(0), 19))
                .add(armor)
                .add(Item.of("medieval-shield", CLOTHING, Dice.fixed(0), 30))
                .add(Item.of("axe", WEAPON, Dice.of(2, 20).plus(4), 0))
                .add(Item.of("sword", WEAPON, Dice.of(2, 8).plus(10), 5))
                .add(Item.of("bow", WEAPON, Dice.of(1, 12).plus(15), 0))
                .add(club)
                .add(staff)
                .add(Item.of("wand", POWER, Dice.of(1, 10).plus(14), 0))
                .add(magic)
                .add(Composite.of("magic-staff", List.of(magic, staff)))
                .add(Glove.empty())
                .add(Gem.of("ruby", Dice.fixed(24), 0))
                .add(Gem.of("sapphire", Dice.fixed(0), 24))
                .add(Gem.of("emerald", Dice.fixed(12), 12))
                .add(Species.builder("wizard", 400)
                        .attack(Dice.of(2, 20).plus(114))
                        .hitChance(0.8)
                        .innate(List.of(magic))
                        .study(6, 3)
                        .build())
                .add(Species.builder("elf", 460)
                        .attack(Dice.of(1, 12).plus(92))
                        .hitChance(0.95)
                        .innate(List.of(magic))
                        .healing(120)
                        .build())
                .add(Species.builder("dwarf", 540)
                        .attack(Dice.of(2, 12).plus(81))
                        .defense(18)
                        .hitChance(0.8)
                        .weaponBonus(12)
                        .build())
                .add(Species.builder("troll", 600)
                        .attack(Dice.of(3, 20).plus(65))
                        .hitChance(0.6)
                        .bornWith(List.of(club, armor))
                        .build())
                .build();
    }
}
