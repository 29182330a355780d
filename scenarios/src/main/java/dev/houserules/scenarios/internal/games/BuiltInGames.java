package dev.houserules.scenarios.internal.games;

import dev.houserules.scenarios.internal.games.bowling.BowlingScenarios;
import dev.houserules.scenarios.internal.games.dodger.DodgerScenarios;
import dev.houserules.scenarios.internal.games.middleearth.MiddleEarthScenarios;
import dev.houserules.scenarios.internal.games.results.ResultsScenarios;
import dev.houserules.scenarios.internal.run.Games;
import java.util.List;

/** The games that a scenario can name without loading any. */
public final class BuiltInGames {
    /** A table that is run by itself holds ten-pin games. */
    public static final Games ALL = Games.of(
            List.of(
                    new Games.Game("bowling", BowlingScenarios::new),
                    new Games.Game("middle-earth", MiddleEarthScenarios::new),
                    new Games.Game("dodger", DodgerScenarios::new),
                    new Games.Game("results", ResultsScenarios::new)),
            BowlingScenarios::scenarioOf);

    private BuiltInGames() {}
}
