package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A fixture, a game or a forfeit between two entrants, by their positions.
 *
 * @param outcome as in {@link CompetitionEvent}
 */
record MatchEntry(
        String kind,
        int first,
        int second,
        int round,
        @Nullable String date,
        @Nullable Outcome outcome) {
    static MatchEntry fixture(Entrants entrants, Meeting<?> meeting) {
        return of(CompetitionEvent.FIXTURE, entrants, meeting, null);
    }

    static MatchEntry game(Entrants entrants, Meeting<?> meeting, Outcome game) {
        return of(CompetitionEvent.GAME, entrants, meeting, requireNonNull(game));
    }

    static MatchEntry forfeit(Entrants entrants, Meeting<?> meeting, List<?> absent) {
        MatchEntry sides = fixture(entrants, meeting);
        Set<Integer> gone = absent.stream().map(entrants::positionOf).collect(Collectors.toSet());
        if (gone.isEmpty() || !List.of(sides.first, sides.second).containsAll(gone)) {
            throw new IllegalResultException(
                    IllegalResultException.Reason.UNKNOWN_ENTRANT,
                    "one or both sides of " + meeting + " may forfeit it, not " + absent);
        }
        Outcome.Verdict verdict = gone.size() == 2
                ? Outcome.Verdict.DRAW
                : gone.contains(sides.first) ? Outcome.Verdict.SECOND : Outcome.Verdict.FIRST;
        return of(CompetitionEvent.FORFEIT, entrants, meeting, new Outcome(verdict, 0, 0));
    }

    private static MatchEntry of(String kind, Entrants entrants, Meeting<?> meeting, @Nullable Outcome outcome) {
        int first = entrants.positionOf(meeting.first());
        int second = entrants.positionOf(meeting.second());
        if (first == second) {
            throw new IllegalResultException(
                    IllegalResultException.Reason.NOT_READY, meeting.first() + " cannot be both sides of a match");
        }
        return new MatchEntry(
                kind, first, second, meeting.round(), meeting.date().orElse(null), outcome);
    }

    boolean hasResult() {
        return outcome != null;
    }

    CompetitionEvent event() {
        return new CompetitionEvent(kind, List.of(first, second), outcome, round, 0, date);
    }

    /** A new match at a place in a list, with any result. */
    <E> Match<E> asMatch(List<E> entrants, int index, int inRound) {
        return applyTo(Match.listed(entrants, index, inRound, first, second, date));
    }

    /** A listed fixture with this result. It keeps the order of its sides, and its round and date unless it had none. */
    <E> Match<E> filling(Match<E> listed, List<E> entrants) {
        Fixture fixture = listed.fixture();
        return applyTo(Match.listed(
                entrants,
                fixture.index(),
                fixture.round() == 0 ? round : fixture.round(),
                listed.firstIndex(),
                listed.secondIndex(),
                date == null ? fixture.date().orElse(null) : date));
    }

    private <E> Match<E> applyTo(Match<E> match) {
        if (outcome == null) {
            return match;
        }
        if (kind.equals(CompetitionEvent.GAME)) {
            return new Match<>(match, match.firstIndex() == first ? outcome : outcome.reversed());
        }
        return outcome.verdict() == Outcome.Verdict.DRAW
                ? match.givenUpByBoth()
                : match.givenUpBy(outcome.verdict() == Outcome.Verdict.FIRST ? second : first, Match.Ending.FORFEIT);
    }
}
