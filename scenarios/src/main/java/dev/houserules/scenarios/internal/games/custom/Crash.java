package dev.houserules.scenarios.internal.games.custom;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.houserules.chance.UnsolvableException;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a game's own code threw, and where. An exception's methods are the game's code too, so they may throw in turn. */
public final class Crash {
    private static final int MOST_FRAMES = 8;
    private static final int LONGEST_MESSAGE = 500;
    private static final Pattern RUNNER = Pattern.compile("dev\\.houserules\\.scenarios\\..*");
    private static final Pattern LIBRARY =
            Pattern.compile("(java|jdk|sun|dev\\.houserules\\.(chance|brackets|bowling|middleearth|dodger))\\..*");

    private Crash() {}

    /** Such as "threw java.lang.ArithmeticException: / by zero, at Pig.turn(Pig.java:30), Pig.play(Pig.java:21)". */
    public static String describe(Throwable thrown) {
        if (thrown instanceof BadResultException) {
            return String.valueOf(thrown.getMessage());
        }
        return "threw " + withFrames(thrown)
                + rootCause(thrown)
                        .map(cause -> ", caused by " + withFrames(cause))
                        .orElse("");
    }

    /** Which of the solver's terms a game broke, and what to do about it. It can follow "because". */
    static String withAdvice(UnsolvableException broken) {
        return broken.getMessage()
                + switch (broken.reason()) {
                    case NOT_REPEATABLE ->
                        "; take every draw from `chance`, keep nothing in fields, and give each step a new position";
                    case NEVER_ENDS -> "; mend `isOver` or `step`, or end the game at a limit on its turns";
                    case CANNOT_FOLLOW -> "; draw in another way, or use `method: sampled` under `odds`";
                    case NO_EQUALS -> ", or use `method: sampled` under `odds`";
                    case PAST_BUDGET -> "";
                };
    }

    /** A value of the game's own, whose {@code toString} may throw too. */
    static String shown(Object value) {
        return Words.shortened(attempt(value::toString).orElse(value.getClass().getName()), LONGEST_MESSAGE);
    }

    /** Empty if it has no message that says anything. */
    static Optional<String> message(Throwable thrown) {
        return attempt(thrown::getMessage).filter(message -> !message.isBlank());
    }

    private static Optional<Throwable> rootCause(Throwable thrown) {
        return attempt(() -> Throwables.getCausalChain(thrown))
                .filter(chain -> chain.size() > 1)
                .map(chain -> chain.get(chain.size() - 1));
    }

    private static String withFrames(Throwable thrown) {
        List<StackTraceElement> frames = attempt(() -> ownFrames(thrown)).orElse(List.of());
        String shown = frames.stream().limit(MOST_FRAMES).map(Object::toString).collect(joining(", "));
        return Words.shortened(
                        attempt(thrown::toString).orElse(thrown.getClass().getName()), LONGEST_MESSAGE)
                + (frames.isEmpty() ? "" : ", at " + shown)
                + (frames.size() > MOST_FRAMES ? ", …" : "");
    }

    /** The frames above the runner's, without those of the JDK and our engines, and without the names of class loaders. */
    private static List<StackTraceElement> ownFrames(Throwable thrown) {
        List<StackTraceElement> frames = new ArrayList<>(Stream.of(thrown.getStackTrace())
                .filter(frame -> !LIBRARY.matcher(frame.getClassName()).matches())
                .takeWhile(frame -> !RUNNER.matcher(frame.getClassName()).matches())
                .map(frame -> new StackTraceElement(
                        frame.getClassName(), frame.getMethodName(), frame.getFileName(), frame.getLineNumber()))
                .toList());
        // The compiler adds a second play(Record, Chance) that only calls the game's. It is not in the source.
        int last = frames.size() - 1;
        if (last > 0 && isSameMethod(frames.get(last - 1), frames.get(last))) {
            frames.remove(last);
        }
        return frames;
    }

    private static boolean isSameMethod(StackTraceElement one, StackTraceElement other) {
        return one.getClassName().equals(other.getClassName())
                && one.getMethodName().equals(other.getMethodName());
    }

    private static <T> Optional<T> attempt(Supplier<@Nullable T> gamesCode) {
        try {
            return Optional.ofNullable(gamesCode.get());
        } catch (Throwable again) {
            return Optional.empty();
        }
    }
}
