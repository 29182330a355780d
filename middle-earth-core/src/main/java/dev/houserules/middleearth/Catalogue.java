package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.math.IntMath;
import dev.houserules.chance.Chance;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Species, items and gems by name, each in the order that they were first added. Immutable.
 *
 * <pre>{@code
 * Catalogue catalogue = Catalogue.builtIn();
 * Fighter gandalf = Fighter.of("Gandalf", catalogue.species("wizard")).with(catalogue.item("staff"));
 * }</pre>
 *
 * @see Species
 * @see Item
 * @see Gem
 */
public final class Catalogue {
    private static final int MOST_DRAWS = 10_000;
    private static final Catalogue BUILT_IN = BuiltIn.catalogue();

    private final Map<String, Species> species;
    private final Map<String, Item> items;
    private final Map<String, Gem> gems;

    private Catalogue(Map<String, Species> species, Map<String, Item> items, Map<String, Gem> gems) {
        this.species = Collections.unmodifiableMap(species);
        this.items = Collections.unmodifiableMap(items);
        this.gems = Collections.unmodifiableMap(gems);
    }

    /** Returns the wizard, elf, dwarf and troll, with their items and gems. Its numbers never change. */
    public static Catalogue builtIn() {
        return BUILT_IN;
    }

    /** Starts an empty catalogue. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this catalogue's entries. */
    public Builder toBuilder() {
        Builder builder = new Builder();
        builder.species.putAll(species);
        builder.items.putAll(items);
        builder.gems.putAll(gems);
        return builder;
    }

    /** Returns the species by name. */
    public Map<String, Species> species() {
        return species;
    }

    /** Returns the species of a name, which must be here. */
    public Species species(String name) {
        return find(species, "species", name);
    }

    /** Returns the items by name. */
    public Map<String, Item> items() {
        return items;
    }

    /** Returns the item of a name, which must be here. */
    public Item item(String name) {
        return find(items, "item", name);
    }

    /** Returns the composite of a name, which must be here. */
    public Composite composite(String name) {
        if (item(name) instanceof Composite composite) {
            return composite;
        }
        throw new IllegalArgumentException(name + " is not a composite");
    }

    /** Returns the gems by name. */
    public Map<String, Gem> gems() {
        return gems;
    }

    /** Returns the gem of a name, which must be here. */
    public Gem gem(String name) {
        return find(gems, "gem", name);
    }

    /** Returns every item that is innate to no species: the usual pool to draw from. */
    public List<Item> pool() {
        Set<String> innate = species.values().stream()
                .flatMap(kind -> kind.innate().stream())
                .map(Item::name)
                .collect(Collectors.toSet());
        return items.values().stream()
                .filter(item -> !innate.contains(item.name()))
                .toList();
    }

    /** Draws different items from a pool, each set equally likely. A glove comes with one of this catalogue's gems. */
    public List<Item> draw(List<? extends Item> pool, int count, Chance chance) {
        Item[] drawn = chance.pick(pool, count).toArray(new Item[count]);
        for (int i = 0; i < count; i++) {
            if (drawn[i] instanceof Glove glove && !gems.isEmpty()) {
                drawn[i] = glove.with(List.copyOf(gems.values()).get(chance.below(gems.size())));
            }
        }
        return List.of(drawn);
    }

    /**
     * Lists everything that {@link #draw} can give, with its chance. Each list is in the order of the pool. It is empty if
     * there are more than 10,000.
     */
    public Optional<Map<List<Item>, Double>> draws(List<? extends Item> pool, int count) {
        checkArgument(
                count >= 0 && count <= pool.size(),
                "cannot draw %s different items from a pool of %s",
                count,
                pool.size());
        int sets = IntMath.binomial(pool.size(), count);
        if (sets > MOST_DRAWS) {
            return Optional.empty();
        }
        List<List<Item>> forms = pool.stream().map(this::asDrawn).toList();
        Map<List<Item>, Double> draws = new LinkedHashMap<>();
        for (Set<Integer> picked : Sets.combinations(ContiguousSet.closedOpen(0, pool.size()), count)) {
            List<List<Item>> choices = picked.stream().map(forms::get).toList();
            double ways = choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b);
            if (draws.size() + ways > MOST_DRAWS) {
                return Optional.empty();
            }
            Lists.cartesianProduct(choices)
                    .forEach(drawn -> draws.merge(List.copyOf(drawn), 1 / ways / sets, Double::sum));
        }
        return Optional.of(Collections.unmodifiableMap(draws));
    }

    /** The equally likely forms in which an item is drawn. */
    private List<Item> asDrawn(Item item) {
        return item instanceof Glove glove && !gems.isEmpty()
                ? gems.values().stream().<Item>map(glove::with).toList()
                : List.of(item);
    }

    private List<Object> values() {
        return List.of(List.copyOf(species.values()), List.copyOf(items.values()), List.copyOf(gems.values()));
    }

    /** Compares the entries and their order, because the order decides what a seed draws. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Catalogue that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "species " + species.keySet() + ", items " + items.keySet() + ", gems " + gems.keySet();
    }

    private static <T> T find(Map<String, T> entries, String what, String name) {
        T entry = entries.get(name);
        if (entry == null) {
            throw new IllegalArgumentException(
                    "there is no " + what + " called " + name + "; there are " + entries.keySet());
        }
        return entry;
    }

    /** Collects entries. One replaces any of its name, in the composites and species that use it too. */
    public static final class Builder {
        private final Map<String, Species> species = new LinkedHashMap<>();
        private final Map<String, Item> items = new LinkedHashMap<>();
        private final Map<String, Gem> gems = new LinkedHashMap<>();

        private Builder() {}

        /** Adds or replaces a species. */
        public Builder add(Species entry) {
            species.put(entry.name(), entry);
            return this;
        }

        /** Adds or replaces an item. */
        public Builder add(Item entry) {
            items.put(entry.name(), entry);
            return this;
        }

        /** Adds or replaces a gem. */
        public Builder add(Gem entry) {
            gems.put(entry.name(), entry);
            return this;
        }

        /**
         * Returns the catalogue.
         *
         * @throws IllegalArgumentException if a replacement makes a composite contain itself, or pass a limit
         */
        public Catalogue build() {
            Map<String, Item> done = new HashMap<>();
            Map<String, Item> linkedItems =
                    new LinkedHashMap<>(Maps.transformValues(items, item -> link(item, done, new HashSet<>())));
            Map<String, Species> linkedSpecies = new LinkedHashMap<>(Maps.transformValues(
                    species,
                    kind -> kind.toBuilder()
                            .innate(link(kind.innate(), done, new HashSet<>()))
                            .bornWith(link(kind.bornWith(), done, new HashSet<>()))
                            .build()));
            return new Catalogue(linkedSpecies, linkedItems, new LinkedHashMap<>(gems));
        }

        private List<Item> link(List<Item> parts, Map<String, Item> done, Set<String> inside) {
            return parts.stream().map(part -> link(part, done, inside)).toList();
        }

        private Glove link(Glove glove) {
            Glove linked = Glove.empty();
            for (Gem gem : glove.gems()) {
                linked = linked.with(gems.getOrDefault(gem.name(), gem));
            }
            return linked;
        }

        private Item link(Item item, Map<String, Item> done, Set<String> inside) {
            boolean listed = items.containsKey(item.name());
            Item entry = items.getOrDefault(item.name(), item);
            if (!(entry instanceof Composite composite)) {
                return entry instanceof Glove && item instanceof Glove glove ? link(glove) : entry;
            }
            if (!listed) {
                return Composite.of(item.name(), link(composite.parts(), done, inside));
            }
            Item linked = done.get(item.name());
            if (linked == null) {
                checkArgument(inside.add(item.name()), "%s contains itself", item.name());
                Limits.check(inside.size() <= Composite.MAX_DEPTH, item.name(), "nested past the depth limit of 64");
                linked = Composite.of(item.name(), link(composite.parts(), done, inside));
                inside.remove(item.name());
                done.put(item.name(), linked);
            }
            return linked;
        }
    }
}
