package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Two or more items as one, worth the sum of its parts. */
public final class Composite implements Item {
    static final int MAX_DEPTH = 64;

    private final String name;
    private final List<Item> parts;
    private final Kind kind;
    private final Dice attack;
    private final int defense;
    private final Modifiers modifiers;
    private final int size;
    private final int depth;

    private Composite(String name, List<Item> parts) {
        checkArgument(parts.size() >= 2, "a composite has two or more parts");
        this.name = Limits.name(name);
        this.parts = parts;
        long plainParts = 0;
        int deepest = 0;
        for (Item part : parts) {
            plainParts += part instanceof Composite inner ? inner.size : 1;
            deepest = Math.max(deepest, part instanceof Composite inner ? inner.depth : 0);
        }
        Limits.check(plainParts <= 1000, name, "past the limit of 1,000 parts");
        Limits.check(deepest < MAX_DEPTH, name, "nested past the depth limit of 64");
        this.size = (int) plainParts;
        this.depth = deepest + 1;
        this.attack = parts.stream().map(Item::attack).reduce(Dice.fixed(0), Dice::plus);
        this.defense = parts.stream().mapToInt(Item::defense).sum();
        this.modifiers = parts.stream().map(Item::modifiers).reduce(Modifiers.NONE, Modifiers::plus);
        Set<Kind> kinds = parts.stream().map(Item::kind).collect(Collectors.toSet());
        this.kind = kinds.contains(Kind.WEAPON) ? Kind.WEAPON : kinds.contains(Kind.POWER) ? Kind.POWER : Kind.CLOTHING;
    }

    /** Joins items, composites included: up to 1,000 counted through nesting, to a depth of 64. */
    public static Composite of(String name, List<? extends Item> parts) {
        return new Composite(name, List.copyOf(parts));
    }

    /** Returns the direct parts. */
    public List<Item> parts() {
        return parts;
    }

    @Override
    public String name() {
        return name;
    }

    /** Returns a weapon if any part is one, clothing if all parts are, and otherwise a power. */
    @Override
    public Kind kind() {
        return kind;
    }

    @Override
    public Dice attack() {
        return attack;
    }

    @Override
    public int defense() {
        return defense;
    }

    @Override
    public Modifiers modifiers() {
        return modifiers;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Composite that && name.equals(that.name) && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, parts);
    }

    @Override
    public String toString() {
        return name;
    }
}
