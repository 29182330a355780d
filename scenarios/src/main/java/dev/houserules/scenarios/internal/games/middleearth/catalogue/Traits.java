package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static dev.houserules.scenarios.internal.form.DiceReader.DICE;
import static dev.houserules.scenarios.internal.form.ValueReaders.whole;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.CHANCES;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.POINTS;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.SHARES;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.SIGNED;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.STUDY;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.chanceFrom;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Every trait of a fighter, one to a row. The keys of species, characters, items and gems come from here, and so do {@code
 * like}, the schema, and the value that a path starts from where a file is silent.
 */
public final class Traits {
    /** A trait as a species has it and, if they can, as an item or a gem adds to it. */
    private record Row<V>(Trait<Species.Builder, Species, V> own, Optional<Trait<Bonus, Bonus, V>> added) {
        /** Items and gems add to it, through their modifiers. */
        Row<V> added(
                ValueReader<V> reader,
                String help,
                Function<Modifiers, V> get,
                BiFunction<Modifiers, V, Modifiers> with) {
            return added(
                    Key.of(own.key().name(), reader, help),
                    bonus -> get.apply(bonus.more()),
                    (bonus, value) -> bonus.with(with.apply(bonus.more(), value)));
        }

        Row<V> added(Key<V> key, Function<Bonus, V> get, BiFunction<Bonus, V, Bonus> with) {
            return new Row<>(own, Optional.of(Trait.of(key, get, with)));
        }

        /** Items and gems add to it, with a value that names conditions or types. */
        Row<V> addedNaming(
                String help, ValueReader<V> reader, Function<Modifiers, ?> get, Trait.Setter<Modifiers, V> with) {
            return new Row<>(
                    own,
                    Optional.of(Trait.naming(
                            Key.of(own.key().name(), reader, help),
                            bonus -> get.apply(bonus.more()),
                            (bonus, value, catalogue) -> bonus.with(with.set(bonus.more(), value, catalogue)))));
        }
    }

    public static final Key<Integer> HEALTH = Key.of("health", whole(1, 100_000), "Full health.");
    public static final Key<Species.Heals> HEALS =
            Key.of("heals", TraitReaders.HEALS, "When to heal an ally in a battle, in place of striking.");
    private static final Key<List<Fields>> ATTACKS =
            Key.of("attacks", AttackTraits.LIST, "Attacks that are all made in each turn, in order.");
    public static final Key<List<ValueReaders.Named<Double>>> INFLICTS = AttackTraits.INFLICTS;
    public static final Key<List<ValueReaders.Named<Double>>> TAKES =
            Key.of("takes", SHARES, "The share of each type of damage that is taken, as in {fire: 200%}.");
    static final Key<Dice> ATTACK = Key.of("attack", DICE, "A number, or dice such as 2d6+3.");
    static final Key<Integer> DEFENSE = Key.of("defense", SIGNED, "Taken off each blow received.");

    private static final List<Row<?>> ROWS = List.of(
            row(HEALTH, Species::health, Species.Builder::health)
                    .added(SIGNED, "Added to the holder's full health.", Modifiers::health, Modifiers::withHealth),
            row(ATTACK, Species::attack, Species.Builder::attack).added(ATTACK, Bonus::attack, Bonus::withAttack),
            row(DEFENSE, Species::defense, Species.Builder::defense).added(DEFENSE, Bonus::defense, Bonus::withDefense),
            row(
                            Key.of(
                                    "hit-chance",
                                    chanceFrom(1),
                                    "How often a blow lands: 80%, 80 or 0.8. The default is 100%."),
                            Species::hitChance,
                            Species.Builder::hitChance)
                    .added(
                            POINTS,
                            "Percentage points added, such as -10%.",
                            Modifiers::hitChance,
                            Modifiers::withHitChance),
            row(
                            Key.of(
                                    "crit-chance",
                                    chanceFrom(0),
                                    "The share of all blows that are critical. The default is 0%."),
                            Species::critChance,
                            Species.Builder::critChance)
                    .added(
                            POINTS,
                            "Percentage points added, such as 5%.",
                            Modifiers::critChance,
                            Modifiers::withCritChance),
            row(
                            Key.of("to-hit", DICE, "Rolled for each blow, which needs at least the target's evasion."),
                            Species::toHit,
                            Species.Builder::toHit)
                    .added(DICE, "Added to the holder's to-hit roll.", Modifiers::toHit, Modifiers::withToHit),
            row(
                            Key.of("evasion", DICE, "Rolled for each blow received, against the striker's to-hit."),
                            Species::evasion,
                            Species.Builder::evasion)
                    .added(DICE, "Added to the holder's evasion roll.", Modifiers::evasion, Modifiers::withEvasion),
            row(
                            Key.of("blows", whole(1, 20), "Blows in each turn. The default is 1."),
                            Species::blows,
                            Species.Builder::blows)
                    .added(
                            whole(-20, 20),
                            "Added to the holder's blows in each turn.",
                            Modifiers::blows,
                            Modifiers::withBlows),
            row(
                            Key.of(
                                    "initiative",
                                    DICE,
                                    "Rolled once for each duel. The higher roll has the first turn."),
                            Species::initiative,
                            Species.Builder::initiative)
                    .added(
                            DICE,
                            "Added to the holder's initiative roll.",
                            Modifiers::initiative,
                            Modifiers::withInitiative),
            row(
                    Key.of("weapon-bonus", SIGNED, "Attack added once while any weapon is held."),
                    Species::weaponBonus,
                    Species.Builder::weaponBonus),
            naming(
                    Key.of("innate", ItemName.LIST, "Items that cannot be given or combined."),
                    (species, names, catalogue) -> species.innate(catalogue.items(names))),
            naming(
                    Key.of("born-with", ItemName.LIST, "Ordinary items held from the start."),
                    (species, names, catalogue) -> species.bornWith(catalogue.items(names))),
            row(
                    Key.of("study", STUDY, "What each study step adds."),
                    species -> species.study().orElse(new Species.Study(0, 0)),
                    (species, gain) -> species.study(gain.attack(), gain.defense())),
            row(
                    Key.of("healing", whole(0, 100_000), "The health that a heal step restores to another."),
                    Species::healing,
                    Species.Builder::healing),
            row(HEALS, Species::heals, (species, when) -> species.heals(when.below(), when.times())),
            naming(
                    ATTACKS,
                    Species::attacks,
                    (species, attacks, catalogue) -> species.attacks(AttackTraits.read(attacks, catalogue))),
            naming(
                    AttackTraits.TYPE,
                    Species::type,
                    (species, type, catalogue) ->
                            species.type(catalogue.effects().dealt(type))),
            row(AttackTraits.DRAIN, Species::drain, Species.Builder::drain)
                    .added(
                            POINTS,
                            "Percentage points added to the holder's drain.",
                            Modifiers::drain,
                            Modifiers::withDrain),
            naming(
                            INFLICTS,
                            Species::inflicts,
                            (species, chances, catalogue) ->
                                    species.inflicts(catalogue.effects().inflicted(chances)))
                    .addedNaming(
                            "Conditions that the holder's blows try as well, each with its chance.",
                            CHANCES,
                            Modifiers::inflicts,
                            (more, chances, catalogue) ->
                                    more.withInflicts(catalogue.effects().inflicted(chances))),
            naming(
                            TAKES,
                            Species::takes,
                            (species, shares, catalogue) ->
                                    species.takes(catalogue.effects().taken(shares)))
                    .addedNaming(
                            "Multiplies the share of each type of damage that the holder takes.",
                            SHARES,
                            Modifiers::takes,
                            (more, shares, catalogue) ->
                                    more.withTakes(catalogue.effects().taken(shares))),
            row(
                            Key.of("regenerate", whole(0, 100_000), "Health gained at each upkeep."),
                            Species::regenerate,
                            Species.Builder::regenerate)
                    .added(
                            SIGNED,
                            "Added to the health that the holder gains at each upkeep.",
                            Modifiers::regenerate,
                            Modifiers::withRegenerate),
            row(
                    Key.of(
                            "target",
                            ValueReaders.keyword(Battle.Target.class),
                            "Which enemy to aim at, in place of the battle's `target`."),
                    Species::target,
                    Species.Builder::target));

    public static final List<Trait<Species.Builder, Species, ?>> OF_SPECIES =
            ROWS.stream().<Trait<Species.Builder, Species, ?>>map(Row::own).toList();
    public static final List<Trait<Bonus, Bonus, ?>> OF_ITEMS = ROWS.stream()
            .<Trait<Bonus, Bonus, ?>>flatMap(row -> row.added.stream())
            .toList();

    private Traits() {}

    private static <V> Row<V> row(
            Key<V> key, Function<Species, ?> get, BiFunction<Species.Builder, V, Species.Builder> set) {
        return new Row<>(Trait.of(key, get, set), Optional.empty());
    }

    /** A trait whose value names conditions or types. */
    private static <V> Row<V> naming(Key<V> key, Function<Species, ?> get, Trait.Setter<Species.Builder, V> set) {
        return new Row<>(Trait.naming(key, get, set), Optional.empty());
    }

    /** A trait whose value names items, and so has no number for a path to start from. */
    private static <V> Row<V> naming(Key<V> key, Trait.Setter<Species.Builder, V> set) {
        return new Row<>(new Trait<>(key, set, species -> Optional.empty()), Optional.empty());
    }

    /** Sets whichever traits are written. A later map's value replaces an earlier one's. */
    static <T> T apply(
            List<? extends Trait<T, ?, ?>> traits, T start, List<Fields> written, CatalogueReader catalogue) {
        T target = start;
        for (Fields fields : written) {
            for (Trait<T, ?, ?> trait : traits) {
                target = trait.apply(target, fields, catalogue);
            }
        }
        return target;
    }

    /** A thing's values, as a file would write them. */
    public static <S> Map<String, Object> valuesOf(List<? extends Trait<?, S, ?>> traits, S thing) {
        Map<String, Object> values = new LinkedHashMap<>();
        traits.forEach(trait -> trait.written()
                .apply(thing)
                .ifPresent(value -> values.put(trait.key().name(), value)));
        return values;
    }
}
