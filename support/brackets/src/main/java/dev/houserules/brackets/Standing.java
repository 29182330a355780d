package dev.houserules.brackets;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * An entrant's line in a table. Its figures are over complete matches, walkovers included.
 *
 * @param <E> the kind of entrant
 */
public final class Standing<E> {
    private final E entrant;
    private final int place;
    private final boolean settled;
    private final int wins;
    private final int draws;
    private final int losses;
    private final long points;
    private final long scored;
    private final long conceded;
    private final long adjustment;
    private final boolean annulled;
    private final Map<TieRule, Double> figures;
    private final @Nullable TieRule separatedBy;

    Standing(E entrant, int place, boolean settled, Ranking.Totals tally, @Nullable TieRule separatedBy) {
        this.entrant = entrant;
        this.place = place;
        this.settled = settled;
        this.wins = tally.wins;
        this.draws = tally.draws;
        this.losses = tally.losses;
        this.points = tally.points + tally.adjustment;
        this.adjustment = tally.adjustment;
        this.annulled = tally.isAnnulled;
        this.figures = tally.figures;
        this.separatedBy = separatedBy;
        this.scored = tally.scored;
        this.conceded = tally.conceded;
    }

    /** Returns whose standing this is. */
    public E entrant() {
        return entrant;
    }

    /**
     * Returns one more than the number of entrants who did better: 1, 2, 3, 3, 5 and so on. For one who is still in an
     * elimination, it is the best place left to them.
     */
    public int place() {
        return place;
    }

    /** Returns whether the place is settled: in an elimination after the entrant's last match, and in a round robin at its end. */
    public boolean isSettled() {
        return settled;
    }

    /** Returns the matches won, drawn and lost. */
    public int played() {
        return wins + draws + losses;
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

    /** Returns the {@linkplain TournamentFormat#withPoints points} for those matches, with any byes and adjustments. */
    public double points() {
        return MatchPoints.asPoints(points);
    }

    /** Returns the entrant's scores, summed over every game, replayed draws included. */
    public long scored() {
        return scored;
    }

    /** Returns the opponents' scores in the same games. */
    public long conceded() {
        return conceded;
    }

    /** Returns the sum of the organiser's adjustments, which {@link #points} includes. */
    public double adjustment() {
        return MatchPoints.asPoints(adjustment);
    }

    /** Returns whether the entrant's matches were struck out. */
    public boolean isAnnulled() {
        return annulled;
    }

    /** Returns Buchholz, its cut or Sonneborn-Berger. Swiss has all three, and another format the last if it is a tiebreak there. */
    public OptionalDouble figure(TieRule rule) {
        Double figure = figures.get(rule);
        return figure == null ? OptionalDouble.empty() : OptionalDouble.of(figure);
    }

    /** Returns the tiebreak that put this place below the one above, if the two are level on points. */
    public Optional<TieRule> separatedBy() {
        return Optional.ofNullable(separatedBy);
    }

    private List<Object> values() {
        return List.of(
                entrant,
                place,
                settled,
                wins,
                draws,
                losses,
                points,
                scored,
                conceded,
                adjustment,
                annulled,
                figures,
                separatedBy());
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
