package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.YamlReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Builds a scenario's catalogue, and then looks names up in it. An entry with a fault still counts as a name. */
public final class CatalogueReader {
    /** What messages call the names of items and of gems. */
    public static final String ITEM = "item";

    public static final String GEM = "gem";

    private static final int MAX_DEPTH = 64;

    private final Faults faults;
    private final EffectNames effects;
    private final Definitions<Item> itemDefinitions;
    private final Definitions<Gem> gemDefinitions;
    private final Definitions<Species> speciesDefinitions;

    /** Items that are defined but not yet built. */
    private final Map<String, Definition<Item>> unbuilt = new LinkedHashMap<>();

    /** The composites being built. */
    private final Set<String> building = new HashSet<>();

    private final Map<String, Item> items;
    private final Map<String, Gem> gems;
    private Catalogue catalogue;

    private CatalogueReader(Catalogue base, Faults faults) {
        this.faults = faults;
        this.effects = new EffectNames(faults);
        this.catalogue = base;
        this.items = new HashMap<>(base.items());
        this.gems = new HashMap<>(base.gems());
        this.itemDefinitions = new Definitions<>("item", base.items(), faults);
        this.gemDefinitions = new Definitions<>("gem", base.gems(), faults);
        this.speciesDefinitions = new Definitions<>("species", base.species(), faults);
        // The glove is a rule of the game, so it can be named even where the catalogue lacks it.
        itemDefinitions.addBuiltIn(Glove.empty().name(), Glove.empty());
        items.putIfAbsent(Glove.empty().name(), Glove.empty());
    }

    public static CatalogueReader read(Fields scenario, ReadContext reading) {
        Optional<TableFile> named = scenario.get(CatalogueKeys.CATALOGUE).flatMap(TableFile::ofWhole);
        boolean none = named.filter(file -> Words.fold(file.name().text()).equals("none"))
                .isPresent();
        List<Fields> layers = new ArrayList<>();
        List<SourceText> sources =
                named.filter(file -> !none).map(file -> file.open(reading)).orElse(List.of());
        sources.stream()
                .filter(source -> !SpeciesTable.isTable(source))
                .forEach(source -> YamlReader.read(
                        source,
                        document -> CatalogueKeys.FILE
                                .read(document, "catalogue", reading.faults())
                                .ifPresent(layers::add)));
        layers.add(scenario);
        CatalogueReader reader =
                new CatalogueReader(none ? Catalogue.builder().build() : Catalogue.builtIn(), reading.faults());
        reader.define(SpeciesTable.read(sources, reading), layers, scenario.at(CatalogueKeys.ITEMS));
        return reader;
    }

    private void define(List<ValueReaders.Named<Fields>> rows, List<Fields> layers, Node itemsAt) {
        layers.forEach(layer -> effects.define(layer.list(CatalogueKeys.CONDITIONS), this));
        Catalogue.Builder builder = catalogue.toBuilder();
        for (Fields layer : layers) {
            refuseNames(layer.list(CatalogueKeys.GEMS), itemDefinitions.names());
            gemDefinitions.add(layer.list(CatalogueKeys.GEMS)).forEach(gem -> builder.add(buildGem(gem)));
            refuseNames(layer.list(CatalogueKeys.ITEMS), gemDefinitions.names());
            itemDefinitions.add(layer.list(CatalogueKeys.ITEMS)).forEach(item -> unbuilt.put(item.name(), item));
        }
        List.copyOf(unbuilt.keySet()).forEach(name -> builder.add(build(name)));
        catalogue = faults.attempt(itemsAt, builder::build).orElse(catalogue);
        items.putAll(catalogue.items());
        Catalogue.Builder withSpecies = catalogue.toBuilder();
        speciesDefinitions.add(rows).forEach(species -> withSpecies.add(buildSpecies(species)));
        for (Fields layer : layers) {
            speciesDefinitions
                    .add(layer.list(CatalogueKeys.SPECIES))
                    .forEach(species -> withSpecies.add(buildSpecies(species)));
        }
        catalogue = faults.attempt(itemsAt, withSpecies::build).orElse(catalogue);
    }

    private void refuseNames(List<ValueReaders.Named<Fields>> entries, Names taken) {
        for (ValueReaders.Named<Fields> entry : entries) {
            if (taken.find(entry.name().text()).isPresent()) {
                faults.add(entry.name(), Fault.DUPLICATE, entry.name().shown() + " cannot be both an item and a gem");
            }
        }
    }

    private Gem buildGem(Definition<Gem> definition) {
        String name = definition.name();
        Bonus bonus = bonus(definition, Bonus::of);
        Gem gem = Gem.of(name, bonus.attack(), bonus.defense(), bonus.more());
        gems.put(name, gem);
        return gem;
    }

    private Item build(String name) {
        Definition<Item> definition = unbuilt.remove(name);
        if (definition != null) {
            building.add(name);
            items.put(name, buildItem(definition).orElse(Item.of(name, Item.Kind.POWER, Dice.fixed(0), 0)));
            building.remove(name);
        }
        return requireNonNull(items.get(name));
    }

    private Optional<Item> buildItem(Definition<Item> item) {
        Item builtIn = item.builtIn().orElse(null);
        if (builtIn instanceof Glove) {
            return faults.refuse(
                    item.written().get(0).at(CatalogueKeys.LIKE),
                    Fault.BAD_VALUE,
                    "the power-glove is worth only its gems, so `like` cannot copy or change it");
        }
        if (builtIn instanceof Composite || item.has(CatalogueKeys.PARTS)) {
            return buildComposite(item);
        }
        Item.Kind kind = item.get(CatalogueKeys.KIND, Item::kind).orElse(Item.Kind.POWER);
        Bonus bonus = bonus(item, Bonus::of);
        return Optional.of(Item.of(item.name(), kind, bonus.attack(), bonus.defense(), bonus.more()));
    }

    private <T> Bonus bonus(Definition<T> entry, Function<T, Bonus> ofBuiltIn) {
        return Traits.apply(Traits.OF_ITEMS, entry.builtIn().map(ofBuiltIn).orElse(Bonus.NONE), entry.written(), this);
    }

    private Optional<Item> buildComposite(Definition<Item> item) {
        Fields withParts = item.mapWith(CatalogueKeys.PARTS);
        Node partsAt = withParts.at(CatalogueKeys.PARTS);
        Item builtIn = item.builtIn().orElse(null);
        if (builtIn != null && !(builtIn instanceof Composite)) {
            return faults.refuse(
                    partsAt,
                    Fault.BAD_VALUE,
                    "a composite is the sum of its parts, so it cannot be like `" + builtIn.name()
                            + "`, which has values of its own");
        }
        Stream.concat(Stream.of(CatalogueKeys.KIND), Traits.OF_ITEMS.stream().map(Trait::key))
                .filter(item::has)
                .forEach(key -> faults.add(
                        item.own().keyAt(item.own().has(key) ? key : CatalogueKeys.LIKE),
                        Fault.BAD_VALUE,
                        "a composite is the sum of its parts, so it cannot "
                                + (item.own().has(key) ? "have its own " : "copy ") + key));
        if (builtIn instanceof Composite original && !item.has(CatalogueKeys.PARTS)) {
            // Building the catalogue swaps in any parts that the scenario has replaced.
            return Optional.of(Composite.of(item.name(), original.parts()));
        }
        if (building.size() > MAX_DEPTH) {
            throw new FaultException(partsAt, Fault.LIMIT, "composites are nested past the depth limit of 64");
        }
        List<ItemName> named = withParts.list(CatalogueKeys.PARTS);
        List<Item> parts = items(named);
        return parts.size() < named.size()
                ? Optional.empty()
                : faults.attempt(partsAt, () -> Composite.of(item.name(), parts));
    }

    private Species buildSpecies(Definition<Species> definition) {
        Species species = definition
                .builtIn()
                .map(original -> original.withName(definition.name()))
                .orElseGet(() -> Species.builder(definition.name(), 1).build());
        return species(species, definition.written());
    }

    /** A species with whichever traits are written. */
    public Species species(Species start, List<Fields> written) {
        return Traits.apply(Traits.OF_SPECIES, start.toBuilder(), written, this).build();
    }

    public Optional<Species> species(Node.Scalar name) {
        return speciesDefinitions.names().resolve(name, faults).map(catalogue.species()::get);
    }

    public List<Item> items(List<ItemName> names) {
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

    public Optional<Item> item(Node.Scalar typed) {
        if (isGem(typed) && itemDefinitions.names().find(typed.text()).isEmpty()) {
            return faults.refuse(
                    typed,
                    "loose-gem",
                    typed.shown() + " is a gem, which works only in a glove; write {power-glove: [" + typed.text()
                            + "]}");
        }
        Optional<String> name = itemDefinitions.names().resolve(typed, faults);
        if (name.filter(building::contains).isPresent()) {
            return faults.refuse(typed, Fault.BAD_VALUE, "the composite " + typed.shown() + " contains itself");
        }
        return name.map(this::build);
    }

    public Optional<Gem> gem(Node.Scalar typed) {
        return gemDefinitions.names().resolve(typed, faults).map(gems::get);
    }

    public boolean isGem(Node.Scalar typed) {
        return gemDefinitions.names().find(typed.text()).isPresent();
    }

    /** The species that the catalogue file and then the scenario define, each as its name is first written. */
    public List<String> ownSpecies() {
        return speciesDefinitions.written();
    }

    public EffectNames effects() {
        return effects;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Scope addNames(Scope scope) {
        return scope.with(ITEM, itemDefinitions.names()).with(GEM, gemDefinitions.names());
    }
}
