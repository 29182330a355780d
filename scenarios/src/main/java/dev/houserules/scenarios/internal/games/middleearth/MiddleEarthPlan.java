package dev.houserules.scenarios.internal.games.middleearth;

import com.google.common.collect.Lists;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsRequest;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsResult;
import dev.houserules.scenarios.internal.games.middleearth.report.OddsReport;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.Replay;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** Plays a Middle-earth scenario. */
record MiddleEarthPlan(Node at, EncounterScript script, OddsRequest request, boolean asksOdds, boolean expectsAnything)
        implements Plan {
    private record OddsAlone(OddsResult odds, Cast cast) implements Playthrough {
        @Override
        public Fact<?> facts() {
            return OddsResult.FACTS.asOddsAlone(odds);
        }

        @Override
        public void describe(Page page) {
            OddsReport.describe(odds, Lists.transform(cast.roles(), Cast.Role::fighter), page);
            page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(odds.forTable())));
        }
    }

    @Override
    public MiddleEarthResult replay(long seed) {
        requireSomethingToPlay(expectsAnything);
        return new MiddleEarthResult(new Replay(script, Chance.seeded(seed)).play(), Optional.empty());
    }

    @Override
    public Playthrough run(long seed, PlaySettings settings) {
        MiddleEarthResult replay = replay(seed);
        return asksOdds ? replay.with(request.answer(script, seed, settings, false)) : replay;
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        requireSomethingToPlay(script.cast().roles().size() > 1);
        return new OddsAlone(request.answer(script, seed, settings, true), script.cast());
    }

    @Override
    public Playthrough expectedOdds(long seed, PlaySettings settings) {
        requireSomethingToPlay(script.cast().roles().size() > 1);
        return new OddsAlone(request.answer(script, seed, settings, false), script.cast());
    }

    @Override
    public Optional<Object> inherited(List<Object> path) {
        return InheritedValues.at(path, script.cast());
    }

    private void requireSomethingToPlay(boolean hasOtherPurpose) {
        if (!script.hasEncounters() && !request.matchups().orElse(false) && !hasOtherPurpose) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "these characters have nothing to play: add `steps` or a `tournament`");
        }
    }
}
