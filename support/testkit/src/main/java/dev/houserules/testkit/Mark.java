package dev.houserules.testkit;

import dev.houserules.bowling.BowlingGame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a program did on one topic. Its texts may hold anything that the program printed. Immutable.
 *
 * @see Grader#grade(List)
 */
public final class Mark {
    private static final String PASSED = "passed";

    private final String topic;
    private final String result;
    private final String input;
    private final String message;
    private final String standardError;
    private final Optional<BowlingGame> game;

    Mark(String topic, String result, String input, String message, String standardError, Optional<BowlingGame> game) {
        this.topic = topic;
        this.result = result;
        this.input = input;
        this.message = message;
        this.standardError = standardError;
        this.game = game;
    }

    static Mark passed(String topic) {
        return new Mark(topic, PASSED, "", "", "", Optional.empty());
    }

    static Mark failed(String topic, String input, ScorerFailure failure) {
        return new Mark(
                topic,
                spelling(failure.reason()),
                input,
                failure.message(),
                failure.standardError(),
                Optional.of(failure.game()));
    }

    static Mark failed(String topic, String input, Reply reply) {
        return new Mark(topic, spelling(reply.reason()), input, "it " + reply.deed(), reply.errors(), Optional.empty());
    }

    private static String spelling(ScorerFailure.Reason reason) {
        return reason.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the topic's name. */
    public String topic() {
        return topic;
    }

    /** Returns whether the program was right about all of it. */
    public boolean passed() {
        return result.equals(PASSED);
    }

    /**
     * Returns {@code passed}, or the reason why not: {@code wrong-score}, {@code expectation}, {@code bad-reply}, {@code crash},
     * {@code timeout}, {@code missing-line}, {@code extra-line} or {@code cannot-start}.
     */
    public String result() {
        return result;
    }

    /** Returns the line of input of the smallest failure; an empty text if there is none. */
    public String input() {
        return input;
    }

    /** Returns what went wrong, on one line or several; an empty text if nothing did. */
    public String message() {
        return message;
    }

    /** Returns the end of what the program wrote to standard error as it failed. */
    public String standardError() {
        return standardError;
    }

    /** Returns the game of bowling that it failed on. */
    public Optional<BowlingGame> game() {
        return game;
    }

    private List<Object> values() {
        return List.of(topic, result, input, message, standardError, game);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Mark that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return topic + ": " + result;
    }
}
