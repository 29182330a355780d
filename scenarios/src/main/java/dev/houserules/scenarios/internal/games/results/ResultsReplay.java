package dev.houserules.scenarios.internal.games.results;

import dev.houserules.brackets.Match;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.results.report.CompetitionReport;
import dev.houserules.scenarios.internal.games.results.report.StageView;
import dev.houserules.scenarios.internal.games.results.table.ResultsTable;
import dev.houserules.scenarios.internal.games.tournament.CompetitionResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scenario of recorded results, as far as they go. */
final class ResultsReplay implements Playthrough {
    /**
     * What came of one entry.
     *
     * @param winner of its match, if the entry settled that
     */
    record Recorded(Entry entry, Optional<String> winner, Optional<Fault> refusal) {
        static Recorded of(Entry entry, Optional<Match<String>> match) {
            return new Recorded(entry, match.flatMap(Match::winner), Optional.empty());
        }
    }

    static final String STAGE = "stage";

    static final Facts<Recorded> OF_ENTRY = Facts.<Recorded>of("a result")
            .withPart(
                    "sides",
                    FactTypes.list(FactTypes.name(CompetitionResult.ENTRANT)),
                    recorded -> Optional.of(recorded.entry.sides()))
            .withOptional("match-winner", FactTypes.name(CompetitionResult.ENTRANT), Recorded::winner)
            .withError(List.of("already-played", "not-ready"), Recorded::refusal);

    private static final Facts<ResultsReplay> FACTS = factsWith(CompetitionResult.FACTS);
    private static final Facts<ResultsReplay> SWISS_FACTS = factsWith(CompetitionResult.SWISS_FACTS);

    private final List<Recorded> entries;
    private final List<StageView> views;
    private final boolean hasSwiss;
    private final Optional<ResultsTable> table;
    private final List<Fault> warnings;

    /** By name, which is empty for a {@code tournament}. */
    private final Map<String, CompetitionResult> stages = new LinkedHashMap<>();

    ResultsReplay(
            List<Recorded> entries,
            List<StageView> views,
            boolean hasSwiss,
            Optional<ResultsTable> table,
            List<Fault> warnings) {
        this.entries = entries;
        this.views = views;
        this.hasSwiss = hasSwiss;
        this.table = table;
        this.warnings = warnings;
        views.forEach(
                view -> stages.put(view.name().orElse(""), CompetitionResult.of(view.competition(), view.table())));
    }

    private static Facts<ResultsReplay> factsWith(Facts<CompetitionResult> ofStage) {
        return Facts.<ResultsReplay>of("a results scenario")
                .withPart("results", FactTypes.list(OF_ENTRY), replay -> Optional.of(replay.entries))
                .withPart("tournament", ofStage, replay -> Optional.ofNullable(replay.stages.get("")))
                .withPart(
                        StageKeys.STAGES,
                        FactTypes.byName(STAGE, ofStage),
                        replay -> replay.stages.containsKey("")
                                ? Optional.empty()
                                : Optional.of(ByName.of(replay.stages)));
    }

    @Override
    public Fact<?> facts() {
        return new Fact<>(hasSwiss ? SWISS_FACTS : FACTS, this);
    }

    @Override
    public List<Fault> warnings() {
        return warnings;
    }

    @Override
    public boolean isHandout() {
        return true;
    }

    @Override
    public void describe(Page page) {
        table.ifPresent(read -> read.describe(page));
        CompetitionReport.describe(views, page);
    }
}
