package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;

/** A tournament on a bracket, as it was played. */
public final class TournamentResult extends CompetitionResult {
    private final TournamentFormat format;
    private final Optional<Tournament<?>> bracket;

    public TournamentResult(
            TournamentFormat format,
            Optional<Tournament<?>> bracket,
            Optional<String> champion,
            Optional<Fault> refusal) {
        super(
                bracket.map(begun -> begun),
                bracket.map(Tournament::isComplete).orElse(refusal.isEmpty()),
                () -> bracket.isEmpty() ? List.of() : List.copyOf(bracket.get().table()),
                champion,
                refusal);
        this.format = format;
        this.bracket = bracket;
    }

    public static TournamentResult refused(TournamentFormat format, Fault refusal) {
        return new TournamentResult(format, Optional.empty(), Optional.empty(), Optional.of(refusal));
    }

    public TournamentFormat format() {
        return format;
    }

    /** As far as it got; empty if it never began. */
    public Optional<Tournament<?>> bracket() {
        return bracket;
    }
}
