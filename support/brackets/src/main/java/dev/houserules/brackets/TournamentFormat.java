package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rules of a tournament, whatever its size. Immutable. */
public final class TournamentFormat {
    /** How entrants are paired. */
    public enum Kind {
        /** One loss puts an entrant out. */
        SINGLE_ELIMINATION,
        /** Two losses put an entrant out, so the final is played again if the unbeaten finalist loses it. */
        DOUBLE_ELIMINATION,
        /** Every pair meets once, and places go by points. */
        ROUND_ROBIN,
        /** The list is best first. The last two meet, and the winner climbs. */
        STEPLADDER
    }

    private final Kind kind;
    private final Seeding seeding;
    private final int bestOf;
    private final boolean thirdPlace;
    private final boolean rematchesAvoided;
    private final TableRules table;

    private TournamentFormat(
            Kind kind, Seeding seeding, int bestOf, boolean thirdPlace, boolean rematchesAvoided, TableRules table) {
        this.kind = requireNonNull(kind);
        this.seeding = requireNonNull(seeding);
        this.bestOf = bestOf;
        this.thirdPlace = thirdPlace;
        this.rematchesAvoided = rematchesAvoided;
        this.table = table;
    }

    /** Returns a format with listed seeding and one game a match. */
    public static TournamentFormat of(Kind kind) {
        return new TournamentFormat(kind, Seeding.LISTED, 1, false, false, TableRules.USUAL);
    }

    /**
     * Reads the words that {@link #toString} gives. Every later release reads them too, so they can be stored.
     *
     * @throws IllegalArgumentException for any other text
     */
    public static TournamentFormat parse(String words) {
        return FormatText.parse(words);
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
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace, rematchesAvoided, table);
    }

    /** Makes each match the best of an odd number of games, up to 99. */
    public TournamentFormat withBestOf(int games) {
        if (games < 1 || games > 99 || games % 2 == 0) {
            throw new IllegalArgumentException("best-of is an odd number from 1 to the limit of 99, not " + games);
        }
        return new TournamentFormat(kind, seeding, games, thirdPlace, rematchesAvoided, table);
    }

    /** Sets whether the losers of the semi-finals meet, which they can in single elimination only. */
    public TournamentFormat withThirdPlace(boolean thirdPlace) {
        if (thirdPlace && kind != Kind.SINGLE_ELIMINATION) {
            throw new IllegalArgumentException("only single elimination has a third-place match");
        }
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace, rematchesAvoided, table);
    }

    /**
     * Sets whether a double elimination sends its losers down by the routes that give the fewest rematches. It changes the
     * pairings of 9 to 64 entrants.
     *
     * @throws IllegalArgumentException if it is turned on for another kind of format
     */
    public TournamentFormat withRematchesAvoided(boolean rematchesAvoided) {
        if (rematchesAvoided && kind != Kind.DOUBLE_ELIMINATION) {
            throw new IllegalArgumentException("only double elimination has rematches to avoid");
        }
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace, rematchesAvoided, table);
    }

    /**
     * Sets the points for a match, by default 1, 0.5 and 0. Only a round robin ranks by them.
     *
     * @throws IllegalArgumentException for more than three decimals, or more than 1,000,000 either way
     */
    public TournamentFormat withPoints(double win, double draw, double loss) {
        return withTable(table.withPoints(win, draw, loss));
    }

    /**
     * Sets how a round robin orders those level on points, by default head to head. Each applies in turn to each group that
     * is still level, and those level after the last share a place. Other formats ignore them.
     */
    public TournamentFormat withTiebreaks(Tiebreak... tiebreaks) {
        return withTable(
                table.withTiebreaks(Arrays.stream(tiebreaks).map(TieRule::of).collect(Collectors.toList())));
    }

    /**
     * Sets the points and the tiebreaks together, with more to choose from than {@link #withPoints} and {@link #withTiebreaks} have.
     *
     * @throws IllegalArgumentException for Buchholz, which is for {@link Swiss} alone
     */
    public TournamentFormat withTable(TableRules rules) {
        return new TournamentFormat(kind, seeding, bestOf, thirdPlace, rematchesAvoided, rules.outsideSwiss());
    }

    /** Returns the points and the tiebreaks. */
    public TableRules table() {
        return table;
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

    /** Returns whether losers are {@linkplain #withRematchesAvoided routed} to make rematches rarer. */
    public boolean avoidsRematches() {
        return rematchesAvoided;
    }

    /** Returns the points for a match won. */
    public double winPoints() {
        return table.winPoints();
    }

    /** Returns the points for a match drawn. */
    public double drawPoints() {
        return table.drawPoints();
    }

    /** Returns the points for a match lost. */
    public double lossPoints() {
        return table.lossPoints();
    }

    /** Returns the tiebreaks, in the order in which they apply. */
    public List<Tiebreak> tiebreaks() {
        return List.copyOf(table.tiebreaks().stream()
                .flatMap(rule -> Arrays.stream(Tiebreak.values())
                        .filter(each -> TieRule.of(each).equals(rule)))
                .collect(Collectors.toList()));
    }

    /** Returns whether a drawn game counts. Where it does not, it is played again. */
    public boolean allowsDraws() {
        return isRoundRobin();
    }

    boolean isRoundRobin() {
        return kind == Kind.ROUND_ROBIN;
    }

    private List<Object> values() {
        return List.of(kind, seeding, bestOf, thirdPlace, rematchesAvoided, table);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TournamentFormat that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns the format in words, such as {@code round robin, best of 3, points 3/1/0, ties by difference then scored}. */
    @Override
    public String toString() {
        return FormatText.of(this);
    }
}
