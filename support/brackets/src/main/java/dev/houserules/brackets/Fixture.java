package dev.houserules.brackets;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match's place in a {@link Bracket}, before anyone knows who will play it. A bye is not a fixture. */
public final class Fixture {
    /** The part of a bracket that a fixture is in. */
    public enum Stage {
        /** Any match but those below; in double elimination, the winners' bracket. */
        MAIN,
        /** The losers' bracket of a double elimination. */
        LOSERS,
        /** The match between the losers of the semi-finals. */
        THIRD_PLACE,
        /** The final of a double elimination; its first side is unbeaten. */
        GRAND_FINAL,
        /** The grand final again, played only if the unbeaten finalist lost it. */
        RESET
    }

    private final int index;
    private final Stage stage;
    private final int round;
    private final Source first;
    private final Source second;
    private final @Nullable String date;

    Fixture(int index, Stage stage, int round, Source first, Source second) {
        this(index, stage, round, first, second, null);
    }

    /** A fixture that was listed, not laid out. */
    static Fixture listed(int index, int round, int first, int second, @Nullable String date) {
        return new Fixture(index, Stage.MAIN, round, new Source.Entrant(first), new Source.Entrant(second), date);
    }

    private Fixture(int index, Stage stage, int round, Source first, Source second, @Nullable String date) {
        this.date = date;
        this.index = index;
        this.stage = stage;
        this.round = round;
        this.first = first;
        this.second = second;
    }

    /** Returns the position in {@link Bracket#fixtures}. */
    public int index() {
        return index;
    }

    /** Returns the part of the bracket. */
    public Stage stage() {
        return stage;
    }

    /** Returns the round, counted from 1 in order of play across all stages. Nobody plays twice in one. */
    public int round() {
        return round;
    }

    /** Returns the upper line of the bracket; in a round robin or stepladder, the one listed earlier. */
    public Source first() {
        return first;
    }

    /** Returns the other side. */
    public Source second() {
        return second;
    }

    /** Returns the date that it was listed with, as it was written. */
    public Optional<String> date() {
        return Optional.ofNullable(date);
    }

    private List<Object> values() {
        return List.of(index, stage, round, first, second, date());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fixture that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "round " + round + ": " + first + " v " + second;
    }
}
