package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a tournament's {@linkplain Tournament#log log}. It holds only plain values, so a library such as Jackson can
 * store it with no annotations.
 *
 * @param kind what happened
 * @param entrants positions in the list of entrants, from 0; the kind says whose
 * @param outcome a game's, with its sides in the order of {@code entrants}; null for the other kinds
 */
public record TournamentEvent(
        Kind kind, List<Integer> entrants, @Nullable Outcome outcome) {
    /** What happened. */
    public enum Kind {
        /** Two entrants played a game. If it is one of two legs, the first was at home. */
        GAME,
        /** The first of two entrants gave up their match. */
        FORFEIT,
        /** One entrant left the tournament. */
        WITHDRAWAL
    }

    /** Checks that the entrants and the outcome suit the kind. */
    public TournamentEvent {
        requireNonNull(kind, "an event needs a kind");
        entrants = List.copyOf(requireNonNull(entrants, "an event needs entrants"));
        if (entrants.size() != (kind == Kind.WITHDRAWAL ? 1 : 2) || (outcome != null) != (kind == Kind.GAME)) {
            throw new IllegalArgumentException(
                    "a game has two entrants and an outcome, a forfeit has two entrants, and a withdrawal has one");
        }
    }
}
