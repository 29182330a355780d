package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Stages;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.games.results.report.StageView;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The stages of a competition, and what has happened in them.
 *
 * @param rows from the table
 * @param listed from {@code results}
 */
record ResultsPlan(Node at, List<StagePlan> stages, Optional<ResultsTable> table, List<Entry> rows, List<Entry> listed)
        implements Plan {
    @Override
    public Playthrough replay(long seed) {
        Stages<String> played = Stages.create();
        stages.forEach(stage ->
                played.add(stage.name(), stage.places(), entrants -> stage.start(entrants, Chance.seeded(seed))));
        List<Fault> warnings = new ArrayList<>();
        List<ResultsReplay.Recorded> recorded =
                EntryQueue.recordAll(rows, listed, new StageRouter(stages, played, warnings));
        List<StageView> views = new ArrayList<>();
        for (StagePlan stage : stages) {
            Optional<Competition<String>> competition = played.stage(stage.name());
            if (stage.isClosed() && competition.orElse(null) instanceof FixtureList<String> league) {
                league.close();
            }
            new StageDoubts(stages, played, views)
                    .of(stage)
                    .forEach(text -> warnings.add(new Fault(stage.at(), Fault.WARNING, text)));
            views.add(new StageView(
                    Optional.of(stage.name()).filter(name -> !name.isEmpty()),
                    competition,
                    competition.map(Competition::table).orElse(List.of()),
                    competition.isPresent()
                            ? List.of()
                            : stage.places().stream().map(Object::toString).toList(),
                    stage.bracket()));
        }
        boolean hasSwiss = stages.stream().anyMatch(stage -> stage.format() == StageFormat.SWISS);
        return new ResultsReplay(recorded, views, hasSwiss, table, List.copyOf(warnings));
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        throw new FaultException(
                at, Fault.NOTHING_TO_PLAY, "recorded results have no odds; `scenario run` gives their table");
    }
}
