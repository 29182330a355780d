package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What an item or a gem adds to its holder, beyond attack and defence. Any value may be negative. Immutable.
 *
 * <p>Chances are added as the decimals they are written as, so 0.95 and -0.1 make exactly 0.85.
 */
public final class Modifiers {
    /** Adds nothing. */
    public static final Modifiers NONE = new Modifiers(
            0, Dice.fixed(0), Dice.fixed(0), BigDecimal.ZERO, BigDecimal.ZERO, 0, Dice.fixed(0), Powers.NONE);

    private final int health;
    private final Dice toHit;
    private final Dice evasion;
    private final BigDecimal hitChance;
    private final BigDecimal critChance;
    private final int blows;
    private final Dice initiative;
    final Powers powers;

    private Modifiers(
            int health,
            Dice toHit,
            Dice evasion,
            BigDecimal hitChance,
            BigDecimal critChance,
            int blows,
            Dice initiative,
            Powers powers) {
        this.powers = powers;
        this.health = health;
        this.toHit = toHit;
        this.evasion = evasion;
        this.hitChance = hitChance.stripTrailingZeros();
        this.critChance = critChance.stripTrailingZeros();
        this.blows = blows;
        this.initiative = initiative;
    }

    /** Sets what is added to full health, within 100,000 of 0. */
    public Modifiers withHealth(int health) {
        return new Modifiers(
                Limits.signed("health", health), toHit, evasion, hitChance, critChance, blows, initiative, powers);
    }

    /** Sets what is added to the to-hit roll, within 100,000 of 0. */
    public Modifiers withToHit(Dice toHit) {
        return new Modifiers(
                health, Limits.roll("to-hit", toHit), evasion, hitChance, critChance, blows, initiative, powers);
    }

    /** Sets what is added to the evasion roll, within 100,000 of 0. */
    public Modifiers withEvasion(Dice evasion) {
        return new Modifiers(
                health, toHit, Limits.roll("evasion", evasion), hitChance, critChance, blows, initiative, powers);
    }

    /** Sets what is added to the hit chance, from -1 to 1. */
    public Modifiers withHitChance(double change) {
        return new Modifiers(
                health,
                toHit,
                evasion,
                points("a change of hit chance", change),
                critChance,
                blows,
                initiative,
                powers);
    }

    /** Sets what is added to the chance of a critical hit, from -1 to 1. */
    public Modifiers withCritChance(double change) {
        return new Modifiers(
                health,
                toHit,
                evasion,
                hitChance,
                points("a change of crit chance", change),
                blows,
                initiative,
                powers);
    }

    /** Sets what is added to the blows of a turn, from -20 to 20. */
    public Modifiers withBlows(int blows) {
        Limits.check(
                blows >= -Limits.MAX_BLOWS && blows <= Limits.MAX_BLOWS, "a change of blows", "limited to -20 to 20");
        return new Modifiers(health, toHit, evasion, hitChance, critChance, blows, initiative, powers);
    }

    /** Sets what is added to the initiative roll, within 100,000 of 0. */
    public Modifiers withInitiative(Dice initiative) {
        return new Modifiers(
                health, toHit, evasion, hitChance, critChance, blows, Limits.roll("initiative", initiative), powers);
    }

    /** Sets what is added to the share of the health taken that the holder gains, from -1 to 1. */
    public Modifiers withDrain(double change) {
        return with(powers.withDrain(change, -1));
    }

    /** Sets the conditions that each of the holder's blows may also inflict, each with its chance. */
    public Modifiers withInflicts(Map<Condition, Double> chances) {
        return with(powers.withInflicts(chances));
    }

    /** Sets what the damage that the holder takes is multiplied by, from 0 to 100, for each type of damage. */
    public Modifiers withTakes(Map<String, Double> shares) {
        return with(powers.withTakes(shares));
    }

    /** Sets what is added to the health that is gained at each upkeep, within 100,000 of 0. */
    public Modifiers withRegenerate(int health) {
        return with(powers.withRegenerate(Limits.signed("regeneration", health)));
    }

    /** Sets the effects of your own that the holder carries. */
    public Modifiers withEffects(List<? extends Effect> effects) {
        return with(powers.withEffects(effects));
    }

    private Modifiers with(Powers changed) {
        return new Modifiers(health, toHit, evasion, hitChance, critChance, blows, initiative, changed);
    }

    /** Returns the sum of both. Each of its rolls may have up to 100 dice. */
    @SuppressWarnings("ReferenceEquality") // Only a shortcut: most items share NONE.
    public Modifiers plus(Modifiers other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? requireNonNull(other) : this;
        }
        return new Modifiers(
                Limits.sum(health, other.health),
                toHit.plus(other.toHit),
                evasion.plus(other.evasion),
                hitChance.add(other.hitChance),
                critChance.add(other.critChance),
                Limits.sum(blows, other.blows),
                initiative.plus(other.initiative),
                powers.plus(other.powers));
    }

    /** Returns what is added to full health. */
    public int health() {
        return health;
    }

    /** Returns what is added to the to-hit roll. */
    public Dice toHit() {
        return toHit;
    }

    /** Returns what is added to the evasion roll. */
    public Dice evasion() {
        return evasion;
    }

    /** Returns what is added to the hit chance. */
    public double hitChance() {
        return hitChance.doubleValue();
    }

    /** Returns what is added to the chance of a critical hit. */
    public double critChance() {
        return critChance.doubleValue();
    }

    /** Returns what is added to the blows of a turn. */
    public int blows() {
        return blows;
    }

    /** Returns what is added to the initiative roll. */
    public Dice initiative() {
        return initiative;
    }

    /** Returns what is added to drain. */
    public double drain() {
        return powers.drain();
    }

    /** Returns the conditions that blows may also inflict, with their chances. */
    public Map<Condition, Double> inflicts() {
        return powers.inflicts();
    }

    /** Returns what the damage of each type is multiplied by. */
    public Map<String, Double> takes() {
        return powers.takes();
    }

    /** Returns what is added to regeneration. */
    public int regenerate() {
        return powers.regenerate();
    }

    /** Returns the effects that the holder carries. */
    public List<Effect> effects() {
        return powers.effects();
    }

    private static BigDecimal points(String what, double change) {
        Limits.check(change >= -1 && change <= 1, what, "limited to -100% to 100%");
        return BigDecimal.valueOf(change);
    }

    private List<Object> values() {
        return List.of(health, toHit, evasion, hitChance, critChance, blows, initiative, powers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Modifiers that && values().equals(that.values()));
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns the values that are not 0, such as {@code health 20, hit-chance -10%}, or {@code none}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("none");
        List<String> names = List.of("health", "to-hit", "evasion", "hit-chance", "crit-chance", "blows", "initiative");
        for (int i = 0; i < names.size(); i++) {
            Object value = values().get(i);
            if (!value.equals(NONE.values().get(i))) {
                text.add(names.get(i) + " "
                        + (value instanceof BigDecimal chance
                                ? chance.movePointRight(2).toPlainString() + "%"
                                : value));
            }
        }
        powers.phrases().forEach(text::add);
        return text.toString();
    }
}
