package dev.houserules.scenarios.internal.games.bowling.result;

import java.util.Map;
import java.util.Set;

/**
 * What a standings sheet takes from the files, because a season does not keep it.
 *
 * @param dates by the week's number
 * @param rostered the bowlers to whom {@code players} gives a team
 */
public record SheetDetails(Map<Integer, String> dates, Set<String> rostered) {
    public static final SheetDetails NONE = new SheetDetails(Map.of(), Set.of());
}
