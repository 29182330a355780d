package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Stages;
import dev.houserules.brackets.Swiss;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.games.results.report.StageView;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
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
            doubt(stage, played).ifPresent(text -> warnings.add(new Fault(stage.at(), Fault.WARNING, text)));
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

    private Optional<String> doubt(StagePlan stage, Stages<String> played) {
        if (played.stage(stage.name()).orElse(null) instanceof Swiss<String> swiss && swiss.needsRematches()) {
            return Optional.of("round " + swiss.round().orElseThrow()
                    + " cannot be paired without a rematch, so past meetings are ignored");
        }
        return played.sharedPlace(stage.name())
                .map(place -> Words.quote(stage.name()) + " cannot begin, since place " + place.number() + " in "
                        + Words.quote(place.stage()) + " is shared; "
                        + (stages.stream()
                                        .anyMatch(source -> source.name().equals(place.stage())
                                                && source.format().ranksByPoints())
                                ? "give that stage a `tie-order`"
                                : "an elimination has no `tie-order`, so name the entrant here instead"));
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        throw new FaultException(
                at, Fault.NOTHING_TO_PLAY, "recorded results have no odds; `scenario run` gives their table");
    }
}
