package dev.houserules.benchmarks;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The whole {@code scenario} process beside Cucumber's, each checking the scores of the same games. */
final class RunnerComparison {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private RunnerComparison() {}

    static void run() throws IOException, InterruptedException {
        beside(1, 15, "at most 0.6");
        Launched many = beside(10_000, 7, "at most 0.35");
        Launched most = Launched.inTurns(3, List.of(scenario(yaml(100_000)))).get(0);
        Row.print("Runner, time of 100,000 games to 10,000", most.seconds(), many.seconds(), "s", "at most 10");
        Row.print("Runner, memory of 100,000 games to 10,000", most.mebibytes(), many.mebibytes(), "MiB", "at most 10");
    }

    private static Launched beside(int games, int turns, String target) throws IOException, InterruptedException {
        Path yaml = yaml(games);
        List<Launched> launches = Launched.inTurns(
                turns,
                List.of(
                        scenario(yaml),
                        List.of(JAVA, "-jar", "../../cli/target/scenario.jar", "run", yaml.toString()),
                        cucumber(games)));
        Launched ours = launches.get(0);
        Launched cucumber = launches.get(2);
        String what = "Runner, " + Row.whole(games) + (games == 1 ? " game, " : " games, ");
        Row.print(what + "time to Cucumber's", ours.seconds(), cucumber.seconds(), "s", target);
        Row.print(what + "time of `java -jar` to Cucumber's", launches.get(1).seconds(), cucumber.seconds(), "s", "");
        Row.print(what + "memory to Cucumber's", ours.mebibytes(), cucumber.mebibytes(), "MiB", "below 1");
        return ours;
    }

    private static List<String> scenario(Path yaml) {
        return List.of("../../bin/scenario", "run", yaml.toString());
    }

    static Path yaml(int games) throws IOException {
        return write(games, ".yaml", "game: bowling\ngames:\n", "  - marks: \"%s\"\n    expect: {score: %d}\n");
    }

    private static List<String> cucumber(int games) throws IOException {
        Path feature = write(games, ".feature", """
                Feature: Bowling
                  Scenario Outline: A game
                    When I bowl "<marks>"
                    Then the score is <score>
                    Examples:
                      | marks | score |
                """, "      | %s | %d |\n");
        return List.of(
                JAVA,
                "-Dcucumber.publish.quiet=true",
                "-Dcucumber.publish.enabled=false",
                "-cp",
                cucumberClassPath(),
                "io.cucumber.core.cli.Main",
                "--glue",
                "dev.houserules.benchmarks.cucumber",
                feature.toString());
    }

    /** Without the jars that only JMH needs, which Cucumber would spend time scanning. */
    private static String cucumberClassPath() {
        return Splitter.on(File.pathSeparator)
                .splitToStream(System.getProperty("java.class.path"))
                .filter(entry -> !entry.matches(".*(jmh|jopt|commons|guava|snakeyaml|dataformat).*"))
                .collect(joining(File.pathSeparator));
    }

    private static Path write(int games, String suffix, String head, String line) throws IOException {
        return Files.writeString(
                Path.of("target", "games-" + games + suffix),
                VariedGames.first(games).stream()
                        .map(game ->
                                line.formatted(game.marks(), game.finalScore().orElseThrow()))
                        .collect(joining("", head, "")));
    }
}
