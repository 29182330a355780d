package dev.houserules.scenarios.internal.games.middleearth.odds;

import java.util.Map;

/**
 * The chance of the title for an entrant who drew something. What no entrant drew is left out.
 *
 * @param items by item, pooled over the entrants
 * @param gems by the gem in a drawn glove, pooled over the entrants
 * @param byCharacter by entrant, then by item
 */
public record ItemWorth(
        Map<String, ? extends Number> items,
        Map<String, ? extends Number> gems,
        Map<String, ? extends Map<String, ? extends Number>> byCharacter) {
    static final ItemWorth NONE = new ItemWorth(Map.of(), Map.of(), Map.of());
}
