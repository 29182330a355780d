package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.Bonus;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.ConditionTraits;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.Traits;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelSettings;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that species, characters, items, gems and conditions have without the file saying so, under the keys that would set them. */
final class InheritedValues {
    private InheritedValues() {}

    static Optional<Object> at(List<Object> path, Cast cast) {
        if (path.size() < 3) {
            return path.size() == 2 && DuelSettings.RULES.isSpelt(path.get(0))
                    ? find(Map.of(DuelSettings.MIN_DAMAGE.name(), 1), path.get(1))
                    : Optional.empty();
        }
        return entry(path.get(0), path.get(1), cast)
                .flatMap(entry -> within(entry, path.subList(2, path.size()), cast));
    }

    private static Optional<Object> within(Object value, List<Object> path, Cast cast) {
        if (path.isEmpty()) {
            return Optional.of(value);
        }
        if (!(value instanceof Map<?, ?> keys)) {
            return Optional.empty();
        }
        Object key = path.get(0);
        return find(keys, key).flatMap(found -> {
            if (found instanceof List<?> attacks && path.size() > 2 && path.get(1) instanceof Integer index) {
                // What an attack leaves out is its owner's.
                List<Object> rest = path.subList(2, path.size());
                return attacks.stream()
                        .skip(index)
                        .findFirst()
                        .flatMap(attack ->
                                within(find((Map<?, ?>) attack, rest.get(0)).isPresent() ? attack : keys, rest, cast));
            }
            return within(found, path.subList(1, path.size()), cast)
                    .or(() -> path.size() == 2 ? unlisted(key, path.get(1), cast) : Optional.empty());
        });
    }

    /** The share of a type, or the chance of a condition, that is not in its map. */
    private static Optional<Object> unlisted(Object key, Object name, Cast cast) {
        if (Traits.TAKES.isSpelt(key)) {
            return Optional.of("100%");
        }
        return Traits.INFLICTS.isSpelt(key) ? find(cast.conditions(), name).map(condition -> "0%") : Optional.empty();
    }

    private static Optional<Object> entry(Object part, Object name, Cast cast) {
        Catalogue catalogue = cast.catalogue();
        if (CastKeys.CHARACTERS.isSpelt(part) && name instanceof Integer index) {
            return Optional.of(of(cast.entries().get(index)));
        }
        if (CatalogueKeys.SPECIES.isSpelt(part)) {
            return find(catalogue.species(), name).map(species -> of((Species) species));
        }
        if (CatalogueKeys.CONDITIONS.isSpelt(part)) {
            return find(cast.conditions(), name)
                    .map(condition -> Traits.valuesOf(ConditionTraits.ALL, (Condition) condition));
        }
        if (CatalogueKeys.GEMS.isSpelt(part)) {
            return find(catalogue.gems(), name)
                    .map(Gem.class::cast)
                    .map(gem -> Traits.valuesOf(Traits.OF_ITEMS, Bonus.of(gem)));
        }
        // A composite or a glove is a sum, and has no value of its own to change.
        return find(CatalogueKeys.ITEMS.isSpelt(part) ? catalogue.items() : Map.of(), name)
                .filter(item -> !(item instanceof Composite || item instanceof Glove))
                .map(Item.class::cast)
                .map(item -> Traits.valuesOf(Traits.OF_ITEMS, Bonus.of(item)));
    }

    private static Map<String, Object> of(Species species) {
        return Traits.valuesOf(Traits.OF_SPECIES, species);
    }

    private static Optional<Object> find(Map<?, ?> entries, Object name) {
        return entries.entrySet().stream()
                .filter(entry -> Words.fold(entry.getKey().toString()).equals(Words.fold(name.toString())))
                .findFirst()
                .map(Map.Entry::getValue);
    }
}
