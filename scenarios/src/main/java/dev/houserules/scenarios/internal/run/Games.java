package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.ScenarioGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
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

    private final List<Game> all;
    private final int builtIn;
    private final BiFunction<SourceText, String, Node> tables;

    private Games(List<Game> all, int builtIn, BiFunction<SourceText, String, Node> tables) {
        this.all = all;
        this.builtIn = builtIn;
        this.tables = tables;
    }

    /** {@code tables} gives the scenario that a table stands for when it is run by itself, from its text and its name. */
    public static Games of(List<Game> builtIn, BiFunction<SourceText, String, Node> tables) {
        return new Games(builtIn, builtIn.size(), tables);
    }

    /** Throws {@link IllegalArgumentException} if the name is taken, in any spelling. */
    public Games with(String name, ScenarioGame rules) {
        Optional<Game> taken = named(name);
        if (taken.isPresent()) {
            throw new IllegalArgumentException("its name " + Words.quote(name) + " clashes with "
                    + (all.indexOf(taken.get()) < builtIn ? "the built-in game " : "the other game ")
                    + Words.quote(taken.get().name));
        }
        return new Games(
                Stream.concat(all.stream(), Stream.of(new Game(name, () -> rules)))
                        .toList(),
                builtIn,
                tables);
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

    Document scenarioOf(SourceText table, String fileName) {
        return Document.of(tables.apply(table, fileName));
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
