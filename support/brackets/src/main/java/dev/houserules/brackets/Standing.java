package dev.houserules.brackets;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an entrant finished.
 *
 * @param <E> the kind of entrant
 */
public final class Standing<E> {
    private final E entrant;
    private final int place;
    private final int wins;
    private final int draws;
    private final int losses;

    Standing(E entrant, int place, int wins, int draws, int losses) {
        this.entrant = entrant;
        this.place = place;
        this.wins = wins;
        this.draws = draws;
        this.losses = losses;
    }

    /** Returns whose standing this is. */
    public E entrant() {
        return entrant;
    }

    /** Returns one more than the number of entrants who did better: 1, 2, 3, 3, 5 and so on. */
    public int place() {
        return place;
    }

    /** Returns the matches won. A bye is not one. */
    public int wins() {
        return wins;
    }

    /** Returns the matches drawn. */
    public int draws() {
        return draws;
    }

    /** Returns the matches lost. */
    public int losses() {
        return losses;
    }

    private List<Object> values() {
        return List.of(entrant, place, wins, draws, losses);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Standing<?> that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return place + ". " + entrant;
    }
}
