package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a tournament, whatever its size. Immutable.
 *
 * <pre>{@code
 * TournamentFormat cup = TournamentFormat.singleElimination().withBestOf(3);
 * TournamentFormat group = TournamentFormat.roundRobin().withPoints(3, 1, 0).withTiebreaks(Tiebreak.DIFFERENCE);
 * }</pre>
 *
 * @see Tournament
 * @see Tiebreak
 */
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
    private final MatchRules match;
    private final KnockoutRules knockout;
    private final boolean thirdPlace;
    private final boolean rematchesAvoided;
    private final TableRules table;

    private TournamentFormat(
            Kind kind,
            Seeding seeding,
            MatchRules match,
            KnockoutRules knockout,
            boolean thirdPlace,
            boolean rematchesAvoided,
            TableRules table) {
        this.kind = requireNonNull(kind);
        this.seeding = requireNonNull(seeding);
        this.match = match;
        this.knockout = knockout;
        this.thirdPlace = thirdPlace;
        this.rematchesAvoided = rematchesAvoided;
        this.table = table;
    }

    /** Returns a format with listed seeding and one game a match. */
    public static TournamentFormat of(Kind kind) {
        return new TournamentFormat(
                kind, Seeding.LISTED, MatchRules.ONE_GAME, KnockoutRules.USUAL, false, false, TableRules.USUAL);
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
        return new TournamentFormat(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, table);
    }

    /** Makes each match the best of an odd number of games, up to 99. */
    public TournamentFormat withBestOf(int games) {
        return with(new MatchRules(games, legs()), knockout);
    }

    /**
     * Sets whether a match of an elimination is one game or two. Over two legs the higher sum of the scores wins, and then
     * the {@linkplain #withAwayGoals away goals} if they count. If the sides are still level, a shoot-out decides: the verdict
     * of the last game, if it is not what that game's scores say. Without one, another game is played and added to the sums.
     * So a shoot-out can always be recorded as one more game, of 0 to 0 with a winner.
     *
     * @throws IllegalArgumentException unless it is 1 or 2, or for 2 in a round robin or a best-of
     */
    public TournamentFormat withLegs(int legs) {
        requireElimination(legs != 1, "legs; in a league, each pair can meet more than once");
        return with(new MatchRules(bestOf(), legs), knockout);
    }

    /**
     * Sets whether level sums go to the side that scored more away from home in the two legs. The home side is the one that
     * is named first when a leg is recorded. Where no names are given, {@link Match#first} is at home in the first leg, and the
     * sides change for the second.
     *
     * @throws IllegalArgumentException if it is turned on for a round robin
     */
    public TournamentFormat withAwayGoals(boolean awayGoals) {
        requireElimination(awayGoals, "away goals");
        return with(match, new KnockoutRules(awayGoals, knockout.ownFinal(), knockout.reset()));
    }

    /**
     * Makes the final, and any match for third place, the best of an odd number of games, whatever the other matches are. It
     * replaces {@link #withFinalLegs}.
     *
     * @throws IllegalArgumentException for a round robin, or a number that {@link #withBestOf} refuses
     */
    public TournamentFormat withFinalBestOf(int games) {
        return withFinal(new MatchRules(games, 1));
    }

    /**
     * Gives the final, and any match for third place, one leg or two, whatever the other matches are. It replaces {@link
     * #withFinalBestOf}.
     *
     * @throws IllegalArgumentException for a round robin, or unless it is 1 or 2
     */
    public TournamentFormat withFinalLegs(int legs) {
        return withFinal(new MatchRules(1, legs));
    }

    /**
     * Sets whether the final of a double elimination is played again if its unbeaten side loses, as it is by default.
     *
     * @throws IllegalArgumentException if it is turned off for another kind of format
     */
    public TournamentFormat withReset(boolean reset) {
        if (!reset && kind != Kind.DOUBLE_ELIMINATION) {
            throw new IllegalArgumentException("only double elimination has a final that may be played again");
        }
        return with(match, new KnockoutRules(knockout.awayGoals(), knockout.ownFinal(), reset));
    }

    private TournamentFormat withFinal(MatchRules rules) {
        requireElimination(true, "final");
        return with(match, new KnockoutRules(knockout.awayGoals(), rules, knockout.reset()));
    }

    private TournamentFormat with(MatchRules match, KnockoutRules knockout) {
        return new TournamentFormat(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, table);
    }

    private void requireElimination(boolean isAskedFor, String what) {
        if (isAskedFor && isRoundRobin()) {
            throw new IllegalArgumentException("a round robin has no " + what);
        }
    }

    /** Sets whether the losers of the semi-finals meet, which they can in single elimination only. */
    public TournamentFormat withThirdPlace(boolean thirdPlace) {
        if (thirdPlace && kind != Kind.SINGLE_ELIMINATION) {
            throw new IllegalArgumentException("only single elimination has a third-place match");
        }
        return new TournamentFormat(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, table);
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
        return new TournamentFormat(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, table);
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
        return new TournamentFormat(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, rules.outsideSwiss());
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
        return match.bestOf();
    }

    /** Returns 2 if a match is decided over {@linkplain #withLegs two legs}, and otherwise 1. */
    public int legs() {
        return match.legs();
    }

    /** Returns whether {@linkplain #withAwayGoals away goals} settle level sums. */
    public boolean hasAwayGoals() {
        return knockout.awayGoals();
    }

    /** Returns the most games that count in the final. It is {@link #bestOf} unless the final has rules of its own. */
    public int finalBestOf() {
        return matchRules(true).bestOf();
    }

    /** Returns the legs of the final. It is {@link #legs} unless the final has rules of its own. */
    public int finalLegs() {
        return matchRules(true).legs();
    }

    /** Returns whether this is a double elimination whose final is played again if its unbeaten side loses. */
    public boolean hasReset() {
        return kind == Kind.DOUBLE_ELIMINATION && knockout.reset();
    }

    MatchRules matchRules(boolean isFinal) {
        MatchRules own = knockout.ownFinal();
        return isFinal && own != null ? own : match;
    }

    KnockoutRules knockout() {
        return knockout;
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
        return List.of(kind, seeding, match, knockout, thirdPlace, rematchesAvoided, table);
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
