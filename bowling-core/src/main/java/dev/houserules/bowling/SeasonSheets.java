package dev.houserules.bowling;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a {@link SeasonBuilder} had been told when it built a season. The season keeps it so that it can be saved. */
record SeasonSheets(
        List<String> bowlers,
        List<String> teams,
        Map<String, Integer> enteringAverages,
        Map<String, String> ownTeams,
        List<Cell> cells,
        List<Pairing> pairings,
        List<Season.Forfeit> forfeits,
        List<Season.Postponement> postponements,
        List<Season.Adjustment> adjustments) {
    record Cell(int week, int number, LineUpEntry entry) {}

    /** A match has an opponent, a place on the lanes has a lane, and a bye has neither. */
    record Pairing(
            int week,
            String team,
            @Nullable String opponent,
            @Nullable Integer lane) {}
}
