package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a dodger scenario. */
record DodgerPlan(
        Node at, Difficulty difficulty, List<Integer> levels, List<RunEntry> runs, Trials trials, boolean asksOdds)
        implements Plan {
    record Trials(boolean shields, List<NamedPilot> pilots, int count) {}

    @Override
    public DodgerResult replay(long seed) {
        if (levels.isEmpty() && runs.isEmpty() && !asksOdds) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "there is nothing to play: add `levels`, `runs` or `odds`");
        }
        FlightSpec.Work work = new FlightSpec.Work();
        List<RunResult> flown = new ArrayList<>();
        runs.forEach(run -> flown.add(run.play(flown.size() + 1, seed, work)));
        return new DodgerResult(
                levels.stream()
                        .map(level -> new DodgerResult.LevelResult(level, difficulty.at(level)))
                        .toList(),
                flown,
                Optional.empty());
    }

    @Override
    public Playthrough run(long seed, PlaySettings settings) {
        DodgerResult replay = replay(seed);
        return asksOdds ? new DodgerResult(replay.levels(), replay.runs(), Optional.of(odds(seed, settings))) : replay;
    }

    @Override
    public DodgerOdds odds(long seed, PlaySettings settings) {
        return DodgerOdds.sample(
                at, difficulty, trials.shields, trials.pilots, settings.trials().orElse(trials.count), seed, settings);
    }

    @Override
    public Optional<Object> inherited(List<Object> path) {
        if (path.size() != 2 || !DodgerScenarios.DIFFICULTY.isSpelt(path.get(0))) {
            return Optional.empty();
        }
        return DifficultyKeys.POINTS.isSpelt(path.get(1))
                ? Optional.of(difficulty.pointsPerLevel())
                : DifficultyKeys.MAX_LEVEL.isSpelt(path.get(1)) ? Optional.of(difficulty.maxLevel()) : Optional.empty();
    }
}
