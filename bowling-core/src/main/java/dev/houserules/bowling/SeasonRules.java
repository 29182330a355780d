package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a league agrees on before its {@link Season}: the handicap, the scores of absent bowlers, and the points. Immutable.
 *
 * <p>A negative number is refused with an {@link IllegalArgumentException}.
 */
public final class SeasonRules {
    private final Handicap handicap;
    private final int enteringFor;
    private final int blindLess;
    private final int vacancy;
    private final int gamePoints;
    private final int seriesPoints;

    private SeasonRules(
            Handicap handicap, int enteringFor, int blindLess, int vacancy, int gamePoints, int seriesPoints) {
        this.handicap = requireNonNull(handicap);
        this.enteringFor = notNegative(enteringFor, "a number of games");
        this.blindLess = notNegative(blindLess, "a blind's deduction");
        this.vacancy = notNegative(vacancy, "a vacancy's score");
        this.gamePoints = notNegative(gamePoints, "the points for a game");
        this.seriesPoints = notNegative(seriesPoints, "the points for a series");
    }

    /** Returns the usual rules with this handicap. Use {@link Handicap#NONE} for a scratch league. */
    public static SeasonRules of(Handicap handicap) {
        return new SeasonRules(handicap, 1, 10, 120, 1, 1);
    }

    /** Sets how many games a bowler must have bowled before their average replaces the entering one. The default is 1. */
    public SeasonRules withEnteringFor(int games) {
        return new SeasonRules(handicap, games, blindLess, vacancy, gamePoints, seriesPoints);
    }

    /** Sets how far below the absent bowler's average a blind scores. The default is 10. */
    public SeasonRules withBlindLess(int pins) {
        return new SeasonRules(handicap, enteringFor, pins, vacancy, gamePoints, seriesPoints);
    }

    /** Sets the score and the average of an empty place in a line-up. The default is 120. */
    public SeasonRules withVacancy(int score) {
        return new SeasonRules(handicap, enteringFor, blindLess, score, gamePoints, seriesPoints);
    }

    /** Sets the points for winning a game, and for winning the sum of a week's games. Each is 1 by default. */
    public SeasonRules withPoints(int game, int series) {
        return new SeasonRules(handicap, enteringFor, blindLess, vacancy, game, series);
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

    /** Returns the points for winning a game. */
    public int gamePoints() {
        return gamePoints;
    }

    /** Returns the points for winning the sum of a week's games. */
    public int seriesPoints() {
        return seriesPoints;
    }

    static int notNegative(int value, String what) {
        if (value < 0) {
            throw new IllegalArgumentException(what + " cannot be negative: " + value);
        }
        return value;
    }

    private List<Object> values() {
        return List.of(handicap, enteringFor, blindLess, vacancy, gamePoints, seriesPoints);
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
                + vacancy + ", points " + gamePoints + " and " + seriesPoints;
    }
}
