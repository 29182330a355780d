package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.form.DiceReader;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** The keys that describe species, items and gems. */
final class CatalogueKeys {
    /** An item as a list names it: with gems, if it is a glove. */
    record ItemName(Node.Scalar name, Optional<List<Node.Scalar>> gems) {}

    private static final ValueReader<List<ValueReaders.Named<List<Node.Scalar>>>> GLOVES =
            ValueReaders.byName(ValueReaders.list(ValueReaders.NAME));
    private static final ValueReader<ItemName> GLOVE_WITH_GEMS =
            ValueReader.of(GLOVES::schema, (node, what, faults) -> {
                if (((Node.Mapping) node).entries().size() != 1) {
                    return ValueReaders.wrong(
                            node, what, "names, or a glove and its gems as in {power-glove: [ruby]}", faults);
                }
                return GLOVES.read(node, what, faults).orElseThrow().stream()
                        .findFirst()
                        .map(glove -> new ItemName(glove.name(), Optional.of(glove.value())));
            });
    static final ValueReader<List<ItemName>> ITEM_LIST = ValueReaders.list(ValueReaders.wordOrMap(
            ValueReaders.NAME.map(name -> new ItemName(name, Optional.empty())), GLOVE_WITH_GEMS));

    static final Key<Dice> ATTACK = Key.of("attack", DiceReader.DICE, "A number, or dice such as 2d6+3.");
    static final Key<Integer> DEFENSE = Key.of("defense", TraitReaders.SIGNED, "Taken off each blow received.");
    static final Key<Item.Kind> KIND = Key.of(
            "kind", ValueReaders.keyword(Item.Kind.class), "The default is power. A weapon earns the weapon bonus.");
    static final Key<List<ItemName>> PARTS =
            Key.of("parts", ITEM_LIST, "Two or more items that this one is the sum of.");

    static final Key<Integer> STUDIED_ATTACK = Key.of("attack", TraitReaders.SIGNED, "The gain in attack.");
    static final Key<Integer> HEALTH = Key.of("health", ValueReaders.whole(1, 100_000), "Full health.");
    static final Key<Double> HIT_CHANCE = Key.of(
            "hit-chance", TraitReaders.chanceFrom(1), "How often a blow lands: 80%, 80 or 0.8. The default is 100%.");
    static final Key<Double> CRIT_CHANCE = Key.of(
            "crit-chance", TraitReaders.chanceFrom(0), "The share of all blows that are critical. The default is 0%.");
    static final Key<Dice> TO_HIT =
            Key.of("to-hit", DiceReader.DICE, "Rolled for each blow, which needs at least the target's evasion.");
    static final Key<Dice> EVASION =
            Key.of("evasion", DiceReader.DICE, "Rolled for each blow received, against the striker's to-hit.");
    static final Key<Integer> BLOWS =
            Key.of("blows", ValueReaders.whole(1, 20), "Blows in each turn. The default is 1.");
    static final Key<Dice> INITIATIVE =
            Key.of("initiative", DiceReader.DICE, "Rolled once for each duel. The higher roll has the first turn.");
    static final Key<Integer> WEAPON_BONUS =
            Key.of("weapon-bonus", TraitReaders.SIGNED, "Attack added once while any weapon is held.");
    static final Key<List<ItemName>> INNATE = Key.of("innate", ITEM_LIST, "Items that cannot be given or combined.");
    static final Key<List<ItemName>> BORN_WITH = Key.of("born-with", ITEM_LIST, "Ordinary items held from the start.");
    static final Key<Fields> STUDY =
            Key.of("study", Form.of("study", STUDIED_ATTACK, DEFENSE), "What each study step adds.");
    static final Key<Integer> HEALING =
            Key.of("healing", ValueReaders.whole(0, 100_000), "The health that a heal step restores to another.");
    static final Form TRAITS = Form.of(
            "a species",
            HEALTH,
            ATTACK,
            DEFENSE,
            HIT_CHANCE,
            CRIT_CHANCE,
            TO_HIT,
            EVASION,
            BLOWS,
            INITIATIVE,
            WEAPON_BONUS,
            INNATE,
            BORN_WITH,
            STUDY,
            HEALING);

    static final Key<Node.Scalar> LIKE = Key.of(
            "like",
            ValueReaders.NAME,
            "The entry to start from. Its own name changes the built-in or catalogue-file entry.");

    private static final Form SPECIES_KEYS = TRAITS.plus("a species", LIKE);
    /** A species needs `health`, unless it copies another's. */
    private static final ValueReader<Fields> SPECIES_ENTRY = ValueReader.of(
            () -> Schemas.with(
                    SPECIES_KEYS.schema(),
                    "anyOf",
                    List.of(
                            Schemas.of("required", List.of(HEALTH.name())),
                            Schemas.of("required", List.of(LIKE.name())))),
            (node, what, faults) -> {
                Optional<Fields> species = SPECIES_KEYS.read(node, what, faults);
                species.filter(fields -> !fields.has(LIKE)).ifPresent(fields -> fields.require(HEALTH, faults));
                return species;
            });

    static final Key<List<ValueReaders.Named<Fields>>> SPECIES =
            Key.of("species", ValueReaders.byName(SPECIES_ENTRY), "Species to add, or to replace by name.");
    static final Key<List<ValueReaders.Named<Fields>>> ITEMS = Key.of(
            "items",
            ValueReaders.byName(ModifierKeys.addTo("an item", Form.of("an item", ATTACK, DEFENSE, KIND, PARTS, LIKE))),
            "Items to add, or to replace by name.");
    static final Key<List<ValueReaders.Named<Fields>>> GEMS = Key.of(
            "gems",
            ValueReaders.byName(ModifierKeys.addTo("a gem", Form.of("a gem", ATTACK, DEFENSE, LIKE))),
            "Gems to add, or to replace by name.");
    static final Key<Node.Scalar> CATALOGUE = Key.of(
            "catalogue",
            ValueReaders.TEXT,
            "`none` to start empty, or a file of species, items and gems beside this one.");
    static final Form FILE = Form.of(
            "a catalogue",
            SPECIES,
            ITEMS,
            GEMS,
            CommonKeys.GAME,
            CommonKeys.NAME,
            CommonKeys.DESCRIPTION,
            CommonKeys.VERSION);

    private CatalogueKeys() {}
}
