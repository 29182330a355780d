package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays a dodger scenario. */
record DodgerPlan(
        Node at, Difficulty difficulty, List<Level> levels, List<RunEntry> runs, Trials trials, boolean asksOdds)
        implements Plan {
    record Level(int number, Expect<DodgerResult.LevelResult> expect) {}

    record Trials(boolean shields, List<NamedPilot> pilots, int count, Expect<DodgerOdds> expect) {}

    @Override
    public Result replay(long seed, PlaySettings settings, Checks checks) {
        if (levels.isEmpty() && runs.isEmpty() && !asksOdds) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "there is nothing to play: add `levels`, `runs` or `odds`");
        }
        List<DodgerResult.LevelResult> paces = new ArrayList<>();
        for (Level level : levels) {
            DodgerResult.LevelResult play = new DodgerResult.LevelResult(level.number, difficulty.at(level.number));
            level.expect.check(play, "level " + level.number, checks);
            paces.add(play);
        }
        FlightSpec.Work work = new FlightSpec.Work();
        List<RunResult> flown = new ArrayList<>();
        runs.forEach(run -> flown.add(run.play(flown.size() + 1, seed, work, checks)));
        return new DodgerResult(paces, flown, asksOdds ? Optional.of(odds(seed, settings, checks)) : Optional.empty());
    }

    @Override
    public DodgerOdds odds(long seed, PlaySettings settings, Checks checks) {
        DodgerOdds odds = DodgerOdds.sample(
                at, difficulty, trials.shields, trials.pilots, settings.trials().orElse(trials.count), seed, settings);
        trials.expect.check(odds, "odds", checks);
        return odds;
    }
}
