package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A stone for the {@link Glove}. It is not an {@link Item}, so it cannot be held, given or combined. Immutable. */
public final class Gem {
    private final String name;
    private final Dice attack;
    private final int defense;
    private final Modifiers modifiers;

    private Gem(String name, Dice attack, int defense, Modifiers modifiers) {
        this.name = name;
        this.attack = attack;
        this.defense = defense;
        this.modifiers = modifiers;
    }

    /** Returns a gem. Its values may be negative, and are within 100,000 of 0. */
    public static Gem of(String name, Dice attack, int defense) {
        return of(name, attack, defense, Modifiers.NONE);
    }

    /** Returns a gem that also changes other values of the glove's holder, such as health. */
    public static Gem of(String name, Dice attack, int defense, Modifiers modifiers) {
        return new Gem(
                Limits.name(name),
                Limits.attack(attack),
                Limits.signed("a defence", defense),
                requireNonNull(modifiers));
    }

    /** Returns the name by which steps refer to it. */
    public String name() {
        return name;
    }

    /** Returns what it adds to a glove's attack. */
    public Dice attack() {
        return attack;
    }

    /** Returns what it adds to a glove's defence. */
    public int defense() {
        return defense;
    }

    /** Returns what else it adds to a glove's holder. */
    public Modifiers modifiers() {
        return modifiers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Gem that
                && name.equals(that.name)
                && attack.equals(that.attack)
                && defense == that.defense
                && modifiers.equals(that.modifiers);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, attack, defense);
    }

    @Override
    public String toString() {
        return name;
    }
}
