package dev.houserules.scenarios.internal;

import dev.houserules.scenarios.internal.bowling.BowlingScenarios;
import dev.houserules.scenarios.internal.dodger.DodgerScenarios;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthScenarios;
import dev.houserules.scenarios.internal.plan.ScenarioGame;
import dev.houserules.scenarios.internal.read.Document;
import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.Words;
import dev.houserules.scenarios.internal.results.ResultsScenarios;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Every game that a scenario can name. One is loaded only when a file names it. */
public enum Games {
    BOWLING(BowlingScenarios::new),
    MIDDLE_EARTH(MiddleEarthScenarios::new),
    DODGER(DodgerScenarios::new),
    RESULTS(ResultsScenarios::new);

    static final ValueReader<Games> TYPE = ValueReaders.keyword(Games.class);

    @SuppressWarnings("ImmutableEnumChecker") // A constructor reference.
    private final Supplier<ScenarioGame> rules;

    Games(Supplier<ScenarioGame> rules) {
        this.rules = rules;
    }

    ScenarioGame rules() {
        return rules.get();
    }

    /** A table that is run by itself holds ten-pin games. */
    static Document scenarioOf(SourceText table, String fileName) {
        return Document.of(BowlingScenarios.scenarioOf(table, fileName));
    }

    /** The JSON Schema of a scenario, in the spellings that the manual uses. */
    public static Map<String, Object> schema() {
        List<Object> byGame = new ArrayList<>();
        for (Games game : values()) {
            byGame.add(Schemas.of(
                    "if",
                    Schemas.of(
                            "properties",
                            Schemas.of("game", Schemas.of("const", game.toString())),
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
                Schemas.of("game", TYPE.schema()),
                "required",
                List.of("game"),
                "allOf",
                byGame);
    }

    @Override
    public String toString() {
        return Words.code(this);
    }
}
