package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Pools the exact title chances of loadouts by the items and gems that were drawn for them. */
final class ExactWorth {
    /** Titles won and lost are added up apart, so that only what is certain comes to 1. */
    private record Titles(double won, double lost) {
        Titles plus(Titles other) {
            return new Titles(won + other.won, lost + other.lost);
        }

        double chance() {
            return lost == 0 ? 1 : Math.min(won / (won + lost), Math.nextDown(1.0));
        }
    }

    private final List<String> pool;
    private final Collection<String> gemNames;
    private final Map<String, Titles> items = new HashMap<>();
    private final Map<String, Titles> gems = new HashMap<>();
    private final Map<String, Map<String, Double>> byCharacter = new LinkedHashMap<>();

    ExactWorth(Cast cast) {
        pool = cast.pool().stream().map(Item::name).toList();
        gemNames = cast.catalogue().gems().keySet();
    }

    void add(Loadouts entrant, ToDoubleFunction<Fighter> title) {
        Map<String, Titles> own = new HashMap<>();
        for (Loadouts.Loadout loadout : entrant.all()) {
            double chance = title.applyAsDouble(loadout.fighter());
            Titles titles = new Titles(loadout.chance() * chance, loadout.chance() * (1 - chance));
            for (Item item : loadout.drawn()) {
                items.merge(item.name(), titles, Titles::plus);
                own.merge(item.name(), titles, Titles::plus);
                if (item instanceof Glove glove && !gemNames.isEmpty()) {
                    List<Gem> set = glove.gems();
                    gems.merge(set.get(set.size() - 1).name(), titles, Titles::plus);
                }
            }
        }
        if (!own.isEmpty()) {
            byCharacter.put(entrant.any().name(), chances(own, pool));
        }
    }

    ItemWorth worth() {
        return new ItemWorth(chances(items, pool), chances(gems, gemNames), byCharacter);
    }

    private static Map<String, Double> chances(Map<String, Titles> titles, Collection<String> order) {
        Map<String, Double> chances = new LinkedHashMap<>();
        order.forEach(
                name -> Optional.ofNullable(titles.get(name)).ifPresent(found -> chances.put(name, found.chance())));
        return chances;
    }
}
