package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.brackets.NamedEntrant;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.IllegalStepException.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A character as it stands. Immutable: a step gives the next state, or throws {@link IllegalStepException}.
 *
 * <pre>{@code
 * Species hobbit = Species.builder("hobbit", 220).build();
 * Item sting = Item.of("sting", Item.Kind.WEAPON, Dice.parse("2d6+3"), 0);
 * Fighter bilbo = Fighter.of("Bilbo", hobbit).with(sting);
 * bilbo.attack(); // 2d6+3
 * }</pre>
 *
 * <p>Attack is the species' own, plus every item, plus what was studied, plus the weapon bonus once if any weapon is
 * held. Defence is likewise, without the bonus. Neither ever counts as below 0.
 *
 * <p>Items also add their {@link Modifiers}. Gaining or losing one that carries health changes the full and the present
 * health alike, but never takes either below 1.
 *
 * @see Species
 * @see Item
 * @see Duel
 * @see Catalogue
 */
public final class Fighter implements NamedEntrant {
    private record Taking(List<Item> taken, Inventory kept) {}

    private final String name;
    private final Species species;
    private final int health;

    /** The innate items first. */
    private final Inventory items;

    private final int studies;
    final Traits traits;

    /** Shared by every later state of this fighter. */
    final OpposedRoll.Cache opposedRolls;

    /** Made when it first fights with effects, and shared by the states that differ only in health. */
    private @Nullable Stance stance;

    private Fighter(
            String name,
            Species species,
            int health,
            Inventory items,
            int studies,
            Traits traits,
            OpposedRoll.Cache opposedRolls) {
        this.name = name;
        this.species = species;
        this.health = health;
        this.items = items;
        this.studies = studies;

        this.traits = traits;
        this.opposedRolls = opposedRolls;
    }

    /** Returns a fighter at full health, with what its species is born with. */
    public static Fighter of(String name, Species species) {
        return new Fighter(
                        Limits.name(name),
                        species,
                        species.health(),
                        Inventory.EMPTY,
                        0,
                        species.traits,
                        new OpposedRoll.Cache())
                .changed(() -> Inventory.EMPTY.plus(species.innate()).plus(species.bornWith()), 0);
    }

    /** Returns this fighter holding one more item. */
    public Fighter with(Item item) {
        return with(List.of(item));
    }

    /** Returns this fighter holding more items. Duplicates count. */
    public Fighter with(List<? extends Item> more) {
        checkAlive();
        return changed(() -> items.plus(more), studies);
    }

    /** Returns this fighter without the first held item of this one's name. */
    public Fighter without(Item item) {
        checkAlive();
        return changed(take(List.of(item))::kept, studies);
    }

    /** Returns this fighter at a health from 0 to full, for wounds and cures that your own rules give. */
    public Fighter withHealth(int health) {
        checkArgument(health >= 0 && health <= fullHealth(), "health is from 0 to %s, not %s", fullHealth(), health);
        if (health == this.health) {
            return this;
        }
        Fighter changed = new Fighter(name, species, health, items, studies, traits, opposedRolls);
        changed.stance = stance;
        return changed;
    }

    /** Gains what the species gains by study. */
    public Fighter study() {
        checkAlive();
        if (species.study().isEmpty()) {
            throw refuse(Reason.CANNOT_STUDY, " gains nothing by study");
        }
        return changed(() -> items, studies + 1);
    }

    /** Regains health by another's healing, up to full health. */
    public Fighter healedBy(Fighter healer) {
        healer.checkCanMeet(this, "heal");
        if (healer.species.healing() == 0) {
            throw healer.refuse(Reason.CANNOT_HEAL, " has no healing");
        }
        return withHealth(Math.min(fullHealth(), health + healer.species.healing()));
    }

    /** Uses up the first held item of each direct part's name, and holds them as one. A glove keeps its gems. */
    public Fighter combine(Composite into) {
        checkAlive();
        Taking parts = take(into.parts());
        return changed(() -> parts.kept.plus(List.of(Composite.of(into.name(), parts.taken))), studies);
    }

    /** Sets a gem in the first glove held. A glove that is part of a composite is out of reach. */
    public Fighter socket(Gem gem) {
        checkAlive();
        String gloveName = Glove.empty().name();
        for (int at = items.find(gloveName, 0); at >= 0; at = items.find(gloveName, at + 1)) {
            if (items.get(at) instanceof Glove glove) {
                int index = at;
                return changed(() -> items.with(index, glove.with(gem)), studies);
            }
        }
        throw refuse(Reason.NO_GLOVE, " has no glove to set " + gem + " in");
    }

    /** Moves the first held item of this one's name to another. */
    public Exchange give(Fighter receiver, Item item) {
        return give(receiver, List.of(item));
    }

    /** Moves the first held item of each of these names to another, all or none. */
    public Exchange give(Fighter receiver, List<? extends Item> wanted) {
        checkCanMeet(receiver, "give to");
        Taking taking = take(wanted);
        return new Exchange(changed(taking::kept, studies), receiver.with(taking.taken));
    }

    /** Returns the name, which tells fighters apart. */
    @Override
    public String name() {
        return name;
    }

    /** Returns what it was born as. */
    public Species species() {
        return species;
    }

    /** Returns the health left: 0 is death. */
    public int health() {
        return health;
    }

    /** Returns whether any health is left. */
    public boolean isAlive() {
        return health > 0;
    }

    /** Returns the innate items, then those it was born with, then the rest as acquired. */
    public List<Item> items() {
        return items;
    }

    /** Returns how many times it has studied. */
    public int studies() {
        return studies;
    }

    /** Returns the total attack. Its dice may be able to roll below 0; such a roll counts as 0. */
    public Dice attack() {
        return traits.offence().ordinaryDice();
    }

    /** Returns the total defence. */
    public int defense() {
        return traits.guard().defense();
    }

    /** Returns the health when unhurt, items included. */
    public int fullHealth() {
        return traits.guard().fullHealth();
    }

    /** Returns the total hit chance, from 0.01 to 1. */
    public double hitChance() {
        return traits.offence().hitChance();
    }

    /** Returns the total share of all blows that are critical, from 0 to 1. */
    public double critChance() {
        return traits.offence().critChance();
    }

    /** Returns the total to-hit roll, which may be negative. */
    public Dice toHit() {
        return traits.offence().toHit();
    }

    /** Returns the total evasion roll, which may be negative. */
    public Dice evasion() {
        return traits.guard().evasion();
    }

    /** Returns the total blows in each turn, from 1 to 20. */
    public int blows() {
        return traits.offence().blows();
    }

    /** Returns the total initiative roll, which may be negative. */
    public Dice initiative() {
        return traits.initiative();
    }

    /** Returns the attacks of each turn, with items added and every value set. {@link #attack} and the like describe the first. */
    public List<SpeciesAttack> attacks() {
        return traits.offences().stream().map(SpeciesAttack::of).toList();
    }

    /** Returns the total health that it gains at each upkeep. */
    public int regenerate() {
        return traits.regenerate();
    }

    /** Returns the total share of each type of damage that it takes. It takes all of any other. */
    public Map<String, Double> takes() {
        return traits.guard().takes();
    }

    /** Returns whether it has one attack, and no drain, inflicts, takes, regeneration or {@link Effect}. */
    public boolean isPlain() {
        return traits.isPlain();
    }

    Fighter renamed(String newName, int newHealth) {
        return new Fighter(newName, species, newHealth, items, studies, traits, opposedRolls);
    }

    /** This fighter with its innate items and these, and no others. */
    Fighter holdingOnly(List<Item> held, int studied) {
        checkArgument(studied >= 0, "the number of studies cannot be below 0");
        return changed(() -> Inventory.EMPTY.plus(species.innate()).plus(held), studied);
    }

    Stance stance() {
        Stance known = stance;
        if (known == null) {
            known = new Stance(this);
            stance = known;
        }
        return known;
    }

    void checkCanMeet(Fighter other, String verb) {
        if (name.equals(other.name)) {
            throw refuse(Reason.SAME_CHARACTER, " cannot " + verb + " themself");
        }
        checkAlive();
        other.checkAlive();
    }

    void checkAlive() {
        if (health == 0) {
            throw refuse(Reason.DEAD_CHARACTER, " is dead");
        }
    }

    /** Separates the wanted items from the rest. If one is innate and another is not held, the innate one is reported. */
    private Taking take(List<? extends Item> wanted) {
        Inventory kept = items;
        List<Item> taken = new ArrayList<>();
        Item missing = null;
        for (Item item : wanted) {
            int at = kept.find(item.name(), species.innate().size());
            if (at >= 0) {
                taken.add(kept.get(at));
                kept = kept.without(at);
            } else if (species.innate().stream()
                    .anyMatch(innate -> innate.name().equals(item.name()))) {
                throw refuse(Reason.INNATE_ITEM, "'s " + item.name() + " is innate");
            } else if (missing == null) {
                missing = item;
            }
        }
        if (missing != null) {
            throw refuse(Reason.NOT_OWNED, " has no " + missing.name() + " to part with");
        }
        return new Taking(taken, kept);
    }

    /** Works out the new items itself, so that passing a limit becomes an {@link IllegalStepException}. */
    private Fighter changed(Supplier<Inventory> change, int studied) {
        try {
            Inventory held = change.get();
            Traits total = Traits.of(species, held, studied);
            int healthNow = Math.max(1, health + total.guard().fullHealth() - fullHealth());
            return new Fighter(name, species, healthNow, held, studied, total, opposedRolls);
        } catch (IllegalArgumentException e) {
            throw pastLimit(e);
        }
    }

    IllegalStepException refuse(Reason reason, String why) {
        return new IllegalStepException(reason, name + why, this);
    }

    private IllegalStepException pastLimit(IllegalArgumentException cause) {
        return refuse(Reason.PAST_LIMIT, ": " + cause.getMessage());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fighter that
                && name.equals(that.name)
                && health == that.health
                && studies == that.studies
                && items.holdsSameAs(that.items)
                && species.equals(that.species);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, health, studies, items);
    }

    @Override
    public String toString() {
        return name;
    }
}
