package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.Fighter;
import java.util.List;
import java.util.Optional;

/** All that happens in a Middle-earth scenario: the same for a replay and for each trial of its odds. */
record EncounterScript(Cast cast, List<Step> steps, Optional<TournamentSpec> tournament, DuelSettings rules) {
    boolean hasEncounters() {
        return !steps.isEmpty() || tournament.isPresent();
    }

    /** A duel under this scenario's rules. */
    Duel duel(Fighter first, Fighter second) {
        return rules.duel(first, second);
    }
}
