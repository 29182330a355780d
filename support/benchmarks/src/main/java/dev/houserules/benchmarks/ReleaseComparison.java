package dev.houserules.benchmarks;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** This checkout beside the last release, which the {@code run} script has built in {@code target/release}. */
final class ReleaseComparison {
    private static final String OURS = "../..";
    private static final String RELEASED = "target/release";

    private ReleaseComparison() {}

    static void run() throws IOException, InterruptedException {
        Path four = Files.writeString(
                Path.of("target/four.yaml"), OddsBenchmark.four(", random-items: 2", OddsBenchmark.TRIALS));
        Row.print(
                "Sampling four with two random items each, one thread, to the release",
                OddsBenchmark.TRIALS / warmSeconds(OURS, "odds", four),
                OddsBenchmark.TRIALS / warmSeconds(RELEASED, "odds", four),
                "trials/s",
                "2.5");
        Path eight = Files.writeString(Path.of("target/eight.yaml"), OddsBenchmark.eight("exact"));
        Row.print(
                "Exact odds of eight, time to the release's",
                1000 * warmSeconds(OURS, "odds", eight),
                1000 * warmSeconds(RELEASED, "odds", eight),
                "ms",
                "at most 1");

        Row.print(
                "Double elimination of 16,384, time to the release's",
                1000 * warmSeconds(OURS, "bracket", 16_384),
                1000 * warmSeconds(RELEASED, "bracket", 16_384),
                "ms",
                "at most 1.3");

        List<Launched> odds = both(5, "-Xmx256m", "odds", OURS + "/scenarios/examples/tournament.yaml");
        printTimes("`odds tournament.yaml` in 256 MiB, time to the release's sampling", odds, "at most 1.5");
        printTimes(
                "Runner, 1 game, time to the release's",
                both(9, "", "run", RunnerComparison.yaml(1).toString()),
                "near 1");
        List<Launched> many = both(5, "", "run", RunnerComparison.yaml(10_000).toString());
        printTimes("Runner, 10,000 games, time to the release's", many, "near 1");
        Row.print(
                "Runner, 10,000 games, memory to the release's",
                many.get(0).mebibytes(),
                many.get(1).mebibytes(),
                "MiB",
                "near 1");

        Path heavy =
                Files.writeString(Path.of("target/heavy.yaml"), OddsBenchmark.four(", random-items: 2", 3_000_000));
        printTimes(
                "3,000,000 trials, time under `run` to `odds`",
                Launched.inTurns(
                        3,
                        Stream.of("run", "odds")
                                .map(command -> scenario(OURS, "", command, heavy.toString()))
                                .toList()),
                "near 1");
    }

    private static void printTimes(String what, List<Launched> pair, String target) {
        Row.print(what, pair.get(0).seconds(), pair.get(1).seconds(), "s", target);
    }

    private static double warmSeconds(String home, String work, Object input) throws IOException, InterruptedException {
        String classPath = "target/quick/classes" + File.pathSeparator + home + "/cli/target/scenario.jar";
        return Launched.numbers(Launched.output(List.of(
                        RunnerComparison.JAVA,
                        "-XX:+UseSerialGC",
                        "-cp",
                        classPath,
                        WarmTiming.class.getName(),
                        work,
                        input.toString())))
                .get(0);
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
