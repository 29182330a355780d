package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.List;
import java.util.Map;

/** Hands a played scenario to the report stage. */
public final class ReportEntries {
    private ReportEntries() {}

    public static ReportEntry of(PlayedScenario played) {
        LoadedScenario scenario = played.scenario();
        List<Fault> problems = played.problems();
        return new ReportEntry(
                scenario.name(),
                scenario.description(),
                scenario.file(),
                scenario.line(),
                scenario.game().map(Games.Game::name),
                played.seed(),
                scenario.usesSeed(),
                scenario.tags(),
                played.isInvalid()
                        ? ReportEntry.Status.INVALID
                        : played.passed() ? ReportEntry.Status.PASSED : ReportEntry.Status.FAILED,
                played.checks().size(),
                played::facts,
                problems,
                !scenario.isValid() && problems.size() == Faults.MOST_SHOWN,
                played.warnings(),
                played.result()
                        .map(result -> page -> played.answer()
                                .ifPresentOrElse(answer -> answer.describe(page, result), () -> result.describe(page))),
                played.answer().isEmpty()
                        && played.result().filter(Playthrough::isHandout).isPresent(),
                played.answer().map(Answer::summary),
                played.answer().map(Answer::json).orElse(Map.of()),
                scenario.overrides(),
                Map.of(),
                played.answer().map(Answer::rows).orElse(List.of()));
    }
}
