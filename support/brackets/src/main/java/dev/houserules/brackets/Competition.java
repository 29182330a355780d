package dev.houserules.brackets;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Matches among entrants, and the table that is ranked from them. A {@link Tournament} lays its matches out in advance, a {@link
 * FixtureList} has those that you list, and a {@link Swiss} event pairs each round from the table. {@link Stages} joins several.
 * Each is mutable, and not thread-safe. This interface is not for other code to implement.
 *
 * <p>A result or a ruling that is refused throws {@link IllegalResultException} and changes nothing. One that a format does not
 * have throws {@link UnsupportedOperationException}.
 *
 * @param <E> the kind of entrant
 */
public interface Competition<E> {
    /** Returns the entrants as listed. */
    List<E> entrants();

    /** Returns the matches that are to be played next. */
    List<Match<E>> ready();

    /** Returns the complete matches, round by round, without any that were annulled. */
    List<Match<E>> results();

    /** Returns whether both are entrants, and a result between them would be accepted now. */
    boolean canPlay(E one, E other);

    /** Records a game, and returns its match. The outcome's sides are in the meeting's order. */
    Match<E> record(Meeting<E> meeting, Outcome game);

    /** Records a game that has no round and no date. */
    default Match<E> record(E one, E other, Outcome game) {
        return record(Meeting.of(one, other), game);
    }

    /** Records that one side gave up a match. In a league or Swiss both may, and then both lose and get no points. */
    Match<E> forfeit(Meeting<E> meeting, List<E> absent);

    /** Takes an entrant out. Each of its unplayed matches goes to the other side. Withdrawing again does nothing. */
    void withdraw(E entrant);

    /** Returns whether an entrant has withdrawn. */
    boolean hasWithdrawn(E entrant);

    /** Withdraws an entrant from a round robin or a league, strikes out all of its matches, and places it last. */
    void annul(E entrant);

    /** Adds to an entrant's points, outside an elimination. The note may be empty. */
    void adjust(E entrant, double points, String note);

    /** Orders those who are still level after every tiebreak, outside an elimination. Whoever is named comes before the rest. */
    void orderTies(List<E> order);

    /** Returns everyone's standing, best first and then as listed. It is ranked at each call. */
    List<Standing<E>> table();

    /** Returns whether there is nothing left to play. */
    boolean isComplete();

    /** Returns who came first: nobody until it is complete, and then all who share the first place. */
    default List<E> winners() {
        return isComplete()
                ? List.copyOf(table().stream()
                        .filter(line -> line.place() == 1)
                        .map(Standing::entrant)
                        .collect(Collectors.toList()))
                : List.of();
    }

    /** Returns every result and ruling that stands. To restore a competition, start one in the same way and {@link #replay} this. */
    List<CompetitionEvent> history();

    /**
     * Records each event in turn.
     *
     * @throws IllegalArgumentException naming the first that does not fit; those before it stay recorded
     */
    default void replay(List<CompetitionEvent> history) {
        History.replay(history, this);
    }
}
