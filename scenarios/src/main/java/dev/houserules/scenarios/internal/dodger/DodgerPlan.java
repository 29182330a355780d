package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.game.Plan;
import dev.houserules.scenarios.internal.game.Playback;
import dev.houserules.scenarios.internal.game.Settings;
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
    record Level(int number, Expect<DodgerPlay.LevelPlay> expect) {}

    record Trials(boolean shields, List<NamedPilot> pilots, int count, Expect<DodgerOdds> expect) {}

    @Override
    public Playback replay(long seed, Settings settings, Checks checks) {
        if (levels.isEmpty() && runs.isEmpty() && !asksOdds) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "there is nothing to play: add `levels`, `runs` or `odds`");
        }
        List<DodgerPlay.LevelPlay> paces = new ArrayList<>();
        for (Level level : levels) {
            DodgerPlay.LevelPlay play = new DodgerPlay.LevelPlay(level.number, difficulty.at(level.number));
            level.expect.check(play, "level " + level.number, checks);
            paces.add(play);
        }
        Sortie.Work work = new Sortie.Work();
        List<RunPlay> flown = new ArrayList<>();
        runs.forEach(run -> flown.add(run.play(flown.size() + 1, seed, work, checks)));
        return new DodgerPlay(paces, flown, asksOdds ? Optional.of(odds(seed, settings, checks)) : Optional.empty());
    }

    @Override
    public DodgerOdds odds(long seed, Settings settings, Checks checks) {
        DodgerOdds odds = DodgerOdds.sample(
                at, difficulty, trials.shields, trials.pilots, settings.trials().orElse(trials.count), seed, settings);
        trials.expect.check(odds, "odds", checks);
        return odds;
    }
}
