package dev.houserules.cli.arcade;

import dev.houserules.cli.io.UserError;
import dev.houserules.dodger.Pilot;
import dev.houserules.scenarios.RecordedFlight;
import dev.houserules.scenarios.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** {@code --replay}: each run of a file in turn. */
public final class Replays implements Program {
    private static final int LONGEST_NAME = 36;

    private final List<RecordedFlight> runs;
    private int shown;

    private Replays(List<RecordedFlight> runs) {
        this.runs = runs;
    }

    public static Replays of(Path file, OptionalLong seed) {
        if (Files.isDirectory(file)) {
            throw new UserError(file + " is a folder, and --replay takes one file");
        }
        List<RecordedFlight> runs = new ArrayList<>();
        try {
            for (Scenario scenario : Scenario.read(file)) {
                runs.addAll(RecordedFlight.of(seed.isPresent() ? scenario.withSeed(seed.getAsLong()) : scenario));
            }
        } catch (IllegalArgumentException invalid) {
            throw new UserError(String.valueOf(invalid.getMessage()));
        }
        if (runs.isEmpty()) {
            throw new UserError(file + " has no dodger `runs` to show");
        }
        return new Replays(runs);
    }

    @Override
    public Round next(Pilot player) {
        RecordedFlight run = runs.get(shown++ % runs.size());
        return new Round("Replay: " + shortened(run.name()), run.start(), run.pilot(), run.lastTick());
    }

    private static String shortened(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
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
