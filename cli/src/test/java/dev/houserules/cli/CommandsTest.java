package dev.houserules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.cli.io.Streams;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String GOOD =
            "game: bowling\ntags: [quick]\nname: Good one\ngames: [{rolls: 12x10, expect: {score: 300}}]\n";
    private static final String WRONG =
            GOOD.replace("300", "299").replace("Good", "Wrong").replace("quick", "slow");

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void theHighestStatusWinsAndOneBadFileStopsNothing() throws IOException {
        file("b.yaml", GOOD);
        Cli.run("run", folder).exits(0);
        file("c.YML", WRONG);
        file("notes.txt", "not a scenario");
        assertThat(Cli.run("run", folder).exits(1).out()).contains("c.YML:4:40: game 1: score is 300, expected 299");
        file("a.yaml", "game: chess");
        Cli all = Cli.run("run", folder).exits(2);
        assertThat(all.out())
                .containsSubsequence(
                        "a.yaml",
                        "✓ Good one",
                        "✗ Wrong one",
                        "3 scenarios: 1 passed, 1 failed, 1 invalid; 2 expectations checked");
        assertThat(all.err()).contains("a.yaml:1:7:");
    }

    @Test
    void whatSelectsNothingIsAnError() throws IOException {
        assertThat(Cli.run("run", folder).exits(2).err()).contains("no .yaml");
        assertThat(Cli.run("run", folder.resolve("absent.yaml")).exits(2).err()).contains("no such file");
        Path both = file("a.yaml", GOOD + "---\n" + WRONG);
        Cli.run("run", both, "--tag", "Quick").exits(0);
        Cli.run("run", both, "--name", "wrong").exits(1);
        assertThat(Cli.run("run", both, "--tag", "quick,slwo").exits(2).err()).contains("did you mean `slow`");
        Cli.run("run", both, "--tag", "quick", "--name", "wrong").exits(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "run",
                "rnu a",
                "run - --seed x",
                "run - --format xml",
                "run - --watch",
                "run - -q -v",
                "odds - --trials 100000001",
                "odds - --threads 0",
                "bowl X --rules nine",
                "bowl X --rulse world",
                "play",
                "init chess"
            })
    void badUsageIsTwo(String line) {
        Cli cli = Cli.run((Object[]) (line.isEmpty() ? new String[0] : line.split(" ")))
                .exits(2);
        assertThat(cli.out() + cli.err()).isNotBlank().doesNotContain("Exception", "java.");
    }

    @Test
    void aStrayWordIsNamed() {
        assertThat(Cli.run("frob").exits(2).err()).contains("no such command: `frob`");
        assertThat(Cli.run("schema", "x").exits(2).err()).contains("one argument too many: `x`");
    }

    @Test
    void standardInputIsAFileAndASeedReplaces() throws IOException {
        String tournament = Files.readString(Path.of(Cli.EXAMPLES, "tournament.yaml"));
        assertThat(Cli.typing(tournament, "run", "-", "--seed", 7).exits(0).out())
                .isEqualTo(Cli.typing(tournament.replace("seed: 42", "seed: 7"), "run", "-")
                        .out())
                .isNotEqualTo(Cli.typing(tournament, "run", "-").out());
        assertThat(Cli.typing(GOOD, "run", "-", "--quiet").out())
                .isEqualToIgnoringNewLines("1 scenario: 1 passed; 1 expectation checked");
    }

    @Test
    void everyExampleCanBeToldInFull() {
        assertThat(Cli.run("run", "--verbose", Cli.EXAMPLES, Cli.EXAMPLES + "league.csv")
                        .exits(0)
                        .out())
                .contains(
                        "Standings",
                        "Statistics",
                        "Encounters",
                        "Head to head",
                        "Worth a look",
                        "victor of Middle-earth")
                .doesNotContain("\u001B", "more blow");
    }

    @Test
    void aSpikeInTheCurveIsPointedOut() {
        assertThat(Cli.typing(
                                "game: dodger\ndifficulty: {overrides: {4: {max-speed: 200}}}",
                                "odds",
                                "-",
                                "--trials",
                                40)
                        .exits(0)
                        .out())
                .contains(
                        "A spike at level 4",
                        "first level 4, the warning (123 ms) is shorter than the reaction of expert");
    }

    @Test
    void colourAndProgressAreForTerminals() {
        Streams.Terminals all = new Streams.Terminals(false, true, true);
        assertThat(Cli.on(all, false, GOOD, "run", "-").out()).contains("\u001B[32m");
        assertThat(Cli.on(all, true, GOOD, "run", "-").out()).doesNotContain("\u001B");
        assertThat(Cli.on(all, true, "", "odds", Cli.EXAMPLES + "tournament.yaml", "--trials", 10)
                        .err())
                .contains("\r");
        assertThat(Cli.run("odds", Cli.EXAMPLES + "tournament.yaml", "--trials", 10)
                        .exits(0)
                        .err())
                .isEmpty();
    }

    @Test
    void bowlTellsCountsFromMarks() {
        assertThat(Cli.run("bowl", 10, 7, 3).exits(0).out())
                .isEqualTo(Cli.run("bowl", "X 7/").out());
    }

    @Test
    void bowlSaysWhenStrikesCouldAlsoBeASheetThatShowsTheFreeOnes() {
        String rules = "{like: world, frames: 4, free-strikes: [3]}";
        assertThat(Cli.run("bowl", "--rules", rules, "X X X").exits(0).err()).contains("X|X|X");
        assertThat(Cli.run("bowl", "--rules", rules, "X X X X").exits(2).err()).contains("X|X|X");
        assertThat(Cli.run("bowl", "--rules", rules, "X|X|X|X").exits(0).out()).contains(": 120");
        for (String plain : List.of("X", "X X X 72", "10 10 10", "X|X|X")) {
            assertThat(Cli.run("bowl", "--rules", rules, plain).exits(0).err()).isEmpty();
        }
        assertThat(Cli.run("bowl", "-8", "--", "X").exits(0).out()).contains("│ - 8 │ - - │ X   │");
        assertThat(Cli.run("bowl", "--", "-8 X").exits(0).out())
                .isEqualTo(Cli.run("bowl", "-8 X").out());
        assertThat(Cli.run("bowl", "--rules", "Five Pin", "12x15").exits(0).out())
                .startsWith("five-pin: 450");
        assertThat(Cli.run("bowl", "X 78").exits(2).err())
                .containsSubsequence("frame 2, ball 2", "    X 78", "       ^");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bowling", "middle-earth", "dodger", "results", "swiss", "season"})
    void aStarterPassesAndOverwritesNothing(String game) throws IOException {
        Path starter = folder.resolve("start.yaml");
        Cli.run("init", game, starter).exits(0);
        Cli.run("run", starter).exits(0);
        Files.writeString(starter, "mine");
        Cli.run("init", game, starter).exits(2);
        assertThat(starter).hasContent("mine");
    }

    @Test
    void helpHasExamplesAndCompletionKnowsTheOptions() {
        for (String command : List.of("run", "odds", "bowl", "play", "init", "schema", "completion")) {
            assertThat(Cli.run(command, "--help").exits(0).out()).contains("Example");
        }
        assertThat(Cli.run("--version").exits(0).out()).contains("format 1");
        assertThat(Cli.run("completion").exits(0).out()).contains("--junit", "--record-file");
    }

    @Test
    @Timeout(60)
    void watchingFollowsRenamesAndNamedFiles() throws Exception {
        Path scenario = file("a.yaml", "game: bowling\ngames-from: b.csv\n");
        file("b.csv", "rolls,score\n12x10,300\n");
        Process watching = Cli.process("-Xmx256m", "run", "-q", "--watch", scenario)
                .redirectErrorStream(true)
                .start();
        try (BufferedReader out = watching.inputReader(UTF_8)) {
            Supplier<String> nextRun = () ->
                    out.lines().takeWhile(line -> !line.startsWith("Watching")).collect(joining("\n"));
            assertThat(nextRun.get()).contains("1 passed");
            Files.move(file("new", "rolls,score\n12x10,1\n"), folder.resolve("b.csv"), StandardCopyOption.ATOMIC_MOVE);
            assertThat(nextRun.get()).contains("1 failed");
            Files.move(file("new", GOOD), scenario, StandardCopyOption.ATOMIC_MOVE);
            assertThat(nextRun.get()).contains("1 passed");
        } finally {
            watching.destroy();
        }
    }

    @Test
    void aClosedPipeEndsQuietly() throws Exception {
        Process process = Cli.process(
                        "-Xmx256m",
                        "run",
                        "-v",
                        file("a.yaml", "game: bowling\ngames:\n" + "- rolls: 12x10\n".repeat(2000)))
                .start();
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void withNoDisplayTheDodgerSaysWhatToDo() throws Exception {
        assertThat(Cli.finish(Cli.process(
                                "-Djava.awt.headless=true", "play", "dodger", "--record-file", folder.resolve("r")))
                        .exits(2)
                        .out())
                .hasLineCount(1)
                .contains("scenario run");
    }
}
