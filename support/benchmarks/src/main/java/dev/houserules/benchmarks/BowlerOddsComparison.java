package dev.houserules.benchmarks;

import dev.houserules.bowling.BowlerModel;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.chance.NumberOdds;
import java.util.List;
import java.util.stream.IntStream;

/** The chances of eight bowlers after a first ball, from their averages alone, beside scoring games. */
final class BowlerOddsComparison {
    private BowlerOddsComparison() {}

    static void run() {
        int[][] games =
                VariedGames.first(1000).stream().map(BowlingGame::counts).toArray(int[][]::new);
        InTurns.print(
                "Odds of a game between eight bowlers, time to scoring 200,000 games",
                BowlerOddsComparison::chances,
                () -> IntStream.range(0, 200_000)
                        .map(i -> RuleSet.TEN_PIN.score(games[i % games.length]))
                        .sum(),
                "at most 1");
    }

    private static List<Double> chances() {
        List<NumberOdds> scores = IntStream.range(0, 8)
                .mapToObj(i -> BowlerModel.of(RuleSet.TEN_PIN, 130 + 10 * i)
                        .finalScore(BowlingGame.of(RuleSet.TEN_PIN, 3 + i)))
                .toList();
        return BowlerModel.chancesOfWinning(
                scores, IntStream.range(0, 8).mapToObj(i -> 81 - 9 * i).toList());
    }
}
