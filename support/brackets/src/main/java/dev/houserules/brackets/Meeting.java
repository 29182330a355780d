package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Two sides in order, as a result or a fixture names them, with its round and date if it has them. Immutable.
 *
 * @param <E> the kind of entrant
 * @see Competition#record(Meeting, Outcome)
 */
public final class Meeting<E> {
    private final E first;
    private final E second;
    private final int round;
    private final @Nullable String date;

    private Meeting(E first, E second, int round, @Nullable String date) {
        this.first = requireNonNull(first);
        this.second = requireNonNull(second);
        this.round = round;
        this.date = date;
    }

    /** Returns a meeting with no round and no date. */
    public static <E> Meeting<E> of(E first, E second) {
        return new Meeting<>(first, second, 0, null);
    }

    /** Sets its round, from 1; or 0 for none. */
    public Meeting<E> inRound(int round) {
        if (round < 0) {
            throw new IllegalArgumentException("rounds are numbered from 1, so there is no round " + round);
        }
        return new Meeting<>(first, second, round, date);
    }

    /** Sets its date, which is only kept and shown. */
    public Meeting<E> on(String date) {
        return new Meeting<>(first, second, round, requireNonNull(date));
    }

    /** Returns the side that is listed first, or at home. */
    public E first() {
        return first;
    }

    /** Returns the other. */
    public E second() {
        return second;
    }

    /** Returns its round; 0 if it has none. */
    public int round() {
        return round;
    }

    /** Returns its date. */
    public Optional<String> date() {
        return Optional.ofNullable(date);
    }

    private List<Object> values() {
        return List.of(first, second, round, date());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Meeting<?> that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return first + " v " + second;
    }
}
