package dev.houserules.scenarios.internal.middleearth;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.middleearth.CatalogueKeys.ItemName;
import dev.houserules.scenarios.internal.plan.ReadContext;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import dev.houserules.scenarios.internal.read.YamlReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds a scenario's catalogue, and then looks names up in it. An entry with a fault still counts as a name. */
final class CatalogueReader {
    private static final int MAX_DEPTH = 64;

    private final Faults faults;
    private final Names itemNames;
    private final Names gemNames;
    private final Names speciesNames;

    /** Items that are defined but not yet built, and the composites being built. */
    private final Map<String, ValueReaders.Named<Fields>> unbuilt = new LinkedHashMap<>();

    private final Set<String> building = new HashSet<>();
    private final Map<String, Item> items;
    private final Map<String, Gem> gems;
    private Catalogue catalogue;

    private CatalogueReader(Catalogue base, Faults faults) {
        this.faults = faults;
        this.catalogue = base;
        this.items = new HashMap<>(base.items());
        this.gems = new HashMap<>(base.gems());
        this.itemNames = Names.ofKeys("item", base.items().keySet());
        this.gemNames = Names.ofKeys("gem", base.gems().keySet());
        this.speciesNames = Names.ofKeys("species", base.species().keySet());
        // The glove is a rule of the game, so it can be named even where the catalogue lacks it.
        items.putIfAbsent(itemNames.add(Glove.empty().name()), Glove.empty());
    }

    static CatalogueReader read(Fields scenario, ReadContext reading) {
        Optional<Node.Scalar> named = scenario.get(CatalogueKeys.CATALOGUE);
        boolean none =
                named.filter(word -> Words.fold(word.text()).equals("none")).isPresent();
        List<Fields> layers = new ArrayList<>();
        named.filter(file -> !none)
                .flatMap(reading::open)
                .ifPresent(source -> YamlReader.read(
                        source,
                        document -> CatalogueKeys.FILE
                                .read(document, "catalogue", reading.faults())
                                .ifPresent(layers::add)));
        layers.add(scenario);
        CatalogueReader reader =
                new CatalogueReader(none ? Catalogue.builder().build() : Catalogue.builtIn(), reading.faults());
        reader.define(layers, scenario.at(CatalogueKeys.ITEMS));
        return reader;
    }

    private void define(List<Fields> layers, Node itemsAt) {
        Catalogue.Builder builder = catalogue.toBuilder();
        for (Fields layer : layers) {
            layer.list(CatalogueKeys.GEMS).forEach(entry -> defineGem(entry, builder));
            layer.list(CatalogueKeys.ITEMS)
                    .forEach(entry -> unbuilt.put(itemNames.add(notBoth(entry.name(), gemNames)), entry));
        }
        List.copyOf(unbuilt.keySet()).forEach(name -> builder.add(build(name)));
        catalogue = faults.attempt(itemsAt, builder::build).orElse(catalogue);
        items.putAll(catalogue.items());
        Catalogue.Builder withSpecies = catalogue.toBuilder();
        for (Fields layer : layers) {
            layer.list(CatalogueKeys.SPECIES)
                    .forEach(entry -> withSpecies.add(species(
                            Species.builder(speciesNames.add(entry.name().text()), 1), entry.value())));
        }
        catalogue = faults.attempt(itemsAt, withSpecies::build).orElse(catalogue);
    }

    private void defineGem(ValueReaders.Named<Fields> entry, Catalogue.Builder builder) {
        String name = gemNames.add(notBoth(entry.name(), itemNames));
        Fields fields = entry.value();
        Gem gem = faults.attempt(
                        fields.at(CatalogueKeys.ATTACK),
                        () -> Gem.of(
                                name,
                                attack(fields),
                                fields.get(CatalogueKeys.DEFENSE).orElse(0)))
                .orElse(Gem.of(name, Dice.fixed(0), 0));
        gems.put(name, gem);
        builder.add(gem);
    }

    private String notBoth(Node.Scalar name, Names others) {
        if (others.find(name.text()).isPresent()) {
            faults.add(name, Fault.DUPLICATE, name.shown() + " cannot be both an item and a gem");
        }
        return name.text();
    }

    private Item build(String name) {
        ValueReaders.Named<Fields> entry = unbuilt.remove(name);
        if (entry != null) {
            building.add(name);
            items.put(name, define(name, entry.value()).orElse(Item.of(name, Item.Kind.POWER, Dice.fixed(0), 0)));
            building.remove(name);
        }
        return requireNonNull(items.get(name));
    }

    private Optional<Item> define(String name, Fields fields) {
        if (!fields.has(CatalogueKeys.PARTS)) {
            return faults.attempt(
                    fields.at(CatalogueKeys.ATTACK),
                    () -> Item.of(
                            name,
                            fields.get(CatalogueKeys.KIND).orElse(Item.Kind.POWER),
                            attack(fields),
                            fields.get(CatalogueKeys.DEFENSE).orElse(0)));
        }
        Stream.of(CatalogueKeys.ATTACK, CatalogueKeys.DEFENSE, CatalogueKeys.KIND)
                .filter(fields::has)
                .forEach(key -> faults.add(
                        fields.keyAt(key),
                        Fault.BAD_VALUE,
                        "a composite is the sum of its parts, so it cannot have its own " + key));
        if (building.size() > MAX_DEPTH) {
            throw new FaultException(
                    fields.at(CatalogueKeys.PARTS), Fault.LIMIT, "composites are nested past the depth limit of 64");
        }
        List<Item> parts = items(fields.list(CatalogueKeys.PARTS));
        return parts.size() < fields.list(CatalogueKeys.PARTS).size()
                ? Optional.empty()
                : faults.attempt(fields.at(CatalogueKeys.PARTS), () -> Composite.of(name, parts));
    }

    private static Dice attack(Fields fields) {
        return fields.get(CatalogueKeys.ATTACK).orElse(Dice.fixed(0));
    }

    /** Sets on a species whichever traits are written. */
    Species species(Species.Builder builder, Fields traits) {
        traits.get(CatalogueKeys.HEALTH).ifPresent(builder::health);
        traits.get(CatalogueKeys.ATTACK)
                .ifPresent(attack -> faults.attempt(traits.at(CatalogueKeys.ATTACK), () -> builder.attack(attack)));
        traits.get(CatalogueKeys.DEFENSE).ifPresent(builder::defense);
        traits.get(CatalogueKeys.HIT_CHANCE)
                .ifPresent(
                        chance -> faults.attempt(traits.at(CatalogueKeys.HIT_CHANCE), () -> builder.hitChance(chance)));
        traits.get(CatalogueKeys.WEAPON_BONUS).ifPresent(builder::weaponBonus);
        traits.get(CatalogueKeys.INNATE).map(this::items).ifPresent(builder::innate);
        traits.get(CatalogueKeys.BORN_WITH).map(this::items).ifPresent(builder::bornWith);
        traits.get(CatalogueKeys.STUDY)
                .ifPresent(gain -> builder.study(
                        gain.get(CatalogueKeys.STUDIED_ATTACK).orElse(0),
                        gain.get(CatalogueKeys.DEFENSE).orElse(0)));
        traits.get(CatalogueKeys.HEALING).ifPresent(builder::healing);
        return builder.build();
    }

    Optional<Species> species(Node.Scalar name) {
        return speciesNames.resolve(name, faults).map(catalogue.species()::get);
    }

    List<Item> items(List<ItemName> names) {
        List<Item> found = new ArrayList<>();
        names.forEach(
                name -> item(name.name()).flatMap(item -> withGems(item, name)).ifPresent(found::add));
        return found;
    }

    private Optional<Item> withGems(Item item, ItemName written) {
        if (written.gems().isEmpty()) {
            return Optional.of(item);
        }
        if (!(item instanceof Glove empty)) {
            return faults.refuse(
                    written.name(),
                    Fault.BAD_VALUE,
                    "only a power-glove takes gems, and " + written.name().shown() + " is not one");
        }
        List<Gem> set = written.gems().get().stream()
                .flatMap(name -> gem(name).stream())
                .toList();
        return faults.attempt(written.name(), () -> {
            Glove glove = empty;
            for (Gem gem : set) {
                glove = glove.with(gem);
            }
            return glove;
        });
    }

    Optional<Item> item(Node.Scalar typed) {
        if (isGem(typed) && itemNames.find(typed.text()).isEmpty()) {
            return faults.refuse(
                    typed,
                    "loose-gem",
                    typed.shown() + " is a gem, which works only in a glove; write {power-glove: [" + typed.text()
                            + "]}");
        }
        Optional<String> name = itemNames.resolve(typed, faults);
        if (name.filter(building::contains).isPresent()) {
            return faults.refuse(typed, Fault.BAD_VALUE, "the composite " + typed.shown() + " contains itself");
        }
        return name.map(this::build);
    }

    Optional<Gem> gem(Node.Scalar typed) {
        return gemNames.resolve(typed, faults).map(gems::get);
    }

    boolean isGem(Node.Scalar typed) {
        return gemNames.find(typed.text()).isPresent();
    }

    Catalogue catalogue() {
        return catalogue;
    }

    Scope addNames(Scope scope) {
        return scope.with(CastFacts.ITEM, itemNames).with(CastFacts.GEM, gemNames);
    }
}
