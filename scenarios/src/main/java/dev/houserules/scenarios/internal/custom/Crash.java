package dev.houserules.scenarios.internal.custom;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Throwables;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells what a game's own code threw, and where. */
final class Crash {
    static final String REASON = "game-crashed";

    private static final int MOST_FRAMES = 8;
    private static final int LONGEST_MESSAGE = 500;
    private static final Pattern NOT_THE_GAMES = Pattern.compile(
            "(java|jdk|sun|dev\\.houserules\\.(chance|brackets|bowling|middleearth|dodger|scenarios))\\..*");

    /** A result that no fact can hold. Its message follows the game's name. */
    static final class BadResult extends RuntimeException {
        private static final long serialVersionUID = 1;

        BadResult(String deed) {
            super(deed, null, false, false);
        }
    }

    private Crash() {}

    static double finite(double number) {
        if (!Double.isFinite(number)) {
            throw new BadResult("gave a result with " + number + " in it, which no fact can hold");
        }
        return number;
    }

    static String name(@Nullable Object key) {
        if (key == null) {
            throw new BadResult("gave a map with a null key");
        }
        return (String) key;
    }

    /** Such as "threw java.lang.ArithmeticException: / by zero, at Pig.turn(Pig.java:30), Pig.play(Pig.java:21)". */
    static String describe(Throwable thrown) {
        if (thrown instanceof BadResult) {
            return String.valueOf(thrown.getMessage());
        }
        List<Throwable> chain = Throwables.getCausalChain(thrown);
        return "threw " + withFrames(thrown)
                + (chain.size() > 1 ? ", caused by " + withFrames(chain.get(chain.size() - 1)) : "");
    }

    private static String withFrames(Throwable thrown) {
        List<String> frames = Stream.of(thrown.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith(Crash.class.getPackageName()))
                .filter(frame -> !NOT_THE_GAMES.matcher(frame.getClassName()).matches())
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName() + ":"
                        + frame.getLineNumber() + ")")
                .toList();
        return Words.shortened(thrown.toString(), LONGEST_MESSAGE)
                + (frames.isEmpty() ? "" : frames.stream().limit(MOST_FRAMES).collect(joining(", ", ", at ", "")))
                + (frames.size() > MOST_FRAMES ? ", …" : "");
    }
}
