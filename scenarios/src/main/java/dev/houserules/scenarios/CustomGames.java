package dev.houserules.scenarios;

import dev.houserules.scenarios.internal.games.BuiltInGames;
import dev.houserules.scenarios.internal.games.custom.Crash;
import dev.houserules.scenarios.internal.games.custom.CustomScenarios;
import dev.houserules.scenarios.internal.games.custom.Steps;
import dev.houserules.scenarios.internal.run.Games;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds custom games to the built-in ones. */
final class CustomGames {
    private CustomGames() {}

    /** Those that are given, and those installed for {@link ServiceLoader}. A given one replaces an installed one of its name. */
    static Games with(CustomGame<?, ?>... given) {
        Games games = BuiltInGames.ALL;
        Set<String> givenNames = new HashSet<>();
        for (CustomGame<?, ?> game : List.of(given)) {
            String name = nameOf(game);
            givenNames.add(Words.fold(name));
            games = adding(games, name, game);
        }
        for (CustomGame<?, ?> game : installed()) {
            String name = nameOf(game);
            if (!givenNames.contains(Words.fold(name))) {
                games = adding(games, name, game);
            }
        }
        return games;
    }

    private static List<CustomGame<?, ?>> installed() {
        List<CustomGame<?, ?>> games = new ArrayList<>();
        try {
            ServiceLoader.load(CustomGame.class).forEach(games::add);
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException(
                    "cannot load an installed game: " + e.getMessage()
                            + (e.getCause() == null ? "" : "; it " + Crash.describe(e.getCause())),
                    e);
        }
        return games;
    }

    private static String nameOf(CustomGame<?, ?> game) {
        String name = ask(game, "name()", game::name);
        if (Words.fold(name).isBlank()) {
            throw refusal(game, "it needs a name() that is not blank", null);
        }
        return name;
    }

    private static <S extends Record> Games adding(Games games, String name, CustomGame<S, ?> game) {
        Class<?> setupType = ask(game, "setupType()", game::setupType);
        Class<?> resultType = ask(game, "resultType()", game::resultType);
        try {
            return games.with(
                    name,
                    new CustomScenarios(
                            name,
                            setupType,
                            resultType,
                            (setup, chance) -> game.play(uncheckedCast(setup), chance),
                            stepsOf(game)));
        } catch (IllegalArgumentException e) {
            throw refusal(game, String.valueOf(e.getMessage()), e);
        } catch (RuntimeException | Error e) {
            // A component's class may be missing, or an enum's initialiser may throw.
            throw refusal(game, "reading its records " + Crash.describe(e), e);
        }
    }

    private static Optional<Function<Object, Steps<?>>> stepsOf(CustomGame<?, ?> game) {
        return game instanceof SteppedGame<?, ?, ?> stepped
                ? Optional.of(setup -> steps(stepped, setup))
                : Optional.empty();
    }

    private static <S extends Record, P> Steps<P> steps(SteppedGame<S, P, ?> game, Object given) {
        S setup = uncheckedCast(given);
        return new Steps<>(
                game.start(setup),
                position -> game.isOver(setup, position),
                (position, chance) -> game.step(setup, position, chance),
                position -> game.result(setup, position));
    }

    /** Calls one of the game's own methods, which may throw anything or give null. */
    private static <T> T ask(CustomGame<?, ?> game, String method, Supplier<T> call) {
        T answer;
        try {
            answer = call.get();
        } catch (Throwable thrown) {
            throw refusal(game, method + " " + Crash.describe(thrown), thrown);
        }
        if (answer == null) {
            throw refusal(game, method + " gave null", null);
        }
        return answer;
    }

    private static IllegalArgumentException refusal(CustomGame<?, ?> game, String why, @Nullable Throwable cause) {
        return new IllegalArgumentException(
                "cannot load the game " + game.getClass().getName() + ": " + why, cause);
    }

    // The setup was made from the game's own setupType.
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <S> S uncheckedCast(Object setup) {
        return (S) setup;
    }
}
