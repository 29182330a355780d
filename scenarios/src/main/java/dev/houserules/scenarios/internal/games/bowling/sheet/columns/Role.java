package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.bowling.Notation;
import java.util.List;
import java.util.Locale;

/** What a column holds. */
public enum Role {
    ROLLS("a game, as rolls"),
    MARKS("a game, as marks"),
    LEAVES("a game, as leaves"),
    /** One ball of one frame. */
    FRAME_BALL("frame %d, ball %d"),
    /** One ball, counted from the start of the game. */
    BALL("ball %d"),
    FRAME("frame %d"),
    GAME("the score of game %d"),
    SCORE("the game's score"),
    SERIES("the sum of the row's games, which is checked"),
    TOTALS("the running totals, which are checked"),
    PLAYER("the bowler"),
    NAME("the game's name"),
    FIRST_NAME("the bowler's first name"),
    LAST_NAME("the bowler's last name"),
    TEAM("the team"),
    AVERAGE("the bowler's average"),
    HANDICAP("the bowler's handicap, which a league checks"),
    RULES("the rule set"),
    WEEK("the week"),
    DATE("the date"),
    LANE("the lane"),
    OPPONENT("the opposing team"),
    GAME_NUMBER("the game's number"),
    FRAME_NUMBER("the frame's number");

    private final String meaning;

    Role(String meaning) {
        this.meaning = meaning;
    }

    public String meaning(List<Integer> numbers) {
        return String.format(Locale.ROOT, meaning, numbers.toArray());
    }

    /** Whether one cell holds all the balls of a game. */
    public boolean isNotation() {
        return this == ROLLS || this == MARKS || this == LEAVES;
    }

    /** How the cell is written, where one holds all the balls. */
    public Notation notation() {
        return switch (this) {
            case ROLLS -> Notation.ROLLS;
            case MARKS -> Notation.MARKS;
            case LEAVES -> Notation.LEAVES;
            default -> throw new IllegalStateException(this + " is no notation");
        };
    }

    /** Whether a game's balls are spread over several such columns. */
    boolean isPartOfGame() {
        return this == FRAME_BALL || this == BALL || this == FRAME;
    }

    boolean isNumbered() {
        return isPartOfGame() || this == GAME;
    }

    public boolean holdsGames() {
        return isNotation() || isNumbered() || this == SCORE;
    }
}
