package dev.houserules.cli.report;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.Games;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.bowling.BowlingResult;
import dev.houserules.scenarios.internal.play.Result;

/** Tells what was played, on any page. */
public final class Story {
    private Story() {}

    public static void tell(PlayedScenario result, Page page) {
        if (!result.scenario().description().isEmpty()) {
            page.paragraph(result.scenario().description());
        }
        Result playback = result.playback().orElse(null);
        // By game first, so that one game's classes are not loaded for another's.
        switch (result.scenario()
                .game()
                .filter(game -> playback != null)
                .map(Games::toString)
                .orElse("")) {
            case "bowling" -> BowlingStory.tell((BowlingResult) requireNonNull(playback), page);
            case "middle-earth" -> MiddleEarthStory.tell(requireNonNull(playback), page);
            case "dodger" -> DodgerStory.tell(requireNonNull(playback), page);
            default -> {}
        }
    }

    /** The game, the seed if it can matter, and the file. */
    public static String origin(PlayedScenario result) {
        return result.scenario()
                        .game()
                        .map(game -> game + (game == Games.BOWLING ? "" : ", seed " + result.seed()) + ", ")
                        .orElse("")
                + result.scenario().file();
    }
}
