package dev.houserules.benchmarks;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioResult;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** An operation plays the trials of a game that is one throw of two dice, on one thread. */
@State(Scope.Thread)
public class CustomGameBenchmark {
    static final int TRIALS = 5_000_000;

    /** The game. */
    public static final class Throw implements CustomGame<Throw.Setup, Throw.Result> {
        public record Setup(int sides, int target) {}

        public record Result(boolean reached, int total) {}

        @Override
        public String name() {
            return "throw";
        }

        @Override
        public Class<Setup> setupType() {
            return Setup.class;
        }

        @Override
        public Class<Result> resultType() {
            return Result.class;
        }

        @Override
        public Result play(Setup setup, Chance chance) {
            int total = chance.between(1, setup.sides) + chance.between(1, setup.sides);
            return new Result(total >= setup.target, total);
        }
    }

    private final Throw game = new Throw();
    private final Throw.Setup setup = new Throw.Setup(6, 8);
    private final Scenario scenario = Scenario.parse("{game: throw, sides: 6, target: 8}", game)
            .get(0)
            .withTrials(TRIALS)
            .withThreads(1);

    @Benchmark
    public ScenarioResult sampled() {
        return scenario.odds().requirePassed();
    }

    @Benchmark
    public long bareLoop() {
        long sum = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            Throw.Result result = game.play(setup, Chance.seeded(Chance.trialSeed(1, trial)));
            sum += result.total + (result.reached ? 1 : 0);
        }
        return sum;
    }
}
