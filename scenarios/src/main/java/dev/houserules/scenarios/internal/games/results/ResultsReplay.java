package dev.houserules.scenarios.internal.games.results;

import static java.util.stream.Collectors.joining;

import dev.houserules.brackets.Tournament;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.games.tournament.TournamentReport;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;

/** A scenario of recorded results, as far as they go. */
record ResultsReplay(List<Recorded> entries, TournamentResult tournament) implements Playthrough {
    /**
     * What came of one entry.
     *
     * @param winner of its match, if the entry settled that
     */
    record Recorded(Entry entry, Optional<String> winner, Optional<Fault> refusal) {}

    static final Facts<Recorded> OF_ENTRY = Facts.<Recorded>of("a result")
            .withPart(
                    "sides",
                    FactTypes.list(FactTypes.name(TournamentResult.ENTRANT)),
                    recorded -> Optional.of(recorded.entry.sides()))
            .withOptional("match-winner", FactTypes.name(TournamentResult.ENTRANT), Recorded::winner)
            .withError(List.of("already-played", "not-ready"), Recorded::refusal);

    private static final Facts<ResultsReplay> FACTS = Facts.<ResultsReplay>of("a results scenario")
            .withPart("results", FactTypes.list(OF_ENTRY), replay -> Optional.of(replay.entries))
            .withPart("tournament", TournamentResult.FACTS, replay -> Optional.of(replay.tournament));

    @Override
    public Fact<?> facts() {
        return new Fact<>(FACTS, this);
    }

    @Override
    public boolean isHandout() {
        return true;
    }

    @Override
    public void describe(Page page) {
        TournamentReport.describe(tournament, StandingsCsv.RESULTS, page);
        Tournament<?> played = tournament.bracket().orElseThrow();
        List<String> withdrawn = entries.stream()
                .map(Recorded::entry)
                .filter(entry -> entry instanceof Entry.Withdrawal)
                .map(entry -> entry.sides().get(0))
                .distinct()
                .toList();
        if (!withdrawn.isEmpty()) {
            page.paragraph("Withdrawn: " + String.join(", ", withdrawn) + ".");
        }
        if (!played.isComplete()) {
            TournamentReport.nextMatches(played, page);
        } else {
            page.proclaim(tournament
                    .champion()
                    .map(name -> name + " wins the tournament!")
                    .orElseGet(() ->
                            played.winners().stream().map(Object::toString).collect(joining(", "))
                                    + " share first place."));
        }
    }
}
