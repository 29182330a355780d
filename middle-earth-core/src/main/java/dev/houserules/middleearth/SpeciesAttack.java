package dev.houserules.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One of several attacks that a species makes in each turn, such as a bite before two claws. For a value that is not set, it has
 * the species' own. Immutable.
 *
 * @see Species.Builder#attacks
 */
public final class SpeciesAttack {
    private final String name;
    private final @Nullable Dice attack;
    private final @Nullable Dice toHit;
    private final @Nullable Double hitChance;
    private final @Nullable Double critChance;
    private final @Nullable Integer blows;
    private final @Nullable String type;
    private final @Nullable Double drain;
    private final @Nullable Map<Condition, Double> inflicts;

    private SpeciesAttack(
            String name,
            @Nullable Dice attack,
            @Nullable Dice toHit,
            @Nullable Double hitChance,
            @Nullable Double critChance,
            @Nullable Integer blows,
            @Nullable String type,
            @Nullable Double drain,
            @Nullable Map<Condition, Double> inflicts) {
        this.name = name;
        this.attack = attack;
        this.toHit = toHit;
        this.hitChance = hitChance;
        this.critChance = critChance;
        this.blows = blows;
        this.type = type;
        this.drain = drain;
        this.inflicts = inflicts;
    }

    /** Returns an attack that is all the species' own. The name is for the story, and may be empty. */
    public static SpeciesAttack named(String name) {
        return new SpeciesAttack(requireNonNull(name), null, null, null, null, null, null, null, null);
    }

    static SpeciesAttack of(Offence all) {
        return new SpeciesAttack(
                all.name(),
                all.ordinaryDice(),
                all.toHit(),
                all.hitChance(),
                all.critChance(),
                all.blows(),
                all.type().isEmpty() ? null : all.type(),
                all.drain(),
                all.inflicts());
    }

    /** Sets the attack roll, before items. */
    public SpeciesAttack withAttack(Dice attack) {
        return new SpeciesAttack(
                name, Limits.attack(attack), toHit, hitChance, critChance, blows, type, drain, inflicts);
    }

    /** Sets the roll to hit. */
    public SpeciesAttack withToHit(Dice toHit) {
        return new SpeciesAttack(
                name, attack, Limits.roll("to-hit", toHit), hitChance, critChance, blows, type, drain, inflicts);
    }

    /** Sets the hit chance, from 0.01 to 1. */
    public SpeciesAttack withHitChance(double hitChance) {
        return new SpeciesAttack(
                name, attack, toHit, Limits.hitChance(hitChance), critChance, blows, type, drain, inflicts);
    }

    /** Sets the share of its blows that are critical. */
    public SpeciesAttack withCritChance(double critChance) {
        return new SpeciesAttack(
                name,
                attack,
                toHit,
                hitChance,
                Limits.share("a crit chance", critChance, 0),
                blows,
                type,
                drain,
                inflicts);
    }

    /** Sets its blows in each turn, from 1 to 20. */
    public SpeciesAttack withBlows(int blows) {
        return new SpeciesAttack(
                name, attack, toHit, hitChance, critChance, Limits.blows(blows), type, drain, inflicts);
    }

    /** Sets its type of damage. */
    public SpeciesAttack withType(String type) {
        return new SpeciesAttack(name, attack, toHit, hitChance, critChance, blows, Limits.name(type), drain, inflicts);
    }

    /** Sets the share of the health taken that the striker gains. */
    public SpeciesAttack withDrain(double drain) {
        return new SpeciesAttack(
                name, attack, toHit, hitChance, critChance, blows, type, Limits.share("drain", drain, 0), inflicts);
    }

    /** Sets the conditions that a blow may inflict, each with its chance. */
    public SpeciesAttack withInflicts(Map<Condition, Double> inflicts) {
        return new SpeciesAttack(
                name, attack, toHit, hitChance, critChance, blows, type, drain, Powers.inflicted(inflicts));
    }

    /** Returns what a story calls it. */
    public String name() {
        return name;
    }

    /** Returns the attack roll, if that is set. */
    public Optional<Dice> attack() {
        return Optional.ofNullable(attack);
    }

    /** Returns the roll to hit, if that is set. */
    public Optional<Dice> toHit() {
        return Optional.ofNullable(toHit);
    }

    /** Returns the hit chance, if that is set. */
    public Optional<Double> hitChance() {
        return Optional.ofNullable(hitChance);
    }

    /** Returns the share of its blows that are critical, if that is set. */
    public Optional<Double> critChance() {
        return Optional.ofNullable(critChance);
    }

    /** Returns its blows in each turn, if that is set. */
    public Optional<Integer> blows() {
        return Optional.ofNullable(blows);
    }

    /** Returns its type of damage, if that is set. */
    public Optional<String> type() {
        return Optional.ofNullable(type);
    }

    /** Returns the share of the health taken that the striker gains, if that is set. */
    public Optional<Double> drain() {
        return Optional.ofNullable(drain);
    }

    /** Returns the conditions that a blow may inflict, each with its chance, if that is set. */
    public Optional<Map<Condition, Double>> inflicts() {
        return Optional.ofNullable(inflicts);
    }

    Offence over(Offence own) {
        return new Offence(
                attack().orElse(own.dice()),
                toHit().orElse(own.toHit()),
                hitChance().orElse(own.hitChance()),
                critChance().orElse(own.critChance()),
                blows().orElse(own.blows()),
                name,
                type().orElse(own.type()),
                drain().orElse(own.drain()),
                inflicts().orElse(own.inflicts()));
    }

    private List<Object> values() {
        return List.of(name, attack(), toHit(), hitChance(), critChance(), blows(), type(), drain(), inflicts());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpeciesAttack that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return (name + " " + attack().map(Dice::toString).orElse("")).strip();
    }
}
