package dev.houserules.benchmarks;

import dev.houserules.bowling.BowlingFrame;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** An operation is one game. There are too many for the processor to learn their branches. */
@State(Scope.Thread)
@OperationsPerInvocation(BowlingBenchmark.GAMES)
public class BowlingBenchmark {
    static final int GAMES = 100_000;

    private final List<BowlingGame> games = VariedGames.first(GAMES);
    private final int[][] counts = games.stream().map(BowlingGame::counts).toArray(int[][]::new);
    private final String[] sheets = games.stream().map(BowlingGame::marks).toArray(String[]::new);

    @Benchmark
    public int kata() {
        int sum = 0;
        for (int[] rolls : counts) {
            KataGame game = new KataGame();
            for (int pins : rolls) {
                game.roll(pins);
            }
            sum += game.score();
        }
        return sum;
    }

    @Benchmark
    public int score() {
        int sum = 0;
        for (int[] rolls : counts) {
            sum += RuleSet.TEN_PIN.score(rolls);
        }
        return sum;
    }

    @Benchmark
    public int sheet(Blackhole sink) {
        int sum = 0;
        for (String sheet : sheets) {
            List<BowlingFrame> frames =
                    BowlingGame.parse(RuleSet.TEN_PIN, sheet).frames();
            sink.consume(frames);
            sum += frames.get(9).total().orElseThrow();
        }
        return sum;
    }
}
