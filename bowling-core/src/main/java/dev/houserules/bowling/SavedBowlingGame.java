package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;

/**
 * A {@link BowlingGame} as plain values, which a library such as Jackson can store with no annotations.
 *
 * @param version of the stored form, which is 1
 * @param text the game's {@link BowlingGame#toText}
 */
public record SavedBowlingGame(int version, String text) {
    /** Refuses an unknown version with an {@link IllegalArgumentException}. */
    public SavedBowlingGame {
        if (version != 1) {
            throw new IllegalArgumentException(
                    "this saved game has version " + version + ", and this release reads only version 1");
        }
        requireNonNull(text, "a saved game needs its text");
    }

    /** Saves a game, complete or not. */
    public static SavedBowlingGame of(BowlingGame game) {
        return new SavedBowlingGame(1, game.toText());
    }

    /** Returns an equal game, or throws as {@link BowlingGame#fromText} does. */
    public BowlingGame restore() {
        return BowlingGame.fromText(text);
    }
}
