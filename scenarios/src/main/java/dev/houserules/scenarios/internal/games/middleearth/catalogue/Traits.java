package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static dev.houserules.scenarios.internal.form.DiceReader.DICE;
import static dev.houserules.scenarios.internal.form.ValueReaders.whole;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.POINTS;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.SIGNED;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.STUDY;
import static dev.houserules.scenarios.internal.games.middleearth.catalogue.TraitReaders.chanceFrom;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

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
            return new Row<>(
                    own,
                    Optional.of(new Trait<>(
                            key, (bonus, value, catalogue) -> with.apply(bonus, value), get.andThen(Traits::written))));
        }
    }

    public static final Key<Integer> HEALTH = Key.of("health", whole(1, 100_000), "Full health.");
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
                    Species.Builder::healing));

    public static final List<Trait<Species.Builder, Species, ?>> OF_SPECIES =
            ROWS.stream().<Trait<Species.Builder, Species, ?>>map(Row::own).toList();
    public static final List<Trait<Bonus, Bonus, ?>> OF_ITEMS = ROWS.stream()
            .<Trait<Bonus, Bonus, ?>>flatMap(row -> row.added.stream())
            .toList();

    private Traits() {}

    private static <V> Row<V> row(
            Key<V> key, Function<Species, V> get, BiFunction<Species.Builder, V, Species.Builder> set) {
        return new Row<>(
                new Trait<>(
                        key, (species, value, catalogue) -> set.apply(species, value), get.andThen(Traits::written)),
                Optional.empty());
    }

    /** A trait whose value names other entries, and so has no number for a path to start from. */
    private static <V> Row<V> naming(Key<V> key, Trait.Setter<Species.Builder, V> set) {
        return new Row<>(new Trait<>(key, set, species -> Optional.empty()), Optional.empty());
    }

    /** A form of some keys, and then those of the traits that are not among them. */
    static Form form(String noun, List<? extends Trait<?, ?, ?>> traits, Key<?>... first) {
        return Form.of(
                noun,
                Stream.concat(Stream.of(first), traits.stream().map(Trait::key))
                        .distinct()
                        .toArray(Key<?>[]::new));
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

    private static Optional<Object> written(Object value) {
        if (value instanceof Dice dice) {
            return Optional.of(dice.count() == 0 ? dice.min() : dice.toString());
        }
        if (value instanceof Species.Study study) {
            return Optional.of(ImmutableMap.of("attack", study.attack(), "defense", study.defense()));
        }
        return Optional.of(
                value instanceof Double share
                        ? FactTypes.rounded(100 * share, 10).toPlainString() + "%"
                        : value);
    }
}
