package dev.houserules.scenarios.internal.games.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import java.util.List;
import java.util.Optional;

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
        implements Playthrough {
    static final Facts<MiddleEarthResult> FACTS = Facts.<MiddleEarthResult>of("a Middle-earth scenario")
            .with(
                    "alive",
                    FactTypes.list(CastFacts.NAME),
                    play -> play.after.stream()
                            .filter(Fighter::isAlive)
                            .map(Fighter::name)
                            .toList())
            .with("characters", CastFacts.CHARACTERS, play -> ByName.of(Maps.uniqueIndex(play.after, Fighter::name)))
            .withPart(
                    "steps",
                    FactTypes.list(StepFacts.OF_FIGHT),
                    play -> Optional.of(StepFacts.of(play.before, play.steps)))
            .withPart("tournament", TournamentResult.FACTS, MiddleEarthResult::tournament)
            .withPart("odds", OddsResult.FACTS, MiddleEarthResult::odds);

    MiddleEarthResult with(OddsResult worked) {
        return new MiddleEarthResult(before, steps, tournament, duels, after, Optional.of(worked));
    }

    @Override
    public Fact<?> facts() {
        return new Fact<>(FACTS, this);
    }

    @Override
    public void describe(Page page) {
        MiddleEarthReport.describe(this, page);
    }
}
