package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.chance.Chance;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** One setup of a game in steps. Every function is the game's own code. */
public record Steps<P>(P start, Predicate<P> isOver, BiFunction<P, Chance, P> step, Function<P, ?> result) {
    private static final String START = "the start";

    /** Any game as a single step, whose final position is its result. */
    static Steps<Object> ofWholeGame(Function<Chance, ?> play) {
        return new Steps<>(
                START,
                position -> !START.equals(position),
                (position, chance) -> BadResultException.requireResult(play.apply(chance)),
                position -> position);
    }
}
