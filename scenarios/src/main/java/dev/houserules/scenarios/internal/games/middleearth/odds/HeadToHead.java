package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Maps;
import dev.houserules.middleearth.DuelLength;
import dev.houserules.middleearth.DuelOdds;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Each pair's duel, by character and then by opponent.
 *
 * @param duels leaves out a pair that always ends in stalemate
 */
record HeadToHead(
        Map<String, ? extends Map<String, ? extends Number>> matchups,
        Map<String, ? extends Map<String, DuelFigures>> duels) {
    static final HeadToHead NONE = new HeadToHead(Map.of(), Map.of());

    static HeadToHead exact(Map<String, Map<String, DuelOdds>> table) {
        Map<String, Map<String, Double>> matchups = new LinkedHashMap<>();
        Map<String, Map<String, DuelFigures>> duels = new LinkedHashMap<>();
        table.forEach((name, row) -> {
            matchups.put(name, new LinkedHashMap<>(Maps.transformValues(row, DuelOdds::firstWins)));
            duels.put(name, onDemand(row));
        });
        return new HeadToHead(matchups, duels);
    }

    /** A view, because the lengths of the duels take longer to work out than their winners, and are seldom read. */
    private static Map<String, DuelFigures> onDemand(Map<String, DuelOdds> row) {
        return Maps.transformValues(Maps.filterValues(row, odds -> odds.length().isPresent()), odds -> {
            DuelLength length = odds.length().orElseThrow();
            return DuelFigures.exact(length.mean(), length.median(), odds.firstHealthLeft(), length::overWithin);
        });
    }
}
