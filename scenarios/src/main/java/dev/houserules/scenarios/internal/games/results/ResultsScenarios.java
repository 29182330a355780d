package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Seeding;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.games.tournament.MatchKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentKeys;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads scenarios of recorded results. */
public final class ResultsScenarios implements ScenarioGame {
    private static final Key<List<Node.Scalar>> ENTRANTS =
            Key.of("entrants", ValueReaders.list(ValueReaders.NAME), "Who takes part.");
    private static final Form TOURNAMENT_FORM =
            MatchKeys.withLegs(TournamentKeys.form(ENTRANTS)).requiring(ENTRANTS);
    private static final Key<Fields> TOURNAMENT =
            Key.of("tournament", TOURNAMENT_FORM, "Who takes part, and how they are paired.");
    private static final Key<List<Fields>> RESULTS = Key.of(
            "results",
            ValueReaders.list(EntryKeys.FORM),
            "Each game, forfeit and withdrawal, in the order they happened.");
    private static final Form SCENARIO = CommonKeys.FORM
            .plus("a results scenario", TOURNAMENT, RESULTS, ResultsTable.KEY)
            .requiring(TOURNAMENT);

    @Override
    public Form form() {
        return SCENARIO;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Scope scope = reading.scope();
        Faults faults = reading.faults();
        // Its absence is already a fault; the rest is read as if it were bare.
        Fields tournament = scenario.get(TOURNAMENT).orElseGet(() -> TOURNAMENT_FORM.empty(scenario.node()));
        Names entrants = Names.ofPeople("entrant");
        tournament.list(ENTRANTS).forEach(name -> entrants.declare(name, faults));
        scope.with(TournamentResult.ENTRANT, entrants);
        List<Entry> entries = new ArrayList<>();
        // With no entrants, every name would be one more fault.
        if (!entrants.all().isEmpty()) {
            for (Entry row : ResultsTable.read(
                            scenario, name -> entrants.find(name).isPresent(), reading)
                    .stream()
                    .flatMap(table -> table.rows().stream())
                    .flatMap(row -> Entry.of(row, entrants, faults).stream())
                    .toList()) {
                scope.expect(RESULTS.name(), entries.size(), ResultsReplay.OF_ENTRY, Optional.empty());
                entries.add(row);
            }
            for (Fields entry : scenario.list(RESULTS)) {
                scope.expect(RESULTS.name(), entries.size(), ResultsReplay.OF_ENTRY, entry.get(EntryKeys.EXPECT));
                EntryKeys.read(entry, MatchKeys.hasLegs(tournament), entrants, faults)
                        .ifPresent(entries::add);
            }
        }
        return new ResultsPlan(
                TournamentKeys.read(tournament, ENTRANTS, entrants.all(), Seeding.LISTED, entrants, scope), entries);
    }

    @Override
    public boolean usesSeed() {
        return false;
    }
}
