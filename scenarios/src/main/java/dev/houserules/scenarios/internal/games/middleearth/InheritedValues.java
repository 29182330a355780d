package dev.houserules.scenarios.internal.games.middleearth;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The values that species, characters, items and gems have without the file saying so, under the keys that would set them. */
final class InheritedValues {
    private InheritedValues() {}

    static Optional<Object> at(List<Object> path, Cast cast) {
        if (path.size() < 3) {
            return path.size() == 2 && MiddleEarthKeys.RULES.isSpelt(path.get(0))
                    ? find(Map.of(MiddleEarthKeys.MIN_DAMAGE.name(), 1), path.get(1))
                    : Optional.empty();
        }
        Optional<Object> value = entry(path.get(0), path.get(1), cast);
        for (Object key : path.subList(2, path.size())) {
            value = value.flatMap(keys -> keys instanceof Map<?, ?> map ? find(map, key) : Optional.empty());
        }
        return value;
    }

    private static Optional<Object> entry(Object part, Object name, Cast cast) {
        Catalogue catalogue = cast.catalogue();
        if (MiddleEarthKeys.CHARACTERS.isSpelt(part) && name instanceof Integer index) {
            return Optional.of(of(cast.roles().get(index).fighter().species()));
        }
        if (CatalogueKeys.SPECIES.isSpelt(part)) {
            return find(catalogue.species(), name).map(species -> of((Species) species));
        }
        if (CatalogueKeys.GEMS.isSpelt(part)) {
            return find(catalogue.gems(), name)
                    .map(Gem.class::cast)
                    .map(gem -> of(gem.attack(), gem.defense(), gem.modifiers()));
        }
        // A composite or a glove is a sum, and has no value of its own to change.
        return find(CatalogueKeys.ITEMS.isSpelt(part) ? catalogue.items() : Map.of(), name)
                .filter(item -> !(item instanceof Composite || item instanceof Glove))
                .map(Item.class::cast)
                .map(item -> of(item.attack(), item.defense(), item.modifiers()));
    }

    private static Map<String, Object> of(Species species) {
        Map<String, Object> values = of(
                species.attack(),
                species.defense(),
                Modifiers.NONE
                        .withToHit(species.toHit())
                        .withEvasion(species.evasion())
                        .withInitiative(species.initiative())
                        .withHitChance(species.hitChance())
                        .withCritChance(species.critChance())
                        .withBlows(species.blows())
                        .withHealth(species.health()));
        Species.Study study = species.study().orElse(new Species.Study(0, 0));
        values.put("weapon-bonus", species.weaponBonus());
        values.put("healing", species.healing());
        values.put("study", ImmutableMap.of("attack", study.attack(), "defense", study.defense()));
        return values;
    }

    private static Map<String, Object> of(Dice attack, int defense, Modifiers more) {
        return new HashMap<>(Map.of(
                "attack",
                written(attack),
                "defense",
                defense,
                "health",
                more.health(),
                "to-hit",
                written(more.toHit()),
                "evasion",
                written(more.evasion()),
                "initiative",
                written(more.initiative()),
                "blows",
                more.blows(),
                "hit-chance",
                percent(more.hitChance()),
                "crit-chance",
                percent(more.critChance())));
    }

    private static Object written(Dice dice) {
        return dice.count() == 0 ? dice.min() : dice.toString();
    }

    private static String percent(double share) {
        return FactTypes.rounded(100 * share, 10).toPlainString() + "%";
    }

    private static Optional<Object> find(Map<?, ?> entries, Object name) {
        return entries.entrySet().stream()
                .filter(entry -> Words.fold(entry.getKey().toString()).equals(Words.fold(name.toString())))
                .findFirst()
                .map(Map.Entry::getValue);
    }
}
