package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import java.util.List;
import java.util.Optional;

/**
 * A script as it was played once.
 *
 * @param duels the tournament's, as far as they were kept
 */
public record Story(
        List<Fighter> before,
        List<StepResult> steps,
        Optional<TournamentResult> tournament,
        List<DuelLog> duels,
        List<Fighter> after) {}
