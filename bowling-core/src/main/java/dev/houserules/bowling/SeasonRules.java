package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a league agrees on before its {@link Season}: the handicap, the scores of absent bowlers, and the points. Immutable.
 *
 * <pre>{@code
 * SeasonRules.of(Handicap.of(220, 90)).withPoints(new SeasonPoints(2, 2, 1, 0.5)).withLegalLineUp(2).withParts(List.of(16, 32))
 * }</pre>
 *
 * <p>A negative number is refused with an {@link IllegalArgumentException}.
 */
public final class SeasonRules {
    private final Handicap handicap;
    private final int enteringFor;
    private final int blindLess;
    private final int vacancy;
    private final SeasonPoints points;
    private final int legalLineUp;
    private final List<Integer> parts;

    private SeasonRules(
            Handicap handicap,
            int enteringFor,
            int blindLess,
            int vacancy,
            SeasonPoints points,
            int legalLineUp,
            List<Integer> parts) {
        this.handicap = requireNonNull(handicap);
        this.enteringFor = notNegative(enteringFor, "a number of games");
        this.blindLess = notNegative(blindLess, "a blind's deduction");
        this.vacancy = notNegative(vacancy, "a vacancy's score");
        this.points = requireNonNull(points);
        this.legalLineUp = notNegative(legalLineUp, "a legal line-up");
        this.parts = List.copyOf(parts);
    }

    /** Returns the usual rules with this handicap. Use {@link Handicap#NONE} for a scratch league. */
    public static SeasonRules of(Handicap handicap) {
        return new SeasonRules(handicap, 1, 10, 120, new SeasonPoints(1, 1, 0, 0), 0, List.of());
    }

    /** Sets how many games a bowler must have bowled before their average replaces the entering one. The default is 1. */
    public SeasonRules withEnteringFor(int games) {
        return new SeasonRules(handicap, games, blindLess, vacancy, points, legalLineUp, parts);
    }

    /** Sets how far below the absent bowler's average a blind scores. The default is 10. */
    public SeasonRules withBlindLess(int pins) {
        return new SeasonRules(handicap, enteringFor, pins, vacancy, points, legalLineUp, parts);
    }

    /** Sets the score and the average of an empty place in a line-up. The default is 120. */
    public SeasonRules withVacancy(int score) {
        return new SeasonRules(handicap, enteringFor, blindLess, score, points, legalLineUp, parts);
    }

    /** Sets the points for winning a game, and for winning the sum of a week's games. Each is 1 by default. */
    public SeasonRules withPoints(int game, int series) {
        return withPoints(new SeasonPoints(game, series, points.bowlerGame(), points.bowlerSeries()));
    }

    /** Sets all the points. By default there are none for bowlers. */
    public SeasonRules withPoints(SeasonPoints points) {
        return new SeasonRules(handicap, enteringFor, blindLess, vacancy, points, legalLineUp, parts);
    }

    /** Sets how many must really bowl for a team in a game. With fewer, it {@linkplain SeasonBuilder#addForfeit forfeits}. The default is 0. */
    public SeasonRules withLegalLineUp(int bowlers) {
        return new SeasonRules(handicap, enteringFor, blindLess, vacancy, points, bowlers, parts);
    }

    /**
     * Splits the season after each of these weeks. Points start again in each part, and averages carry on.
     *
     * @throws IllegalArgumentException unless the weeks rise from 1 or more
     */
    public SeasonRules withParts(List<Integer> lastWeeks) {
        for (int i = 0; i < lastWeeks.size(); i++) {
            if (lastWeeks.get(i) <= (i == 0 ? 0 : lastWeeks.get(i - 1))) {
                throw new IllegalArgumentException(
                        "the last weeks of the parts must rise from 1 or more, unlike " + lastWeeks);
            }
        }
        return new SeasonRules(handicap, enteringFor, blindLess, vacancy, points, legalLineUp, lastWeeks);
    }

    /** Returns the handicap that each week's averages are turned into. */
    public Handicap handicap() {
        return handicap;
    }

    /** Returns how many games a bowler must have bowled before their average replaces the entering one. */
    public int enteringFor() {
        return enteringFor;
    }

    /** Returns how far below the absent bowler's average a blind scores. */
    public int blindLess() {
        return blindLess;
    }

    /** Returns the score and the average of an empty place in a line-up. */
    public int vacancy() {
        return vacancy;
    }

    /** Returns what a match is worth. */
    public SeasonPoints points() {
        return points;
    }

    /** Returns the whole points for winning a game. {@link #points()} has any half too. */
    public int gamePoints() {
        return (int) points.game();
    }

    /** Returns the whole points for winning the sum of a week's games. {@link #points()} has any half too. */
    public int seriesPoints() {
        return (int) points.series();
    }

    /** Returns how many must really bowl for a team in a game. */
    public int legalLineUp() {
        return legalLineUp;
    }

    /** Returns the last week of each part; empty if the season is not split. */
    public List<Integer> parts() {
        return parts;
    }

    static int notNegative(int value, String what) {
        if (value < 0) {
            throw new IllegalArgumentException(what + " cannot be negative: " + value);
        }
        return value;
    }

    private List<Object> values() {
        return List.of(handicap, enteringFor, blindLess, vacancy, points, legalLineUp, parts);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SeasonRules that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "handicap " + handicap + ", entering for " + enteringFor + ", blind less " + blindLess + ", vacancy "
                + vacancy + ", points " + points + (legalLineUp == 0 ? "" : ", legal line-up " + legalLineUp)
                + (parts.isEmpty() ? "" : ", parts " + parts);
    }
}
