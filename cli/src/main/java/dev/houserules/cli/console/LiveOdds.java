package dev.houserules.cli.console;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlerModel;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.SimulatedBowler;
import dev.houserules.chance.Chance;
import dev.houserules.chance.NumberOdds;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The line under the alley's score sheets that says how the game is likely to end. */
record LiveOdds(List<String> names, List<BowlerModel> models) {
    /** Enough to find an average to within a pin or two. */
    private static final int PRACTICE_GAMES = 400;

    /** A simulated bowler's average. Its practice games have draws of their own, so they change no ball of the real one. */
    static int averageOf(SimulatedBowler bowler, RuleSet rules) {
        Chance chance = Chance.seeded(0);
        int pins = 0;
        for (int i = 0; i < PRACTICE_GAMES; i++) {
            BowlingGame game = BowlingGame.start(rules);
            while (!game.isComplete()) {
                game = bowler.bowl(game, chance::nextLong);
            }
            pins += game.finalScore().orElseThrow();
        }
        return pins / PRACTICE_GAMES;
    }

    /** The games are in the order of the names. */
    String line(List<BowlingGame> games) {
        List<NumberOdds> scores = IntStream.range(0, games.size())
                .mapToObj(i -> models.get(i).finalScore(games.get(i)))
                .toList();
        if (scores.size() == 1) {
            return "Heading for about " + scores.get(0).percentile(50) + ".";
        }
        List<Double> chances = BowlerModel.chancesOfWinning(scores, Collections.nCopies(scores.size(), 0));
        return IntStream.range(0, names.size())
                .mapToObj(i -> names.get(i) + " " + percent(chances.get(i)))
                .collect(joining(", ", "Chance of winning: ", ""));
    }

    /** Only a game that is decided shows 0% or 100%. */
    private static String percent(double chance) {
        long whole = Math.round(100 * chance);
        return (whole == 0 && chance > 0 ? "<1" : whole == 100 && chance < 1 ? ">99" : Long.toString(whole)) + "%";
    }
}
