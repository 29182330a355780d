package dev.houserules.scenarios.internal.games.results;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.Stages;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.results.table.ResultRow;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.games.tournament.CompetitionResult;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads scenarios of recorded results. */
public final class ResultsScenarios implements ScenarioGame {
    private static final int MOST_STAGES = 200;

    private static final Key<Fields> TOURNAMENT =
            Key.of("tournament", StageKeys.FORM, "Who takes part, and how they are paired.");
    private static final Key<List<ValueReaders.Named<Fields>>> STAGES = Key.of(
            StageKeys.STAGES,
            ValueReaders.byName(StageKeys.FORM),
            "Several tournaments by name, in place of `tournament`. A later one may take its entrants from earlier ones.");
    private static final Key<List<Fields>> RESULTS = Key.of(
            "results",
            ValueReaders.list(EntryKeys.FORM),
            "Each game, fixture, bye and ruling, in the order they happened.");
    private static final Form SCENARIO =
            CommonKeys.FORM.plus("a results scenario", TOURNAMENT, STAGES, RESULTS, ResultsTable.KEY);

    @Override
    public Form form() {
        return SCENARIO;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Scope scope = reading.scope();
        Faults faults = reading.faults();
        Map<String, Fields> blocks = blocks(scenario, faults);
        Names stageNames = Names.ofThings(ResultsReplay.STAGE, blocks.keySet());
        Names listedNames = Names.ofPeople(CompetitionResult.ENTRANT);
        blocks.values().forEach(block -> StageEntrants.listed(block).forEach(name -> listedNames.add(name.text())));
        Optional<ResultsTable> table = ResultsTable.read(
                scenario,
                name -> listedNames.find(name).isPresent(),
                blocks.values().stream().anyMatch(StageKeys::hasTwoLegs),
                reading);
        List<ResultRow> rows = table.map(ResultsTable::rows).orElse(List.of());

        StageEntrants entrants = new StageEntrants(faults);
        List<StagePlan> stages = new ArrayList<>();
        blocks.forEach((name, block) -> {
            List<Stages.Place<String>> places =
                    entrants.read(name, block, () -> namesFor(name, blocks, rows, scenario.list(RESULTS)));
            stages.add(StageKeys.read(name, block, places, entrants.possible(places), faults));
        });
        Names everyone = entrants.everyone();
        scope.with(CompetitionResult.ENTRANT, everyone).with(ResultsReplay.STAGE, stageNames);

        List<Entry> fromTable = new ArrayList<>();
        List<Entry> listed = new ArrayList<>();
        // With no entrants, every name would be one more fault.
        if (!everyone.all().isEmpty()) {
            for (Entry row : RowEntries.of(rows, stages, everyone, faults)) {
                scope.expect(RESULTS.name(), fromTable.size(), ResultsReplay.OF_ENTRY, Optional.empty());
                fromTable.add(row);
            }
            EntryKeys keys = new EntryKeys(stages, stageNames, everyone, faults);
            for (Fields entry : scenario.list(RESULTS)) {
                scope.expect(
                        RESULTS.name(),
                        fromTable.size() + listed.size(),
                        ResultsReplay.OF_ENTRY,
                        entry.get(EntryKeys.EXPECT));
                keys.read(entry).ifPresent(listed::add);
            }
        }
        if (blocks.values().stream().anyMatch(block -> !block.has(StageEntrants.KEY))) {
            warnOfStrangers(Stream.concat(fromTable.stream(), listed.stream()).toList(), listedNames, faults);
        }
        // Their expectations come last, so that a refused entry is reported before the table that it spoils.
        stages.forEach(stage -> StageKeys.expect(
                stage, requireNonNull(blocks.get(stage.name())), entrants.possible(stage.places()), scope));
        scope.with(CompetitionResult.ENTRANT, everyone);
        return new ResultsPlan(
                scenario.at(scenario.has(STAGES) ? STAGES : TOURNAMENT), stages, table, fromTable, listed);
    }

    /** Where the results say who the entrants are, a slip in a ruling would make one more and leave the real one untouched. */
    private static void warnOfStrangers(List<Entry> entries, Names listed, Faults faults) {
        Set<String> playing = new HashSet<>(listed.all());
        entries.stream().filter(entry -> entry.sides().size() == 2).forEach(entry -> playing.addAll(entry.sides()));
        entries.stream()
                .filter(entry -> !(entry.action() instanceof Entry.Bye) && !playing.containsAll(entry.sides()))
                .forEach(
                        entry -> faults.warnOnce(
                                entry.at(),
                                Words.quote(entry.sides().get(0))
                                        + " is in no match, and is taken for one more entrant; check the spelling, or list the `entrants`"));
    }

    /** By name, which is empty for a {@code tournament}. */
    private static Map<String, Fields> blocks(Fields scenario, Faults faults) {
        scenario.atMostOne(List.of(TOURNAMENT, STAGES), faults);
        if (!scenario.has(STAGES)) {
            scenario.require(TOURNAMENT, faults);
            return scenario.get(TOURNAMENT).map(block -> Map.of("", block)).orElse(Map.of());
        }
        List<ValueReaders.Named<Fields>> written = scenario.list(STAGES);
        if (written.size() > MOST_STAGES) {
            faults.add(
                    written.get(MOST_STAGES).name(),
                    Fault.LIMIT,
                    "this is past the limit of " + MOST_STAGES + " stages");
            return Map.of();
        }
        if (written.isEmpty() && faults.isEmpty()) {
            faults.add(scenario.at(STAGES), Fault.BAD_VALUE, "`stages` needs at least one stage");
        }
        Map<String, Fields> blocks = new LinkedHashMap<>();
        written.forEach(stage -> blocks.put(stage.name().text(), stage.value()));
        return blocks;
    }

    /**
     * The names in the results of a stage that lists no entrants. A result that names no stage is one of those if no other stage
     * leaves its entrants out, or lists all of the result's sides.
     */
    private static List<Node.Scalar> namesFor(
            String stage, Map<String, Fields> blocks, List<ResultRow> rows, List<Fields> entries) {
        boolean isAlone = blocks.values().stream()
                        .filter(block -> !block.has(StageEntrants.KEY))
                        .count()
                == 1;
        List<Set<String>> lists = blocks.values().stream()
                .map(block -> StageEntrants.listed(block).stream()
                        .map(name -> Words.composed(name.text()))
                        .collect(Collectors.toSet()))
                .toList();
        Predicate<List<Node.Scalar>> isUnclaimed = names -> isAlone
                && lists.stream()
                        .noneMatch(list -> names.stream().allMatch(name -> list.contains(Words.composed(name.text()))));
        return Stream.concat(
                        rows.stream()
                                .map(row -> List.of(row.first(), row.second()))
                                .filter(isUnclaimed),
                        entries.stream()
                                .filter(entry -> EntryKeys.stage(entry)
                                        .filter(named -> !stage.isEmpty())
                                        .map(named -> Words.fold(named.text()).equals(Words.fold(stage)))
                                        .orElseGet(() -> isUnclaimed.test(EntryKeys.names(entry))))
                                .map(EntryKeys::names))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public boolean usesSeed() {
        return false;
    }
}
