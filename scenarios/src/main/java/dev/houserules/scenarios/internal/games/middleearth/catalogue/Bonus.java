package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;

/** All that an item, a gem or a condition adds to its holder. */
public record Bonus(Dice attack, int defense, Modifiers more) {
    static final Bonus NONE = new Bonus(Dice.fixed(0), 0, Modifiers.NONE);

    public static Bonus of(Item item) {
        return new Bonus(item.attack(), item.defense(), item.modifiers());
    }

    public static Bonus of(Gem gem) {
        return new Bonus(gem.attack(), gem.defense(), gem.modifiers());
    }

    static Bonus of(Condition condition) {
        return new Bonus(condition.attack(), condition.defense(), condition.modifiers());
    }

    Bonus withAttack(Dice dice) {
        return new Bonus(dice, defense, more);
    }

    Bonus withDefense(int number) {
        return new Bonus(attack, number, more);
    }

    Bonus with(Modifiers modifiers) {
        return new Bonus(attack, defense, modifiers);
    }
}
