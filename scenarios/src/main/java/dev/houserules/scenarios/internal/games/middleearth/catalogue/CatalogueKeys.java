package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** The keys that describe species, items, gems and conditions. */
public final class CatalogueKeys {

    static final Key<Item.Kind> KIND = Key.of(
            "kind", ValueReaders.keyword(Item.Kind.class), "The default is power. A weapon earns the weapon bonus.");
    static final Key<List<ItemName>> PARTS =
            Key.of("parts", ItemName.LIST, "Two or more items that this one is the sum of.");

    public static final Form TRAITS = Trait.form("a species", Traits.OF_SPECIES);

    public static final Key<Node.Scalar> LIKE = Key.of(
            "like",
            ValueReaders.NAME,
            "The entry to start from. Its own name changes the built-in or catalogue-file entry.");

    static final Form SPECIES_KEYS = TRAITS.plus("a species", LIKE);
    /** A species needs `health`, unless it copies another's. */
    private static final ValueReader<Fields> SPECIES_ENTRY = ValueReader.of(
            () -> Schemas.with(
                    SPECIES_KEYS.schema(),
                    "anyOf",
                    List.of(
                            Schemas.of("required", List.of(Traits.HEALTH.name())),
                            Schemas.of("required", List.of(LIKE.name())))),
            (node, what, faults) -> {
                Optional<Fields> species = SPECIES_KEYS.read(node, what, faults);
                species.filter(fields -> !fields.has(LIKE)).ifPresent(fields -> fields.require(Traits.HEALTH, faults));
                return species;
            });

    public static final Key<List<ValueReaders.Named<Fields>>> SPECIES =
            Key.of("species", ValueReaders.byName(SPECIES_ENTRY), "Species to add, or to replace by name.");
    public static final Key<List<ValueReaders.Named<Fields>>> ITEMS = Key.of(
            "items",
            ValueReaders.byName(
                    Trait.form("an item", Traits.OF_ITEMS, Traits.ATTACK, Traits.DEFENSE, KIND, PARTS, LIKE)),
            "Items to add, or to replace by name.");
    public static final Key<List<ValueReaders.Named<Fields>>> GEMS = Key.of(
            "gems",
            ValueReaders.byName(Trait.form("a gem", Traits.OF_ITEMS, Traits.ATTACK, Traits.DEFENSE, LIKE)),
            "Gems to add, or to replace by name.");
    public static final Key<List<ValueReaders.Named<Fields>>> CONDITIONS = Key.of(
            "conditions",
            ValueReaders.byName(Trait.form("a condition", ConditionTraits.ALL).plus("a condition", LIKE)),
            "What a blow can inflict, such as poison, by name.");
    static final ValueReader<Fields> CATALOGUE_FILE = TableFile.readerOfWhole("`catalogue`");
    public static final Key<Fields> CATALOGUE = Key.of(
            "catalogue",
            CATALOGUE_FILE,
            "`none` to start empty, or a file beside this one: YAML with species, items and gems, or a table with a species in each row. For a workbook with several sheets, write `file` and `sheet`.");
    static final Form FILE = Form.of(
            "a catalogue",
            SPECIES,
            ITEMS,
            GEMS,
            CONDITIONS,
            CommonKeys.GAME,
            CommonKeys.NAME,
            CommonKeys.DESCRIPTION,
            CommonKeys.VERSION);

    private CatalogueKeys() {}
}
