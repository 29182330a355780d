package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** All that one character may be, with one entry for each draw of its random items. No other character's draw affects it. */
record Loadouts(List<Loadout> all) {
    record Loadout(List<Item> drawn, double chance, Fighter fighter) {
        Loadout with(Fighter changed) {
            return new Loadout(drawn, chance, changed);
        }
    }

    private static final int MOST_DEALT = 30_000;

    /** Everyone's, before the first step. */
    static List<Loadouts> deal(Cast cast) {
        Map<Integer, Map<List<Item>, Double>> byCount = new HashMap<>(Map.of(0, Map.of(List.of(), 1.0)));
        int dealt = 0;
        for (Cast.Role role : cast.roles()) {
            dealt += byCount.computeIfAbsent(
                                    role.randomItems(),
                                    count -> cast.catalogue()
                                            .draws(cast.pool(), count)
                                            .orElseThrow(Loadouts::tooMany))
                            .size()
                    - 1;
            if (dealt > MOST_DEALT) {
                throw tooMany();
            }
        }
        return cast.roles().stream()
                .map(role -> of(role.fighter(), Objects.requireNonNull(byCount.get(role.randomItems()))))
                .toList();
    }

    private static Loadouts of(Fighter fighter, Map<List<Item>, Double> draws) {
        try {
            return new Loadouts(draws.entrySet().stream()
                    .map(draw -> new Loadout(
                            draw.getKey(),
                            draw.getValue(),
                            draw.getKey().isEmpty() ? fighter : fighter.with(draw.getKey())))
                    .toList());
        } catch (IllegalStepException pastLimit) {
            throw new ExactOdds.OutOfReach("some draw of random items takes a character past a limit");
        }
    }

    private static ExactOdds.OutOfReach tooMany() {
        return new ExactOdds.OutOfReach("the ways to draw the random items are past the limit of exact work");
    }

    boolean isRandom() {
        return all.size() > 1;
    }

    /** The first of them. Either all are alive or none is. */
    Fighter any() {
        return all.get(0).fighter;
    }

    Map<Fighter, Double> chances() {
        Map<Fighter, Double> chances = new LinkedHashMap<>();
        all.forEach(loadout -> chances.merge(loadout.fighter, loadout.chance, Double::sum));
        return chances;
    }
}
