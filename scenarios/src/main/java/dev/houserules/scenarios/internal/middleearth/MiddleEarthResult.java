package dev.houserules.scenarios.internal.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.check.ByName;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A Middle-earth scenario as it was played.
 *
 * @param duels the tournament's, as far as they were kept
 */
public record MiddleEarthResult(
        List<Fighter> before,
        List<StepResult> steps,
        Optional<TournamentResult> tournament,
        List<DuelLog> duels,
        List<Fighter> after,
        Optional<OddsResult> odds)
        implements Result {
    static final Facts<MiddleEarthResult> FACTS = Facts.<MiddleEarthResult>of("a Middle-earth scenario")
            .with(
                    "alive",
                    Kinds.list(CastFacts.NAME),
                    play -> play.after.stream()
                            .filter(Fighter::isAlive)
                            .map(Fighter::name)
                            .toList())
            .with("characters", CastFacts.CHARACTERS, play -> ByName.of(Maps.uniqueIndex(play.after, Fighter::name)))
            .withPart("steps", Kinds.list(StepResult.OF_FIGHT), play -> Optional.of(play.steps))
            .withPart("tournament", TournamentResult.FACTS, MiddleEarthResult::tournament)
            .withPart("odds", OddsResult.FACTS, MiddleEarthResult::odds);

    @Override
    public Map<String, @Nullable Object> facts() {
        return FACTS.plain(this);
    }
}
