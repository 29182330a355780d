package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Pace;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import java.util.List;
import java.util.Optional;

/** A dodger scenario as it was played. */
public record DodgerResult(List<LevelResult> levels, List<RunResult> runs, Optional<DodgerOdds> odds)
        implements Playthrough {
    public record LevelResult(int level, Pace pace) {}

    static final Facts<LevelResult> OF_LEVEL = Facts.<LevelResult>of("a level")
            .withPart("level", FactTypes.WHOLE, level -> Optional.of(level.level))
            .with("spawn-ms", FactTypes.WHOLE, level -> level.pace.spawnMs())
            .with("min-speed", FactTypes.WHOLE, level -> level.pace.minSpeed())
            .with("max-speed", FactTypes.WHOLE, level -> level.pace.maxSpeed())
            .with("warning-ms", FactTypes.WHOLE, level -> level.pace.warningMs())
            .eachCalled(level -> Optional.of("level " + level.level));

    private static final Facts<DodgerResult> FACTS = Facts.<DodgerResult>of("a dodger scenario")
            .withPart("levels", FactTypes.list(OF_LEVEL), play -> Optional.of(play.levels))
            .withPart("runs", FactTypes.list(RunResult.FACTS), play -> Optional.of(play.runs))
            .withPart("odds", DodgerOdds.FACTS, DodgerResult::odds);

    @Override
    public Fact<?> facts() {
        return new Fact<>(FACTS, this);
    }

    @Override
    public void describe(Page page) {
        DodgerReport.describe(this, page);
    }
}
