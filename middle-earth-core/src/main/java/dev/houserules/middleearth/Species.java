package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a fighter is born with. Immutable; for a variation, use {@link #toBuilder}. */
public final class Species {
    final Traits traits;
    private final String name;
    private final int weaponBonus;
    private final List<Item> innate;
    private final List<Item> bornWith;
    private final @Nullable Study study;
    private final int healing;

    /**
     * What one step of study adds for good.
     *
     * @param attack the gain in attack
     * @param defense the gain in defence
     */
    public record Study(int attack, int defense) {
        /** Checks that each gain is within 100,000 of 0. */
        public Study {
            Limits.signed("an attack", attack);
            Limits.signed("a defence", defense);
        }
    }

    private Species(Builder from) {
        name = from.name;
        traits = new Traits(
                new Offence(from.attack, from.toHit, from.hitChance, from.critChance, from.blows),
                new Guard(from.defense, from.evasion, from.health),
                from.initiative);
        weaponBonus = from.weaponBonus;
        innate = from.innate;
        bornWith = from.bornWith;
        study = from.study;
        healing = from.healing;
    }

    /** Starts a species that always hits and has nothing but its health, from 1 to 100,000. */
    public static Builder builder(String name, int health) {
        return new Builder(name).health(health);
    }

    /** Returns this species under another name. */
    public Species withName(String newName) {
        return toBuilder(newName).build();
    }

    /** Starts from this species' values. */
    public Builder toBuilder() {
        return toBuilder(name);
    }

    private Builder toBuilder(String newName) {
        Builder builder = builder(newName, health())
                .attack(attack())
                .defense(defense())
                .hitChance(hitChance())
                .critChance(critChance())
                .toHit(toHit())
                .evasion(evasion())
                .blows(blows())
                .initiative(initiative())
                .weaponBonus(weaponBonus)
                .innate(innate)
                .bornWith(bornWith)
                .healing(healing);
        builder.study = study;
        return builder;
    }

    /** Returns the name by which a catalogue knows it. */
    public String name() {
        return name;
    }

    /** Returns full health before items. */
    public int health() {
        return traits.guard().fullHealth();
    }

    /** Returns the attack before items. */
    public Dice attack() {
        return traits.offence().dice();
    }

    /** Returns the defence before items. */
    public int defense() {
        return traits.guard().defense();
    }

    /** Returns the probability that a blow lands. */
    public double hitChance() {
        return traits.offence().hitChance();
    }

    /** Returns the share of all blows that are critical, before items. */
    public double critChance() {
        return traits.offence().critChance();
    }

    /** Returns the roll that must reach the target's evasion for a blow to land, before items. */
    public Dice toHit() {
        return traits.offence().toHit();
    }

    /** Returns the roll that a striker's to-hit must reach, before items. */
    public Dice evasion() {
        return traits.guard().evasion();
    }

    /** Returns the blows in each turn, before items. */
    public int blows() {
        return traits.offence().blows();
    }

    /** Returns the roll for the first turn of a duel, before items. */
    public Dice initiative() {
        return traits.initiative();
    }

    /** Returns the attack added, once, while any weapon is held. */
    public int weaponBonus() {
        return weaponBonus;
    }

    /** Returns the items that can never be given or combined. */
    public List<Item> innate() {
        return innate;
    }

    /** Returns the ordinary items that a fighter starts with. */
    public List<Item> bornWith() {
        return bornWith;
    }

    /** Returns what study adds; empty if the species cannot study. */
    public Optional<Study> study() {
        return Optional.ofNullable(study);
    }

    /** Returns the health that it restores to another in one step; 0 if it cannot heal. */
    public int healing() {
        return healing;
    }

    private List<Object> values() {
        return List.of(name, traits, weaponBonus, innate, bornWith, study(), healing);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Species that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return name;
    }

    /** Sets a species' values. Each setter refuses a value past its limit of 100,000. */
    public static final class Builder {
        private final String name;
        private int health;
        private Dice attack = Dice.fixed(0);
        private int defense;
        private double hitChance = 1;
        private double critChance;
        private Dice toHit = Dice.fixed(0);
        private Dice evasion = Dice.fixed(0);
        private int blows = 1;
        private Dice initiative = Dice.fixed(0);
        private int weaponBonus;
        private List<Item> innate = List.of();
        private List<Item> bornWith = List.of();
        private @Nullable Study study;
        private int healing;

        private Builder(String name) {
            this.name = Limits.name(name);
        }

        /** Sets full health, at least 1. */
        public Builder health(int health) {
            this.health = Limits.value("health", health, 1);
            return this;
        }

        /** Sets the attack before items. */
        public Builder attack(Dice attack) {
            this.attack = Limits.attack(attack);
            return this;
        }

        /** Sets the defence before items. */
        public Builder defense(int defense) {
            this.defense = Limits.signed("a defence", defense);
            return this;
        }

        /** Sets the probability that a blow lands, from 0.01 to 1. */
        public Builder hitChance(double hitChance) {
            Limits.check(hitChance >= Limits.MIN_HIT_CHANCE && hitChance <= 1, "a hit chance", "limited to 1% to 100%");
            this.hitChance = hitChance;
            return this;
        }

        /** Sets the share of all blows that are critical, from 0 to 1. A critical hit always lands. */
        public Builder critChance(double critChance) {
            Limits.check(critChance >= 0 && critChance <= 1, "a crit chance", "limited to 0% to 100%");
            this.critChance = Math.abs(critChance); // -0.0 would not equal 0.0
            return this;
        }

        /** Sets the roll that must reach the target's evasion for a blow to land. The default is 0. */
        public Builder toHit(Dice toHit) {
            this.toHit = Limits.roll("to-hit", toHit);
            return this;
        }

        /** Sets the roll that a striker's to-hit must reach. The default is 0. */
        public Builder evasion(Dice evasion) {
            this.evasion = Limits.roll("evasion", evasion);
            return this;
        }

        /** Sets the blows in each turn, from 1 to 20. */
        public Builder blows(int blows) {
            Limits.check(blows >= 1 && blows <= Limits.MAX_BLOWS, "the number of blows", "limited to 1 to 20");
            this.blows = blows;
            return this;
        }

        /** Sets the roll for the first turn of a duel. The default is 0. */
        public Builder initiative(Dice initiative) {
            this.initiative = Limits.roll("initiative", initiative);
            return this;
        }

        /** Sets the attack added, once, while any weapon is held. */
        public Builder weaponBonus(int weaponBonus) {
            this.weaponBonus = Limits.signed("a weapon bonus", weaponBonus);
            return this;
        }

        /** Sets the items that can never be given or combined. */
        public Builder innate(List<? extends Item> items) {
            this.innate = List.copyOf(items);
            return this;
        }

        /** Sets the ordinary items that a fighter starts with. */
        public Builder bornWith(List<? extends Item> items) {
            this.bornWith = List.copyOf(items);
            return this;
        }

        /** Lets the species study, with these gains each time. */
        public Builder study(int attack, int defense) {
            this.study = new Study(attack, defense);
            return this;
        }

        /** Sets the health that it restores to another in one step. */
        public Builder healing(int healing) {
            this.healing = Limits.value("healing", healing, 0);
            return this;
        }

        /** Returns the species. */
        public Species build() {
            return new Species(this);
        }
    }
}
