package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Pace;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.game.Playback;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A dodger scenario as it was played. */
public record DodgerPlay(List<LevelPlay> levels, List<RunPlay> runs, Optional<DodgerOdds> odds) implements Playback {
    public record LevelPlay(int level, Pace pace) {}

    static final Facts<LevelPlay> OF_LEVEL = Facts.<LevelPlay>of("a level")
            .withPart("level", Kinds.WHOLE, level -> Optional.of(level.level))
            .with("spawn-ms", Kinds.WHOLE, level -> level.pace.spawnMs())
            .with("min-speed", Kinds.WHOLE, level -> level.pace.minSpeed())
            .with("max-speed", Kinds.WHOLE, level -> level.pace.maxSpeed())
            .with("warning-ms", Kinds.WHOLE, level -> level.pace.warningMs());

    private static final Facts<DodgerPlay> FACTS = Facts.<DodgerPlay>of("a dodger scenario")
            .withPart("levels", Kinds.list(OF_LEVEL), play -> Optional.of(play.levels))
            .withPart("runs", Kinds.list(RunPlay.FACTS), play -> Optional.of(play.runs))
            .withPart("odds", DodgerOdds.FACTS, DodgerPlay::odds);

    @Override
    public Map<String, @Nullable Object> facts() {
        return FACTS.plain(this);
    }
}
