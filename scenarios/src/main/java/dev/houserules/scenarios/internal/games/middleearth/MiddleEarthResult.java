package dev.houserules.scenarios.internal.games.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsResult;
import dev.houserules.scenarios.internal.games.middleearth.report.MiddleEarthReport;
import dev.houserules.scenarios.internal.games.middleearth.report.OddsReport;
import dev.houserules.scenarios.internal.games.middleearth.report.RosterReport;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepFacts;
import dev.houserules.scenarios.internal.games.middleearth.steps.Story;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import java.util.List;
import java.util.Optional;

/** A Middle-earth scenario as it was played, with its odds if it asks for them. */
record MiddleEarthResult(Story story, Optional<OddsResult> odds) implements Playthrough {
    static final Facts<MiddleEarthResult> FACTS = Facts.<MiddleEarthResult>of("a Middle-earth scenario")
            .with(
                    "alive",
                    FactTypes.list(CastFacts.NAME),
                    play -> play.story.after().stream()
                            .filter(Fighter::isAlive)
                            .map(Fighter::name)
                            .toList())
            .with(
                    "characters",
                    CastFacts.CHARACTERS,
                    play -> ByName.of(Maps.uniqueIndex(play.story.after(), Fighter::name)))
            .withPart(
                    "steps",
                    FactTypes.list(StepFacts.OF_EVERY_KIND),
                    play -> Optional.of(StepFacts.of(play.story.before(), play.story.steps())))
            .withPart("tournament", TournamentResult.FACTS, play -> play.story.tournament())
            .withPart("odds", OddsResult.FACTS, MiddleEarthResult::odds);

    MiddleEarthResult with(OddsResult worked) {
        return new MiddleEarthResult(story, Optional.of(worked));
    }

    @Override
    public Fact<?> facts() {
        return new Fact<>(FACTS, this);
    }

    @Override
    public void describe(Page page) {
        // A roster with no story to tell opens with its verdict, and shows the characters after that.
        boolean isRosterAlone = story.steps().isEmpty()
                && story.tournament().isEmpty()
                && odds.filter(RosterReport::judges).isPresent();
        if (!isRosterAlone) {
            MiddleEarthReport.describe(story, page);
        }
        odds.ifPresent(worked -> OddsReport.describe(worked, isRosterAlone ? story.before() : List.of(), page));
    }
}
