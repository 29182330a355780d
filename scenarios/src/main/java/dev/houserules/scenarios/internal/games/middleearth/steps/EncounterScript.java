package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import java.util.List;
import java.util.Optional;

/** All that happens in a Middle-earth scenario: the same for a replay and for each trial of its odds. */
public record EncounterScript(Cast cast, List<Step> steps, Optional<TournamentSpec> tournament, DuelSettings rules) {
    public boolean hasEncounters() {
        return !steps.isEmpty() || tournament.isPresent();
    }

    /** In the order of the steps. */
    public List<BattleSpec> battles() {
        return steps.stream().flatMap(step -> step.battle().stream()).toList();
    }

    /** A duel under this scenario's rules. */
    public Duel duel(Fighter first, Fighter second) {
        return rules.duel(first, second);
    }
}
