package dev.houserules.scenarios.internal.games.middleearth;

import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastKeys;
import dev.houserules.scenarios.internal.games.middleearth.cast.OneOfEach;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueKeys;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.SpeciesTable;
import dev.houserules.scenarios.internal.games.middleearth.odds.OddsRequest;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelSettings;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.Step;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepReader;
import dev.houserules.scenarios.internal.games.middleearth.steps.TournamentSpec;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads Middle-earth scenarios. */
public final class MiddleEarthScenarios implements ScenarioGame {
    @Override
    public Form form() {
        return MiddleEarthKeys.SCENARIO;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Faults faults = reading.faults();
        CatalogueReader catalogue = CatalogueReader.read(scenario, reading);
        Cast cast = Cast.read(scenario, catalogue, faults);
        Scope scope = catalogue.addNames(reading.scope().with(CastFacts.CHARACTER, cast.names()));
        DuelSettings rules = DuelSettings.read(scenario);
        StepReader stepReader = new StepReader(cast, catalogue, rules, scope);
        List<Step> steps = stepReader.read(scenario.list(StepReader.STEPS));
        stepReader.aim().warn(faults);
        Optional<TournamentSpec> tournament =
                scenario.get(TournamentSpec.TOURNAMENT).map(fields -> TournamentSpec.read(fields, cast, rules, scope));
        EncounterScript script = new EncounterScript(cast, steps, tournament, rules);
        Fields odds = scenario.get(OddsRequest.ODDS)
                .orElseGet(() -> OddsRequest.ODDS_FORM
                        .read(new Node.Mapping(scenario.node(), List.of()), "odds", faults)
                        .orElseThrow());
        // What is expected of a battle that was refused would only be refused again, for a reason that misleads.
        boolean checksOdds =
                scenario.has(OddsRequest.ODDS) && StepReader.hasWholeBattles(scenario.list(StepReader.STEPS));
        OddsRequest request =
                OddsRequest.read(odds, checksOdds, OneOfEach.is(scenario.at(CastKeys.CHARACTERS)), script, scope);
        scope.expect("", MiddleEarthResult.FACTS, scenario.get(MiddleEarthKeys.EXPECT));
        return new MiddleEarthPlan(
                scenario.at(CastKeys.CHARACTERS),
                script,
                request,
                scenario.has(OddsRequest.ODDS),
                scenario.has(MiddleEarthKeys.EXPECT));
    }

    @Override
    public List<String> entriesElsewhere(ValuePath place, ReadContext reading) {
        return place.steps().size() == 1
                        && CatalogueKeys.SPECIES.isSpelt(place.steps().get(0))
                ? SpeciesTable.names((Node.Mapping) place.document().root(), reading)
                : List.of();
    }

    /** A path into a built-in or catalogue-file entry changes one key of it, as `like` does. */
    @Override
    public Optional<Node> asMap(List<Object> path, Optional<Node> word, Node at) {
        if (path.size() == 1
                && CastKeys.CHARACTERS.isSpelt(path.get(0))
                && word.filter(OneOfEach::is).isPresent()) {
            throw new FaultException(
                    at,
                    Fault.UNKNOWN_KEY,
                    "the characters are `one-of-each`, so change their species: begin the path with `species`");
        }
        boolean isEntry = path.size() == 2
                && Stream.of(CatalogueKeys.SPECIES, CatalogueKeys.ITEMS, CatalogueKeys.GEMS, CatalogueKeys.CONDITIONS)
                        .anyMatch(key -> key.isSpelt(path.get(0)));
        return isEntry && word.isEmpty()
                ? Optional.of(CatalogueKeys.LIKE.alone(path.get(1).toString(), at))
                : Optional.empty();
    }
}
