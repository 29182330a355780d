package dev.houserules.scenarios;

import dev.houserules.scenarios.internal.Games;
import dev.houserules.scenarios.internal.custom.CustomScenarios;
import dev.houserules.scenarios.internal.plan.ScenarioGame;
import dev.houserules.scenarios.internal.read.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Adds custom games to the built-in ones. */
final class CustomGames {
    private CustomGames() {}

    /** Those that are given, and those installed for {@link ServiceLoader}. A given one replaces an installed one of its name. */
    static Games with(CustomGame<?, ?>... given) {
        List<CustomGame<?, ?>> all = new ArrayList<>(List.of(given));
        List<String> givenNames = all.stream().map(CustomGames::foldedName).toList();
        try {
            for (CustomGame<?, ?> installed : ServiceLoader.load(CustomGame.class)) {
                if (!givenNames.contains(foldedName(installed))) {
                    all.add(installed);
                }
            }
        } catch (ServiceConfigurationError e) {
            throw new IllegalArgumentException("cannot load an installed game: " + e.getMessage(), e);
        }
        Games games = Games.BUILT_IN;
        for (CustomGame<?, ?> game : all) {
            try {
                games = games.with(game.name(), rulesOf(game));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "cannot load the game " + game.getClass().getName() + ": " + e.getMessage(), e);
            }
        }
        return games;
    }

    private static String foldedName(CustomGame<?, ?> game) {
        return Words.fold(String.valueOf(game.name()));
    }

    private static <S extends Record> ScenarioGame rulesOf(CustomGame<S, ?> game) {
        Class<S> setupType = game.setupType();
        if (game.name() == null || foldedName(game).isBlank() || setupType == null || game.resultType() == null) {
            throw new IllegalArgumentException("it needs a name(), a setupType() and a resultType()");
        }
        return new CustomScenarios(
                game.name(), setupType, game.resultType(), (setup, chance) -> game.play(uncheckedCast(setup), chance));
    }

    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
    }) // The setup was made from the game's own setupType.
    private static <S> S uncheckedCast(Object setup) {
        return (S) setup;
    }
}
