package dev.houserules.cli.arcade;

import dev.houserules.chance.Chance;
import dev.houserules.cli.io.UserError;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.Loader;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.dodger.DodgerResult;
import dev.houserules.scenarios.internal.dodger.RunResult;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.read.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** {@code --replay}: each run of a file in turn. */
public final class Replays implements Program {
    private final List<RunResult> runs;
    private int shown;

    private Replays(List<RunResult> runs) {
        this.runs = runs;
    }

    public static Replays of(Path file, OptionalLong seed) {
        List<RunResult> runs = new ArrayList<>();
        for (LoadedScenario scenario : Loader.load(file)) {
            PlayedScenario played = scenario.replay(
                    seed.isPresent() ? PlaySettings.defaults().withSeed(seed.getAsLong()) : PlaySettings.defaults());
            if (played.isInvalid()) {
                throw new UserError(played.problems().get(0).headline());
            }
            if (played.playback().orElseThrow() instanceof DodgerResult play) {
                play.runs().stream().filter(run -> run.refusal().isEmpty()).forEachOrdered(runs::add);
            }
        }
        if (runs.isEmpty()) {
            throw new UserError(file + " has no dodger `runs` to show");
        }
        return new Replays(runs);
    }

    @Override
    public Round next(Pilot player) {
        RunResult run = runs.get(shown++ % runs.size());
        Chance chance = Chance.seeded(run.seed());
        return new Round(
                "Replay: " + Words.shortened(run.name().orElse("run " + run.number()), 36),
                run.spec().plan().start(chance),
                run.spec().pilots().apply(chance),
                run.spec().ticks());
    }

    @Override
    public boolean finish(Round round) {
        return false;
    }

    @Override
    public OptionalLong record() {
        return OptionalLong.empty();
    }
}
