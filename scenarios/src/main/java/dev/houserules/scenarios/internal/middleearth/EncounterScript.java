package dev.houserules.scenarios.internal.middleearth;

import java.util.List;
import java.util.Optional;

/** All that happens in a Middle-earth scenario: the same for a replay and for each trial of its odds. */
record EncounterScript(Cast cast, List<Step> steps, Optional<TournamentSpec> contest, int minDamage) {
    boolean hasEncounters() {
        return !steps.isEmpty() || contest.isPresent();
    }
}
