package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.BattleResult;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;

/**
 * One step as it was played.
 *
 * @param changed the characters that it changed, as they stood afterwards
 */
public record StepResult(
        String summary,
        List<Fighter> changed,
        Optional<DuelResult> fight,
        Optional<DuelLog> log,
        Optional<BattleResult> battle,
        Optional<BattleLog> battleLog,
        Optional<Fault> refusal) {}
