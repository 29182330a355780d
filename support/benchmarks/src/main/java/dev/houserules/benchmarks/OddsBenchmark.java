package dev.houserules.benchmarks;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.ScenarioResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** An operation is the odds of one scenario, exact or from {@link #TRIALS} trials. */
@State(Scope.Thread)
public class OddsBenchmark {
    static final int TRIALS = 100_000;

    private final Scenario exact = eight("exact");
    private final Scenario sampled = eight("sampled");
    private final Scenario drawn = four(", random-items: 2");
    private final Scenario fixed = four("");

    @Benchmark
    public ScenarioResult eightExact() {
        return exact.odds().requirePassed();
    }

    @Benchmark
    public ScenarioResult eightSampled() {
        return sampled.odds().requirePassed();
    }

    @Benchmark
    public ScenarioResult fourOnOneThread() {
        return drawn.odds().requirePassed();
    }

    @Benchmark
    public ScenarioResult fourOnTwoThreads() {
        return drawn.withThreads(2).odds().requirePassed();
    }

    @Benchmark
    public ScenarioResult fourWithoutItems() {
        return fixed.odds().requirePassed();
    }

    private static Scenario eight(String method) {
        return tournament(IntStream.range(0, 8).mapToObj(i -> "{name: F" + i + ", health: 200, attack: 2d6}"), method);
    }

    private static Scenario four(String items) {
        return tournament(
                Stream.of("wizard", "elf", "dwarf", "troll")
                        .map(species -> "{name: " + species + ", species: " + species + items + "}"),
                "sampled");
    }

    private static Scenario tournament(Stream<String> characters, String method) {
        return Scenario.parse("{game: middle-earth, characters: [" + characters.collect(joining(", "))
                        + "], tournament: {}, odds: {matchups: false, method: " + method + "}}")
                .get(0)
                .withTrials(TRIALS)
                .withThreads(1);
    }
}
