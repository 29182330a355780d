package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.scenarios.internal.check.ExpectKey;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.CommonKeys;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.run.plan.ValuePath;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads dodger scenarios. */
public final class DodgerScenarios implements ScenarioGame {
    private static final Key<Integer> LEVEL = Key.of("level", ValueReaders.whole(1, Integer.MAX_VALUE), "Which level.");
    private static final Key<Node> LEVEL_EXPECT = ExpectKey.of(DodgerResult.OF_LEVEL);
    private static final Key<List<NamedPilot>> PILOTS = Key.of(
            "pilots",
            ValueReaders.list(NamedPilot.TYPE),
            "Who flies the trials. The default is novice, average and expert.");
    private static final Key<Node> ODDS_EXPECT = ExpectKey.of(DodgerOdds.FACTS);

    static final Key<Difficulty> DIFFICULTY =
            Key.of("difficulty", DifficultyKeys.TYPE, "formula (the default), linear, or a curve of your own.");
    private static final Key<List<Fields>> LEVELS = Key.of(
            "levels",
            ValueReaders.list(Form.of("a level", LEVEL, LEVEL_EXPECT).requiring(LEVEL)),
            "Levels whose pace to look at.");
    private static final Key<List<Fields>> RUNS =
            Key.of("runs", ValueReaders.list(RunEntry.FORM), "Flights to replay.");
    private static final Key<Fields> ODDS = Key.of(
            "odds",
            Form.of("odds", PILOTS, CommonKeys.TRIALS, RunEntry.SHIELDS, ODDS_EXPECT)
                    .orBare(),
            "How long model pilots last on this difficulty.");
    private static final Form SCENARIO =
            CommonKeys.FORM.plus("a dodger scenario", DIFFICULTY, LEVELS, RUNS, ODDS, RunEntry.SHIELDS);

    @Override
    public Form form() {
        return SCENARIO;
    }

    @Override
    public Plan plan(Fields scenario, ReadContext reading) {
        Scope scope = reading.scope();
        Difficulty difficulty = scenario.get(DIFFICULTY).orElseGet(Difficulty::formula);
        FlightPlan plain = FlightPlan.of(difficulty);
        boolean shields = scenario.isSet(RunEntry.SHIELDS);
        List<Integer> levels = new ArrayList<>();
        for (Fields level : scenario.list(LEVELS)) {
            scope.expect("levels", levels.size(), DodgerResult.OF_LEVEL, level.get(LEVEL_EXPECT));
            levels.add(level.get(LEVEL).orElse(1));
        }
        List<RunEntry> runs = new ArrayList<>();
        scenario.list(RUNS).forEach(run -> runs.add(RunEntry.read(run, runs.size(), plain, shields, scope)));
        Optional<Fields> odds = scenario.get(ODDS);
        List<NamedPilot> pilots = odds.flatMap(fields -> fields.get(PILOTS)).orElse(NamedPilot.MODELS);
        Names names =
                Names.ofThings("pilot", pilots.stream().map(NamedPilot::name).toList());
        if (reading.faults().isEmpty() && (pilots.isEmpty() || names.all().size() < pilots.size())) {
            reading.faults()
                    .add(
                            odds.orElseThrow().at(PILOTS),
                            Fault.BAD_VALUE,
                            "`pilots` lists one or more pilots, each once");
        }
        DodgerPlan.Trials trials = new DodgerPlan.Trials(
                odds.flatMap(fields -> fields.get(RunEntry.SHIELDS)).orElse(shields),
                pilots,
                odds.flatMap(fields -> fields.get(CommonKeys.TRIALS)).orElse(2000));
        scope.with(DodgerOdds.PILOT, names).with(PilotOdds.LEVEL, PilotOdds.LEVEL_NAMES);
        odds.ifPresent(fields -> scope.expect(Facts.ODDS, DodgerOdds.FACTS, fields.get(ODDS_EXPECT)));
        return new DodgerPlan(
                scenario.at(scenario.has(ODDS) ? ODDS : CommonKeys.GAME),
                difficulty,
                levels,
                runs,
                trials,
                scenario.has(ODDS));
    }

    /** A path into a difficulty that is only a preset's name starts from that preset. */
    @Override
    public Optional<Node> asMap(List<Object> path, Optional<Node> word, Node at) {
        return word.filter(preset -> path.size() == 1 && DIFFICULTY.isSpelt(path.get(0)))
                .map(preset -> DifficultyKeys.PRESET.alone(ValueReaders.textOf(preset), preset));
    }

    @Override
    public void checkPath(ValuePath place, Node blamed) {
        Constants.refuseNew(place, blamed);
    }
}
