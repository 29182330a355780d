package dev.houserules.bowling;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The complete games of a player or a team, added up. Immutable. */
public final class Series {
    static final Series EMPTY = new Series(0, 0, 0, 0);

    private final int games;
    private final long pins;
    private final long handicapPins;
    private final int highGame;

    private Series(int games, long pins, long handicapPins, int highGame) {
        this.games = games;
        this.pins = pins;
        this.handicapPins = handicapPins;
        this.highGame = highGame;
    }

    static Series of(List<Season.Game> games) {
        Series series = EMPTY;
        for (Season.Game game : games) {
            series = series.plus(game.score(), game.handicap());
        }
        return series;
    }

    /** Pins that belong to no game. */
    static Series ofPins(int pins) {
        return new Series(0, pins, 0, 0);
    }

    Series plus(int score) {
        return plus(score, 0);
    }

    Series plus(int score, int handicap) {
        return new Series(games + 1, pins + score, handicapPins + handicap, Math.max(highGame, score));
    }

    Series plus(Series other) {
        return new Series(
                games + other.games,
                pins + other.pins,
                handicapPins + other.handicapPins,
                Math.max(highGame, other.highGame));
    }

    Series withHandicap(int perGame) {
        return new Series(games, pins, (long) perGame * games, highGame);
    }

    /** Returns how many games count. */
    public int games() {
        return games;
    }

    /** Returns the sum of the scores. */
    public long total() {
        return pins;
    }

    /** Returns the sum of the scores and each game's handicap. */
    public long totalWithHandicap() {
        return pins + handicapPins;
    }

    /** Returns the average, rounded down; empty with no games. */
    public OptionalInt average() {
        return games == 0 ? OptionalInt.empty() : OptionalInt.of((int) (pins / games));
    }

    /** Returns the best score; empty with no games. */
    public OptionalInt highGame() {
        return games == 0 ? OptionalInt.empty() : OptionalInt.of(highGame);
    }

    private List<Number> values() {
        return List.of(games, pins, handicapPins, highGame);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Series that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return pins + " in " + games + " games";
    }
}
