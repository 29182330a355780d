package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a competition's {@linkplain Competition#history history}. It holds only plain values, so a library such as Jackson
 * can store it with no annotations. A kind is text, so that a later release can add more; what these mean never changes.
 *
 * @param kind one of the constants here
 * @param entrants positions in the list of entrants, from 0
 * @param outcome a game's; for a forfeit, its verdict says who is given the match, or is a draw if neither is
 * @param round 0 for none
 * @param points of an adjustment, or of a round that an entrant asked to miss
 * @param text a meeting's date, or an adjustment's note
 */
public record CompetitionEvent(
        String kind,
        List<Integer> entrants,
        @Nullable Outcome outcome,
        int round,
        double points,
        @Nullable String text) {
    /** Two entrants played a game. */
    public static final String GAME = "game";

    /** One or both of two entrants gave up their match. */
    public static final String FORFEIT = "forfeit";

    /** A match was listed with no result. */
    public static final String FIXTURE = "fixture";

    /** An entrant was given a bye. */
    public static final String BYE = "bye";

    /** An entrant asked to miss a round. */
    public static final String EXCUSED = "excused";

    /** An entrant left. */
    public static final String WITHDRAWAL = "withdrawal";

    /** An entrant's matches were struck out. */
    public static final String ANNULMENT = "annulment";

    /** An entrant's points were adjusted. */
    public static final String ADJUSTMENT = "adjustment";

    /** The organiser ordered those who may be level. */
    public static final String TIE_ORDER = "tie-order";

    /** The list of fixtures was closed. */
    public static final String CLOSED = "closed";

    /** Copies the entrants. */
    public CompetitionEvent {
        requireNonNull(kind, "an event needs a kind");
        entrants = List.copyOf(requireNonNull(entrants, "an event needs entrants"));
    }

    static CompetitionEvent of(String kind, Integer... entrants) {
        return new CompetitionEvent(kind, List.of(entrants), null, 0, 0, null);
    }
}
