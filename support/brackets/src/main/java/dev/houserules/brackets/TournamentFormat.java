package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules of a tournament, whatever its size. Immutable. */
public final class TournamentFormat {
    /** How entrants are paired. */
    public enum Kind {
        /** One loss puts an entrant out. */
        SINGLE_ELIMINATION,
        /** Two losses put an entrant out, so the final is played again if the unbeaten finalist loses it. */
        DOUBLE_ELIMINATION,
        /** Every pair meets once. A draw is worth half a win. */
        ROUND_ROBIN,
        /** The list is best first. The last two meet, and the winner climbs. */
        STEPLADDER
    }

    private final Kind kind;
    private final Seeding seeding;
    private final int bestOf;
    private final boolean thirdPlace;

    private TournamentFormat(Kind kind, Seeding seeding, int bestOf, boolean thirdPlace) {
        this.kind = requireNonNull(kind);
        this.seeding = requireNonNull(seeding);
        this.bestOf = bestOf;
        this.thirdPlace = thirdPlace;
    }

    /** Returns a format with listed seeding and one game a match. */
    public static TournamentFormat of(Kind kind) {
        return new TournamentFormat(kind, Seeding.LISTED, 1, false);
    }

    /** Returns single elimination with listed seeding and one game a match. */
    public static TournamentFormat singleElimination() {
        return of(Kind.SINGLE_ELIMINATION);
    }

    /** Returns double elimination with listed seeding and one game a match. */
    public static TournamentFormat doubleElimination() {
        return of(Kind.DOUBLE_ELIMINATION);
    }

    /** Returns a round robin with one game a match. */
    public static TournamentFormat roundRobin() {
        return of(Kind.ROUND_ROBIN);
    }

    /** Returns a stepladder with one game a match. */
    public static TournamentFormat stepladder() {
        return of(Kind.STEPLADDER);
    }

    /** Sets the seeding, which only single and double elimination use. */
    public TournamentFormat withSeeding(Seeding seeding) {
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace);
    }

    /** Makes each match the best of an odd number of games, up to 99. */
    public TournamentFormat withBestOf(int games) {
        if (games < 1 || games > 99 || games % 2 == 0) {
            throw new IllegalArgumentException("best-of is an odd number from 1 to the limit of 99, not " + games);
        }
        return new TournamentFormat(kind, seeding, games, thirdPlace);
    }

    /** Sets whether the losers of the semi-finals meet, which they can in single elimination only. */
    public TournamentFormat withThirdPlace(boolean thirdPlace) {
        if (thirdPlace && kind != Kind.SINGLE_ELIMINATION) {
            throw new IllegalArgumentException("only single elimination has a third-place match");
        }
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace);
    }

    /** Returns how entrants are paired. */
    public Kind kind() {
        return kind;
    }

    /** Returns how entrants are placed. */
    public Seeding seeding() {
        return seeding;
    }

    /** Returns the most games that count in a match. */
    public int bestOf() {
        return bestOf;
    }

    /** Returns whether the losers of the semi-finals meet. */
    public boolean hasThirdPlace() {
        return thirdPlace;
    }

    /** Returns whether a drawn game counts. Where it does not, it is played again. */
    public boolean allowsDraws() {
        return kind == Kind.ROUND_ROBIN;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TournamentFormat that
                && kind == that.kind
                && seeding == that.seeding
                && bestOf == that.bestOf
                && thirdPlace == that.thirdPlace;
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, seeding, bestOf, thirdPlace);
    }

    /** Returns the format in words, such as {@code round robin, best of 3}. */
    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT).replace('_', ' ')
                + (seeding == Seeding.RANKED ? ", ranked" : "")
                + (bestOf > 1 ? ", best of " + bestOf : "")
                + (thirdPlace ? ", with third place" : "");
    }
}
