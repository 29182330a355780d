package dev.houserules.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** This checkout beside the last release, which the {@code run} script has built in {@code target/release}. */
final class ReleaseComparison {
    private static final String OURS = "../..";
    private static final String RELEASED = "target/release";
    private static final String JAR = "/cli/target/scenario.jar";

    private ReleaseComparison() {}

    static void run() throws IOException, InterruptedException {
        List<Double> four = warmSeconds("odds", OddsBenchmark.four(", random-items: 2", OddsBenchmark.TRIALS));
        printMilliseconds(
                "Sampling four with two random items each, one thread, time to the release's", four, "at most 1.1");
        printMilliseconds(
                "Exact odds of eight, time to the release's",
                warmSeconds("odds", OddsBenchmark.eight("exact")),
                "at most 1.1");
        printMilliseconds(
                "Double elimination of 16,384, time to the release's",
                warmSeconds("doubleElimination", "16384"),
                "at most 1.1");

        List<Launched> odds = both(9, "-Xmx256m", "odds", OURS + "/scenarios/examples/tournament.yaml");
        printTimes("`odds tournament.yaml` in 256 MiB, time to the release's", odds, "at most 1.1");
        printTimes(
                "Runner, 1 game, time to the release's",
                both(31, "", "run", RunnerComparison.yaml(1).toString()),
                "at most 1.1");
        List<Launched> many = both(31, "", "run", RunnerComparison.yaml(10_000).toString());
        printTimes("Runner, 10,000 games, time to the release's", many, "at most 1.1");
        Row.print(
                "Runner, 10,000 games, memory to the release's",
                many.get(0).mebibytes(),
                many.get(1).mebibytes(),
                "MiB",
                "at most 1.1");

        printTimes(
                "A season of 100 teams from CSV, time to the release's",
                both(5, "-Xmx256m", "run", SeasonComparison.yaml(100).toString()),
                "at most 1");
        Path heavy =
                Files.writeString(Path.of("target/heavy.yaml"), OddsBenchmark.four(", random-items: 2", 3_000_000));
        printTimes(
                "3,000,000 trials, time under `run` to `odds`",
                Launched.inTurns(
                        3,
                        Stream.of("run", "odds")
                                .map(command -> scenario(OURS, "", command, heavy.toString()))
                                .toList()),
                "at most 1.3");
    }

    private static void printTimes(String what, List<Launched> pair, String target) {
        Row.print(what, pair.get(0).seconds(), pair.get(1).seconds(), "s", target);
    }

    private static void printMilliseconds(String what, List<Double> seconds, String target) {
        Row.print(what, 1000 * seconds.get(0), 1000 * seconds.get(1), "ms", target);
    }

    /** Ours, then the release's. */
    private static List<Double> warmSeconds(String work, String input) throws IOException, InterruptedException {
        return Launched.numbers(Launched.output(List.of(
                RunnerComparison.JAVA,
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                WarmTiming.class.getName(),
                work,
                input,
                OURS + JAR,
                RELEASED + JAR)));
    }

    /** Ours, then the release's. */
    private static List<Launched> both(int turns, String javaOptions, String... arguments)
            throws IOException, InterruptedException {
        return Launched.inTurns(
                turns, List.of(scenario(OURS, javaOptions, arguments), scenario(RELEASED, javaOptions, arguments)));
    }

    private static List<String> scenario(String home, String javaOptions, String... arguments) {
        return Stream.concat(Stream.of("env", "JAVA_OPTS=" + javaOptions, home + "/bin/scenario"), Stream.of(arguments))
                .toList();
    }
}
