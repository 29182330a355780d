package dev.houserules.scenarios.internal.games.custom;

import org.jspecify.annotations.Nullable;

/** A game gave a result that no fact can hold. The message is written to follow the game's name. */
final class BadResultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    BadResultException(String message) {
        super(message, null, false, false);
    }

    static Object requireResult(@Nullable Object result) {
        if (result == null) {
            throw new BadResultException("gave null in place of a result");
        }
        return result;
    }

    static double requireFinite(double number) {
        if (!Double.isFinite(number)) {
            throw new BadResultException("gave a result with " + number + " in it, which no fact can hold");
        }
        return number;
    }

    static String requireKey(@Nullable Object key) {
        if (key == null) {
            throw new BadResultException("gave a map with a null key");
        }
        return (String) key;
    }
}
