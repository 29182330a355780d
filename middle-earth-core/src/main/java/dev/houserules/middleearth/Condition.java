package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A state such as poison or a stun. It is like an item that its bearer holds for a while, and it ends with the battle. Immutable.
 *
 * <pre>{@code
 * Condition poisoned = Condition.named("poisoned").withDamage(Dice.of(1, 4)).withTurns(3);
 * Species spider = Species.builder("spider", 20).inflicts(Map.of(poisoned, 0.25)).build();
 * }</pre>
 *
 * @see Battle
 */
public final class Condition {
    /** What its bearer holds. */
    final Item item;

    private final OptionalInt turns;
    private final Dice damage;
    private final double deals;
    private final boolean skips;
    private final int hash;

    private Condition(Item item, OptionalInt turns, Dice damage, double deals, boolean skips) {
        this.item = item;
        this.turns = turns;
        this.damage = damage;
        this.deals = deals;
        this.skips = skips;
        this.hash = Objects.hash(item.name(), turns, damage);
    }

    /** Returns a condition that does nothing, and lasts for the battle. */
    public static Condition named(String name) {
        return new Condition(
                Item.of(name, Item.Kind.POWER, Dice.fixed(0), 0), OptionalInt.empty(), Dice.fixed(0), 1, false);
    }

    /** Sets what it adds to each of its bearer's attack rolls. */
    public Condition withAttack(Dice attack) {
        return holding(attack, defense(), modifiers());
    }

    /** Sets what it adds to its bearer's defence. */
    public Condition withDefense(int defense) {
        return holding(attack(), defense, modifiers());
    }

    /** Sets what else it adds, which cannot be health or initiative. */
    public Condition withModifiers(Modifiers modifiers) {
        checkArgument(
                modifiers.health() == 0 && modifiers.initiative().equals(Dice.fixed(0)),
                "a condition cannot add health or initiative");
        return holding(attack(), defense(), modifiers);
    }

    /** Sets how many of its bearer's upkeeps it acts in, from 1 to 100,000. It ends as the upkeep after those begins. */
    public Condition withTurns(int turns) {
        return new Condition(
                item, OptionalInt.of(Limits.value("the turns of a condition", turns, 1)), damage, deals, skips);
    }

    /** Sets the health that its bearer loses at each upkeep, whatever its defence. A roll below 0 counts as 0. */
    public Condition withDamage(Dice damage) {
        return new Condition(item, turns, Limits.roll("damage", damage), deals, skips);
    }

    /** Sets the share of its damage that its bearer deals, from 0 to 100: a half is 0.5. */
    public Condition withDeals(double share) {
        return new Condition(item, turns, damage, Limits.multiple("the share that is dealt", share), skips);
    }

    /** Sets whether its bearer strikes no blows and heals nobody. */
    public Condition withSkips(boolean skips) {
        return new Condition(item, turns, damage, deals, skips);
    }

    private Condition holding(Dice attack, int defense, Modifiers modifiers) {
        return new Condition(Item.of(name(), item.kind(), attack, defense, modifiers), turns, damage, deals, skips);
    }

    /** Returns what a story calls it. */
    public String name() {
        return item.name();
    }

    /** Returns what it adds to each attack roll. */
    public Dice attack() {
        return item.attack();
    }

    /** Returns what it adds to defence. */
    public int defense() {
        return item.defense();
    }

    /** Returns what else it adds. */
    public Modifiers modifiers() {
        return item.modifiers();
    }

    /** Returns how many upkeeps it acts in; empty if it lasts for the battle. */
    public OptionalInt turns() {
        return turns;
    }

    /** Returns the health that is lost at each upkeep. */
    public Dice damage() {
        return damage;
    }

    /** Returns the share of its damage that its bearer deals. */
    public double deals() {
        return deals;
    }

    /** Returns whether its bearer cannot act. */
    public boolean skips() {
        return skips;
    }

    private List<Object> values() {
        return List.of(item, turns, damage, deals, skips);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Condition that && hash == that.hash && values().equals(that.values()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return name();
    }
}
