package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;

/**
 * Something that a fighter holds, and which adds to attack and defence. Immutable, and equal by value.
 *
 * <pre>{@code
 * Item sword = Item.of("sword", Item.Kind.WEAPON, Dice.parse("1d8"), 0);
 * Item dagger = Item.of("dagger", Item.Kind.WEAPON, Dice.parse("1d4"), 1);
 * Composite.of("pair", List.of(sword, dagger)).attack(); // 1d8+1d4
 * }</pre>
 *
 * @see Composite
 * @see Glove
 * @see Fighter
 * @see Catalogue
 */
public sealed interface Item permits PlainItem, Composite, Glove {
    /** What sort of thing an item is. Only a weapon earns a species' weapon bonus. */
    enum Kind {
        /** Something worn. */
        CLOTHING,
        /** Something wielded. */
        WEAPON,
        /** Magic, and magical things. */
        POWER
    }

    /** Returns an item. Its values may be negative, and are within 100,000 of 0. */
    static Item of(String name, Kind kind, Dice attack, int defense) {
        return of(name, kind, attack, defense, Modifiers.NONE);
    }

    /** Returns an item that also changes other values of its holder, such as health. */
    static Item of(String name, Kind kind, Dice attack, int defense, Modifiers modifiers) {
        return new PlainItem(
                Limits.name(name),
                requireNonNull(kind),
                Limits.attack(attack),
                Limits.signed("a defence", defense),
                requireNonNull(modifiers));
    }

    /** Returns the name by which steps refer to it. */
    String name();

    /** Returns what sort of thing it is. */
    Kind kind();

    /** Returns what it adds to its holder's attack. */
    Dice attack();

    /** Returns what it adds to its holder's defence. */
    int defense();

    /** Returns what else it adds to its holder. */
    default Modifiers modifiers() {
        return Modifiers.NONE;
    }
}
