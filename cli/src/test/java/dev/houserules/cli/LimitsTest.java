package dev.houserules.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit is refused by name in a small heap, and below the limits memory follows the work. */
@Tag("slow")
class LimitsTest {
    private static final String CAST = "game: middle-earth\nsteps: [{study: A}]\n";

    @TempDir
    Path folder;

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
    }

    private static String field(int size, String tournament) {
        return "game: middle-earth\ntournament: {" + tournament + "}\ncharacters:\n"
                + lines(size, i -> "- {name: C" + i + ", health: 9, attack: d6}");
    }

    private static String character(String keys) {
        return CAST + "characters: [{name: A, health: 1, " + keys + "}]\n";
    }

    private static Map<String, String> pastEachLimit() {
        Map<String, String> files = new LinkedHashMap<>();
        files.put("32 MiB", "#" + "a".repeat(32 << 20));
        files.put(
                "1,000,000 nodes",
                "x-0: &a0 [a, a]\n" + lines(40, i -> "x-%d: &a%d [*a%d, *a%d]".formatted(i + 1, i + 1, i, i)));
        files.put("nodes or 32 MiB", "x-a: &a " + "a".repeat(1 << 20) + "\nx-b: [" + "*a, ".repeat(40) + "]");
        files.put("nesting limit of 64", "[".repeat(100_000));
        files.put("`health` is 100001, past the limit of 100,000", CAST + "characters: [{name: A, health: 100001}]");
        files.put("total attack of 100", character("attack: 100000, items: [axe]"));
        files.put("total defence of 100", character("defense: 100000, items: [robe]"));
        files.put("100 dice", character("attack: 100d6, items: [axe]"));
        files.put("1,000 sides", character("attack: d1001"));
        files.put("1% to 100%", character("hit-chance: 0.5%"));
        files.put(
                "1,000 parts",
                character("items: [p9]") + "items:\n  p0: {parts: [robe, robe]}\n"
                        + lines(40, i -> "  p%d: {parts: [p%d, p%d]}".formatted(i + 1, i, i)));
        files.put(
                "depth limit of 64",
                character("items: [p0]") + "items:\n"
                        + lines(5000, i -> "  p%d: {parts: [p%d, robe]}".formatted(i, i + 1)) + "  p5000: {}");
        files.put("65,536 entrants", field(65_537, ""));
        files.put("1,024 entrants", field(1025, "format: round-robin"));
        files.put("limit of 99", field(2, "best-of: 101"));
        files.put("24 hours", "game: dodger\nruns: [{seconds: 86401}]");
        files.put(
                "5,000 missiles",
                "game: dodger\ndifficulty: {spawn-ms: 1, min-speed: 1, max-speed: 1}\nruns: [{invulnerable: true}]");
        files.put("256 characters", "game: dodger\ndifficulty: {spawn-ms: " + "1+".repeat(128) + "1}");
        files.put("20,000 bits", "game: dodger\ndifficulty: {spawn-ms: 9^9^9}");
        files.put("100,000,000", field(2, "") + "odds: {trials: 100000001}");
        files.put(
                "blows and dice (too-long)",
                "game: middle-earth\nrules: {min-damage: 0}\nx-a: &a {health: 9, attack: 100d1000, defense: 99000}\ncharacters: [{<<: *a, name: A}, {<<: *a, name: B}]\nsteps: [{fight: [A, B]}]");
        files.put(
                "missile moves (too-long)",
                "game: dodger\ndifficulty: {spawn-ms: 10, min-speed: 1, max-speed: 1}\nruns: [{invulnerable: true, seconds: 86400}]");
        files.put("game-over", "game: bowling\ngames: [{rolls: 999999999999x0}]");
        return files;
    }

    @Test
    void eachLimitIsRefusedByName() throws Exception {
        Map<String, String> files = pastEachLimit();
        List<String> words = List.copyOf(files.keySet());
        for (int i = 0; i < words.size(); i++) {
            Files.writeString(folder.resolve(i + ".yaml"), files.get(words.get(i)));
        }
        String said =
                Cli.finish(Cli.process("-Xmx256m", "run", folder)).exits(2).out();
        for (int i = 0; i < words.size(); i++) {
            assertThat(said).containsPattern("\\b" + i + "\\.yaml:\\d+:\\d+: .*" + Pattern.quote(words.get(i)));
        }
        assertThat(said).contains(words.size() + " invalid").doesNotContain("Exception", "memory");
    }

    @Test
    void theLargestAllowedWorkFitsTheSameHeap() throws Exception {
        Files.writeString(
                folder.resolve("games.yaml"),
                "game: bowling\ngames:\n"
                        + lines(
                                100_000,
                                i -> "- {player: P" + i % 50
                                        + ", marks: X 7/ 9- X -8 8/ -6 X X X81, expect: {score: 167}}"));
        assertThat(Cli.finish(Cli.process("-Xmx256m", "run", folder.resolve("games.yaml")))
                        .exits(0)
                        .out())
                .contains("100,000 expectations checked");
        for (String tournament :
                List.of(field(65_536, "format: double-elimination"), field(1024, "format: round-robin"))) {
            assertThat(Cli.finish(Cli.process(
                                    "-Xmx256m", "run", Files.writeString(folder.resolve("field.yaml"), tournament)))
                            .exits(0)
                            .out())
                    .contains("victor");
        }
    }

    @ParameterizedTest
    @CsvSource({"text, 523776", "json, 523776", "csv, 1024"})
    void theLargestRoundRobinIsReportedInFullInTheSameHeap(String format, long leastLines) throws Exception {
        Path file = Files.writeString(folder.resolve("league.yaml"), field(1024, "format: round-robin"));
        Path printed = folder.resolve("printed.txt");
        Cli.finish(Cli.process("-Xmx256m", "run", file, "--verbose", "--format", format)
                        .redirectOutput(printed.toFile()))
                .exits(0);
        assertThat(lineCount(printed)).isGreaterThan(leastLines);
    }

    @Test
    void theLargestRoundRobinFitsAPageInTheSameHeap() throws Exception {
        Path file = Files.writeString(folder.resolve("league.yaml"), field(1024, "format: round-robin"));
        Path page = folder.resolve("league.html");
        Cli.finish(Cli.process("-Xmx256m", "run", file, "--verbose", "--format", "csv", "--html", page))
                .exits(0);
        assertThat(lineCount(page)).isGreaterThan(523_776);
    }

    private static long lineCount(Path file) throws IOException {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.count();
        }
    }

    @Test
    void stepsKeepNoSnapshots() throws Exception {
        Path file = Files.writeString(
                folder.resolve("crowd.yaml"),
                "game: middle-earth\ncharacters:\n" + lines(1000, i -> "- {name: C" + i + ", species: wizard}")
                        + "steps:\n" + lines(1000, i -> "- study: C" + i));
        assertThat(Cli.finish(Cli.process("-Xmx16m", "run", file, "--format", "json"))
                        .exits(0)
                        .out())
                .contains("C999 studies");
    }
}
