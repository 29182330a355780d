package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Pace;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.play.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dodger scenario as it was played. */
public record DodgerResult(List<LevelResult> levels, List<RunResult> runs, Optional<DodgerOdds> odds)
        implements Result {
    public record LevelResult(int level, Pace pace) {}

    static final Facts<LevelResult> OF_LEVEL = Facts.<LevelResult>of("a level")
            .withPart("level", Kinds.WHOLE, level -> Optional.of(level.level))
            .with("spawn-ms", Kinds.WHOLE, level -> level.pace.spawnMs())
            .with("min-speed", Kinds.WHOLE, level -> level.pace.minSpeed())
            .with("max-speed", Kinds.WHOLE, level -> level.pace.maxSpeed())
            .with("warning-ms", Kinds.WHOLE, level -> level.pace.warningMs());

    private static final Facts<DodgerResult> FACTS = Facts.<DodgerResult>of("a dodger scenario")
            .withPart("levels", Kinds.list(OF_LEVEL), play -> Optional.of(play.levels))
            .withPart("runs", Kinds.list(RunResult.FACTS), play -> Optional.of(play.runs))
            .withPart("odds", DodgerOdds.FACTS, DodgerResult::odds);

    @Override
    public Map<String, @Nullable Object> facts() {
        return FACTS.plain(this);
    }
}
