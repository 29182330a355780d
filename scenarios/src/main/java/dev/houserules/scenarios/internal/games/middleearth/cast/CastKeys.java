package dev.houserules.scenarios.internal.games.middleearth.cast;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.ItemName;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;

/** The keys of the characters, and of the pool that their random items come from. */
public final class CastKeys {
    static final Key<Node.Scalar> NAME = Key.of("name", ValueReaders.NAME, "The character's name.");
    static final Key<Node.Scalar> SPECIES =
            Key.of("species", ValueReaders.NAME, "wizard, elf, dwarf, troll, or one of your own.");
    static final Key<Integer> COUNT = Key.of(
            "count", ValueReaders.whole(1, 1000), "Makes this many, numbered from 1. The name then means all of them.");
    public static final Key<List<ItemName>> ITEMS =
            Key.of("items", ItemName.LIST, "Items by name; a glove with gems is {power-glove: [ruby]}.");
    public static final Key<Integer> RANDOM_ITEMS =
            Key.of("random-items", ValueReaders.whole(0, 100_000), "How many different items to draw from the pool.");
    public static final Key<List<ItemName>> ITEM_POOL = Key.of(
            "item-pool", ItemName.LIST, "What random-items draws from. The default is all items but the innate.");
    static final ValueReader<List<Fields>> LISTED = ValueReaders.list(CatalogueKeys.TRAITS
            .plus("a character", NAME, SPECIES, COUNT, ITEMS, RANDOM_ITEMS)
            .requiring(NAME));
    public static final Key<List<Fields>> CHARACTERS = Key.of(
            "characters",
            OneOfEach.or(LISTED),
            "Who takes part: a list, or `one-of-each` for a character of each of your species. Any key of a species replaces that species' value.");

    private CastKeys() {}
}
