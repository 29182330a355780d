package dev.houserules.scenarios;

import dev.houserules.chance.Chance;
import java.util.function.BiFunction;

/** A custom game from a lambda. */
record TestGame<S extends Record, R extends Record>(
        String name, Class<S> setupType, Class<R> resultType, BiFunction<S, Chance, R> rules)
        implements CustomGame<S, R> {
    @Override
    public R play(S setup, Chance chance) {
        return rules.apply(setup, chance);
    }

    Scenario parse(String keys) {
        return Scenario.parse("game: " + name + "\n" + keys, this).get(0);
    }
}
