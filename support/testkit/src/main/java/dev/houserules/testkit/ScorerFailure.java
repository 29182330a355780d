package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A game that a scorer failed on, and what it did, as {@link ScorerContract#grade} reports it. Immutable. */
public final class ScorerFailure {
    /** How a scorer failed. */
    public enum Reason {
        /** Its answer was not the score. */
        WRONG_SCORE,
        /** It threw, or exited with a status other than 0. */
        CRASH,
        /** It did not finish in time. */
        TIMEOUT,
        /** A program printed no line for the game. */
        MISSING_LINE,
        /** A program printed more than one line for the game. */
        EXTRA_LINE
    }

    private final BowlingGame game;
    private final int[] counts;
    private final Reply reply;

    ScorerFailure(RuleSet rules, int[] counts, Reply reply) {
        this.game = BowlingGame.of(rules, counts);
        this.counts = counts;
        this.reply = reply;
    }

    /** Returns how it failed. */
    public Reason reason() {
        return reply.reason();
    }

    /** Returns the game. */
    public BowlingGame game() {
        return game;
    }

    /** Returns the counts that the scorer was given, in a new array. Under no-tap they may have nines that the game does not. */
    public int[] counts() {
        return counts.clone();
    }

    /** Returns the right score. */
    public int expected() {
        return game.runningScore();
    }

    /** Returns the score that it gave; empty if it gave none. */
    public OptionalInt actual() {
        return reply.score();
    }

    /** Returns what went wrong, such as {@code the rules give 12, but it gave 11}. */
    public String message() {
        return "the rules give " + expected() + ", but it " + reply.deed();
    }

    /** Returns the end of what a program wrote to its standard error; empty if it wrote nothing. */
    public String standardError() {
        return reply.errors();
    }

    AssertionError toError() {
        return new AssertionError(toString(), reply.thrown());
    }

    private List<Object> values() {
        return List.of(game.rules(), Arrays.toString(counts), reason(), message(), standardError());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ScorerFailure that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns the whole report, on several lines: the sheet, the counts, the message and any standard error. */
    @Override
    public String toString() {
        return "the scorer is wrong about this " + (game.isComplete() ? "" : "unfinished ") + game.rules()
                + " game:\n  sheet:  "
                + game.marks() + "\n  counts: " + Arrays.toString(counts) + "\n  " + message()
                + (standardError().isEmpty()
                        ? ""
                        : "\n  standard error:\n" + standardError().indent(4).stripTrailing());
    }
}
