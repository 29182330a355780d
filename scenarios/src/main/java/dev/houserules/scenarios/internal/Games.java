package dev.houserules.scenarios.internal;

import dev.houserules.scenarios.internal.bowling.BowlingScenarios;
import dev.houserules.scenarios.internal.dodger.DodgerScenarios;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthScenarios;
import dev.houserules.scenarios.internal.plan.ScenarioGame;
import dev.houserules.scenarios.internal.read.Document;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.Words;
import dev.houserules.scenarios.internal.results.ResultsScenarios;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The games that a scenario can name. Immutable. */
public final class Games {
    /** A built-in game's rules are loaded only when a file names it. */
    public record Game(String name, Supplier<ScenarioGame> loader) {
        ScenarioGame rules() {
            return loader.get();
        }
    }

    public static final Games BUILT_IN = new Games(List.of(
            new Game("bowling", BowlingScenarios::new),
            new Game("middle-earth", MiddleEarthScenarios::new),
            new Game("dodger", DodgerScenarios::new),
            new Game("results", ResultsScenarios::new)));

    private final List<Game> all;

    private Games(List<Game> all) {
        this.all = all;
    }

    /** Throws {@link IllegalArgumentException} if the name is taken, in any spelling. */
    public Games with(String name, ScenarioGame rules) {
        Optional<Game> taken = named(name);
        if (taken.isPresent()) {
            throw new IllegalArgumentException("its name " + Words.quote(name) + " clashes with "
                    + (BUILT_IN.all.contains(taken.get()) ? "the built-in game " : "the other game ")
                    + Words.quote(taken.get().name));
        }
        return new Games(Stream.concat(all.stream(), Stream.of(new Game(name, () -> rules)))
                .toList());
    }

    public List<String> names() {
        return all.stream().map(Game::name).toList();
    }

    /** Reads the value of {@code game}. */
    Optional<Game> read(Node value, Faults faults) {
        String typed = ValueReaders.textOf(value);
        return named(typed)
                .or(() -> faults.refuse(
                        value,
                        Fault.BAD_VALUE,
                        value.calledAs("game") + " cannot be " + value.shown() + Words.hint(Words.fold(typed), names())
                                + (Words.closest(typed, names()).isEmpty()
                                        ? ", or add a game of your own with --load"
                                        : "")));
    }

    private Optional<Game> named(String typed) {
        String folded = Words.fold(typed);
        return all.stream().filter(game -> Words.fold(game.name).equals(folded)).findFirst();
    }

    /** A table that is run by itself holds ten-pin games. */
    static Document scenarioOf(SourceText table, String fileName) {
        return Document.of(BowlingScenarios.scenarioOf(table, fileName));
    }

    /** The JSON Schema of a scenario, in the spellings that the manual uses. */
    public Map<String, Object> schema() {
        List<Object> byGame = new ArrayList<>();
        for (Game game : all) {
            byGame.add(Schemas.of(
                    "if",
                    Schemas.of(
                            "properties",
                            Schemas.of("game", Schemas.of("const", game.name)),
                            "required",
                            List.of("game")),
                    "then",
                    game.rules().form().schema()));
        }
        return Schemas.of(
                "$schema",
                "http://json-schema.org/draft-07/schema#",
                "title",
                "House Rules scenario",
                "type",
                "object",
                "properties",
                Schemas.of("game", Schemas.of("enum", names())),
                "required",
                List.of("game"),
                "allOf",
                byGame);
    }
}
