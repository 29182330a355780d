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

    private final Scenario exact = onOneThread(eight("exact"));
    private final Scenario sampled = onOneThread(eight("sampled"));
    private final Scenario drawn = onOneThread(four(", random-items: 2", TRIALS));
    private final Scenario fixed = onOneThread(four("", TRIALS));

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

    static String eight(String method) {
        return tournament(
                IntStream.range(0, 8).mapToObj(i -> "{name: F" + i + ", health: 200, attack: 2d6}"), method, TRIALS);
    }

    static String four(String items, int trials) {
        return tournament(
                Stream.of("wizard", "elf", "dwarf", "troll")
                        .map(species -> "{name: " + species + ", species: " + species + items + "}"),
                "sampled",
                trials);
    }

    private static String tournament(Stream<String> characters, String method, int trials) {
        return "{game: middle-earth, characters: [" + characters.collect(joining(", "))
                + "], tournament: {}, odds: {matchups: false, method: " + method + ", trials: " + trials + "}}";
    }

    private static Scenario onOneThread(String yaml) {
        return Scenario.parse(yaml).get(0).withThreads(1);
    }
}
