package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a fighter is born with. Immutable; for a variation, use {@link #toBuilder}.
 *
 * <pre>{@code
 * Species ogre = Species.builder("ogre", 70).attack(Dice.parse("2d10+3")).hitChance(0.8).build();
 * Fighter.of("Grull", ogre).health(); // 70
 * }</pre>
 *
 * @see Fighter
 * @see Catalogue
 */
public final class Species {
    final Traits traits;
    private final String name;
    private final int weaponBonus;
    private final List<Item> innate;
    private final List<Item> bornWith;
    private final @Nullable Study study;
    private final int healing;
    private final Offence own;
    private final List<SpeciesAttack> attacks;
    private final Powers powers;
    private final @Nullable Heals heals;
    private final Battle.@Nullable Target target;

    /**
     * When a fighter heals an ally in a battle, in place of its blows.
     *
     * @param below the share of full health, from 0 to 1, that the ally must be at or below
     * @param times how often in one battle; {@link Integer#MAX_VALUE} for no limit
     */
    public record Heals(double below, int times) {
        /** Checks both. */
        public Heals {
            below = Limits.share("the health to heal below", below, 0);
            checkArgument(times >= 0, "the times to heal cannot be below 0");
        }
    }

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
        attacks = from.attacks;
        powers = from.powers;
        heals = from.heals;
        target = from.target;
        own = new Offence(
                from.attack,
                from.toHit,
                from.hitChance,
                from.critChance,
                from.blows,
                "",
                from.type,
                powers.drain(),
                powers.inflicts());
        traits = Traits.of(
                attacks.isEmpty()
                        ? List.of(own)
                        : attacks.stream().map(attack -> attack.over(own)).toList(),
                new Guard(from.defense, from.evasion, from.health, powers.takes()),
                from.initiative,
                powers.regenerate(),
                powers.effects());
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
        builder.attacks = attacks;
        builder.type = own.type();
        builder.powers = powers;
        builder.heals = heals;
        builder.target = target;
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
        return own.dice();
    }

    /** Returns the defence before items. */
    public int defense() {
        return traits.guard().defense();
    }

    /** Returns the probability that a blow lands. */
    public double hitChance() {
        return own.hitChance();
    }

    /** Returns the share of all blows that are critical, before items. */
    public double critChance() {
        return own.critChance();
    }

    /** Returns the roll that must reach the target's evasion for a blow to land, before items. */
    public Dice toHit() {
        return own.toHit();
    }

    /** Returns the roll that a striker's to-hit must reach, before items. */
    public Dice evasion() {
        return traits.guard().evasion();
    }

    /** Returns the blows in each turn, before items. */
    public int blows() {
        return own.blows();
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

    /** Returns the attacks of each turn; empty if it makes one, of its own values. */
    public List<SpeciesAttack> attacks() {
        return attacks;
    }

    /** Returns its type of damage, if it has one. */
    public Optional<String> type() {
        return Optional.of(own.type()).filter(type -> !type.isEmpty());
    }

    /** Returns the share of the health taken that it gains, before items. */
    public double drain() {
        return powers.drain();
    }

    /** Returns the conditions that a blow may inflict, with their chances, before items. */
    public Map<Condition, Double> inflicts() {
        return powers.inflicts();
    }

    /** Returns the share of each type of damage that it takes, before items. It takes all of any other. */
    public Map<String, Double> takes() {
        return powers.takes();
    }

    /** Returns the health that it gains at each upkeep, before items. */
    public int regenerate() {
        return powers.regenerate();
    }

    /** Returns when it heals an ally in a battle; empty if it never does. */
    public Optional<Heals> heals() {
        return Optional.ofNullable(heals);
    }

    /** Returns whom it aims at; empty if it follows the battle's rule. */
    public Optional<Battle.Target> target() {
        return Optional.ofNullable(target);
    }

    /** Returns the effects of your own that it carries, before items. */
    public List<Effect> effects() {
        return powers.effects();
    }

    private List<Object> values() {
        return List.of(name, traits, weaponBonus, innate, bornWith, study(), healing, own, attacks, heals(), target());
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
        private List<SpeciesAttack> attacks = List.of();
        private String type = "";
        private Powers powers = Powers.NONE;
        private @Nullable Heals heals;
        private Battle.@Nullable Target target;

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
            this.hitChance = Limits.hitChance(hitChance);
            return this;
        }

        /** Sets the share of all blows that are critical, from 0 to 1. A critical hit always lands. */
        public Builder critChance(double critChance) {
            this.critChance = Limits.share("a crit chance", critChance, 0);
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
            this.blows = Limits.blows(blows);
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

        /** Sets up to 20 attacks, which are all made in each turn, in order. */
        public Builder attacks(List<SpeciesAttack> attacks) {
            Limits.check(attacks.size() <= Limits.MAX_BLOWS, "the number of attacks", "limited to 20");
            this.attacks = List.copyOf(attacks);
            return this;
        }

        /** Sets the type of its damage: any word. */
        public Builder type(String type) {
            this.type = Limits.name(type);
            return this;
        }

        /** Sets the share of the health that a blow takes which the striker gains, from 0 to 1. */
        public Builder drain(double share) {
            this.powers = powers.withDrain(share, 0);
            return this;
        }

        /** Sets the conditions that a blow which lands may inflict, each with its chance. */
        public Builder inflicts(Map<Condition, Double> chances) {
            this.powers = powers.withInflicts(chances);
            return this;
        }

        /** Sets the share of each type of damage that it takes, from 0 to 100: double damage is 2. */
        public Builder takes(Map<String, Double> shares) {
            this.powers = powers.withTakes(shares);
            return this;
        }

        /** Sets the health that it gains at each upkeep. */
        public Builder regenerate(int health) {
            this.powers = powers.withRegenerate(Limits.value("regeneration", health, 0));
            return this;
        }

        /** Sets when it spends its turn in a battle on {@link #healing} an ally, as {@link Heals} describes. */
        public Builder heals(double below, int times) {
            this.heals = new Heals(below, times);
            return this;
        }

        /** Sets whom it aims at, in place of the battle's rule. */
        public Builder target(Battle.Target target) {
            this.target = requireNonNull(target);
            return this;
        }

        /** Sets the effects of your own that it carries. */
        public Builder effects(List<? extends Effect> effects) {
            this.powers = powers.withEffects(effects);
            return this;
        }

        /** Returns the species. */
        public Species build() {
            return new Species(this);
        }
    }
}
