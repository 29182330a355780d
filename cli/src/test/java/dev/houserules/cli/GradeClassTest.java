package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.cli.io.Streams;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import tools.jackson.databind.json.JsonMapper;

@DisabledOnOs(OS.WINDOWS)
class GradeClassTest {
    private static final String RIGHT = """
            awk '{
              score = 0; at = 1
              for (frame = 1; frame <= 10; frame++) {
                two = $at + $(at + 1)
                score += two + (two >= 10 ? $(at + 2) : 0)
                at += $at == 10 ? 1 : 2
              }
              print score
            }'
            """;
    private static final String NO_BONUS = """
            awk '{ score = 0; for (at = 1; at <= NF; at++) score += $at; print score }'
            """;

    @TempDir
    Path folder;

    private Path handedIn;
    private Path cases;

    @BeforeEach
    void writeTheCases() throws IOException {
        handedIn = Files.createDirectory(folder.resolve("handed-in"));
        cases = Files.writeString(folder.resolve("cases.yaml"), """
                name: ones
                game: bowling
                games: [{rolls: 20x1}]
                ---
                name: perfect
                game: bowling
                games: [{rolls: 12x10}]
                """);
    }

    private Path handIn(String name, String script) throws IOException {
        Path file = handedIn.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, script);
    }

    private Cli gradeClass(Object... options) {
        return Cli.run(Stream.of(
                        List.of("grade", "--cases", cases, "--class", handedIn),
                        List.of(options),
                        List.of("--", "sh", "{}"))
                .flatMap(List::stream)
                .toArray());
    }

    @Test
    void aClassIsGradedInOrderOnFiveTopicsWithoutItsHiddenFiles() throws IOException {
        handIn("bo.sh", NO_BONUS);
        handIn("al.sh", RIGHT);
        handIn(".notes", "exit 1");
        assertThat(Cli.run("grade", "--class", handedIn, "--games", 50, "--format", "csv", "--", "sh", "{}")
                        .exits(1)
                        .out())
                .isEqualTo("""
                        submission,passed,of,open-frames,spares,strikes,last-frame,whole-games
                        al.sh,5,5,1,1,1,1,1
                        bo.sh,2,5,1,0,0,1,0
                        """);
    }

    @Test
    void theTableEndsWithTheTopicsThatMostFailed() throws IOException {
        handIn("al.sh", RIGHT);
        gradeClass().exits(0);
        handIn("bo.sh", NO_BONUS);
        handIn("cy.sh", "exit 3");
        assertThat(gradeClass().exits(1).out()).isEqualTo("""
                Submission  Passed  ones   perfect
                al.sh       2/2     ✓      ✓
                bo.sh       1/2     ✓      wrong-score
                cy.sh       0/2     crash  crash

                1 of 3 submissions passed every topic.

                Topics that most failed
                Topic    Failed
                perfect  2 of 3
                ones     1 of 3
                """);
    }

    @Test
    void twentyTopicsFitEightyColumns() throws Exception {
        Files.writeString(
                cases,
                IntStream.rangeClosed(1, 20)
                        .mapToObj(i -> "{name: the topic with the number " + i + ", game: bowling, games: [{rolls: "
                                + (i == 7 ? "12x10" : "20x1") + "}]}\n")
                        .collect(Collectors.joining("---\n")));
        handIn("a".repeat(90) + ".sh", NO_BONUS);
        ProcessBuilder process =
                Cli.process("-XX:TieredStopAtLevel=1", "grade", "--cases", cases, "--class", handedIn, "sh", "{}");
        process.environment().put("COLUMNS", "80");
        String out = Cli.finish(process).exits(1).out();
        assertThat(out)
                .contains("19/20   ✓✓✓✓✓  ✓W✓✓✓  ✓✓✓✓✓  ✓✓✓✓✓", "W wrong-score", "20  the topic with the number 20");
        assertThat(out.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80));
    }

    @Test
    void aCommandWithNoPlaceholderRunsInsideEachFolderAndOneThatCannotStartStopsNoOther() throws IOException {
        assertThat(handIn("al/score", "#!/bin/sh\n" + RIGHT).toFile().setExecutable(true))
                .isTrue();
        handIn("bo/other", "");
        handIn("cy.sh", RIGHT);
        String json = Cli.run("grade", "--cases", cases, "--class", handedIn, "--format", "json", "./score")
                .exits(1)
                .out();
        assertThat(JsonMapper.shared().readTree(json).get("submissions"))
                .isEqualTo(JsonMapper.shared().readTree("""
                [{"name": "al", "passed": 2, "of": 2, "topics": {"ones": "passed", "perfect": "passed"}},
                 {"name": "bo", "passed": 0, "of": 2, "topics": {"ones": "cannot-start", "perfect": "cannot-start"}},
                 {"name": "cy.sh", "passed": 0, "of": 2, "topics": {"ones": "cannot-start", "perfect": "cannot-start"}}]
                """));
    }

    @Test
    void thePlaceholderIsAPathWithinAnArgumentWhateverTheName() throws IOException {
        for (String name : List.of("-c", "two words", "$HOME {}")) {
            handIn(name + "/score.sh", RIGHT);
        }
        assertThat(Cli.run("grade", "--cases", cases, "--class", handedIn, "sh", "{}/score.sh")
                        .exits(0)
                        .out())
                .contains("3 of 3 submissions");
    }

    @Test
    void namesAndOutputAreTextInEveryFormat() throws Exception {
        handIn("=1+1<b>\u001B[2J", "printf '<i>\\033[2J' >&2; exit 1");
        Path html = folder.resolve("marks.html");
        Path xml = folder.resolve("marks.xml");
        Path notes = folder.resolve("notes");
        assertThat(gradeClass("--format", "csv", "--html", html, "--junit", xml, "--feedback", notes)
                        .exits(1)
                        .out())
                .contains("'=1+1<b>\uFFFD[2J");
        assertThat(gradeClass().out()).contains("=1+1<b>").doesNotContain("\u001B");
        assertThat(html).content().contains("&lt;b&gt;", "&lt;i&gt;").doesNotContain("<b>", "<i>", "\u001B");
        assertThat(notes.resolve("=1+1_b___2J.txt")).content().contains("<i>").doesNotContain("\u001B");
        Document tests =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(xml.toFile());
        assertThat(tests.getElementsByTagName("failure").getLength()).isEqualTo(2);
    }

    @Test
    void feedbackHasTheSheetOfEachFailureAndIsReplacedByALaterRun() throws IOException {
        Path notes = folder.resolve("term/notes");
        handIn("bo.sh", NO_BONUS);
        gradeClass("--feedback", notes).exits(1);
        assertThat(notes.resolve("bo.sh.txt"))
                .content()
                .contains("1 of 2 topics passed", "FAIL  perfect (wrong-score)", "│ X", "input: ", "the rules give");
        handIn("bo.sh", RIGHT);
        gradeClass("--feedback", notes).exits(0);
        assertThat(notes.resolve("bo.sh.txt"))
                .content()
                .contains("2 of 2 topics passed")
                .doesNotContain("FAIL");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesThatLookAlikeGetFeedbackFilesOfTheirOwn() throws IOException {
        for (String name : List.of("a?", "a_", "A_", "x".repeat(255))) {
            handIn(name, RIGHT);
        }
        Path notes = folder.resolve("notes");
        gradeClass("--feedback", notes).exits(0);
        assertThat(notes.toFile().list())
                .containsExactlyInAnyOrder("A_.txt", "a_ (2).txt", "a_ (3).txt", "x".repeat(230) + ".txt");
        assertThat(notes.resolve("a_ (3).txt")).content().startsWith("Feedback for a?");
    }

    @ParameterizedTest
    @CsvSource({
        "--feedback, ''",
        "--feedback, notes",
        "--feedback, bo/notes",
        "--html, marks.html",
        "--html, bo/index.html",
        "--junit, marks.xml"
    })
    void nothingIsWrittenAmongTheSubmissions(String option, String name) throws IOException {
        Path page = handIn("bo/index.html", "mine");
        Path link = Files.createSymbolicLink(folder.resolve("link"), handedIn);
        assertThat(gradeClass(option, link.resolve(name)).exits(2).err())
                .contains(option + " would write among the submissions");
        assertThat(handedIn.toFile().list()).containsExactly("bo");
        assertThat(handedIn.resolve("bo").toFile().list()).containsExactly("index.html");
        assertThat(page).hasContent("mine");
    }

    @Test
    void aSubmissionThatIsALinkIsNotOverwritten() throws IOException {
        Path real = Files.writeString(folder.resolve("al.html"), RIGHT);
        Files.createSymbolicLink(handedIn.resolve("al"), real);
        gradeClass("--html", real).exits(2);
        assertThat(real).hasContent(RIGHT);
    }

    @Test
    void feedbackReplacesNoOtherText() throws IOException {
        handIn("al", RIGHT);
        Path own = Files.writeString(folder.resolve("al.txt"), "Late by a day");
        assertThat(gradeClass("--feedback", folder).exits(2).err()).contains("is not feedback");
        assertThat(own).hasContent("Late by a day");
    }

    @Test
    void aHiddenFolderInTheClassMayHoldTheFeedback() throws IOException {
        handIn("al.sh", RIGHT);
        gradeClass("--feedback", handedIn.resolve(".notes")).exits(0);
        assertThat(gradeClass().exits(0).out()).contains("1 of 1 submission passed");
    }

    @Test
    void onlyATerminalShowsProgress() throws IOException {
        handIn("al.sh", RIGHT);
        handIn("bo.sh", RIGHT);
        assertThat(gradeClass().err()).isEmpty();
        assertThat(Cli.on(
                                new Streams.Terminals(false, false, true),
                                true,
                                "",
                                "grade",
                                "--cases",
                                cases,
                                "--class",
                                handedIn,
                                "sh",
                                "{}")
                        .err())
                .contains("1 of 2")
                .endsWith("\r\u001B[K");
    }

    @Test
    void oneProgramGetsALineForEachTopicAndEachFailureInFull() throws IOException {
        Path program = handIn("bo.sh", NO_BONUS);
        assertThat(Cli.run("grade", "--cases", cases, "sh", program).exits(1).out())
                .contains("ones     passed", "perfect  wrong-score", "│ X", "the rules give")
                .endsWith("1 of 2 topics passed\n");
        assertThat(Cli.run("grade", "--cases", cases, "--format", "csv", "--bom", "sh", program)
                        .out())
                .startsWith("\uFEFFsubmission,passed,of,ones,perfect\n")
                .endsWith(",1,2,1,0\n");
    }

    @Test
    void oneProgramThatCannotStartIsBadUsage() {
        assertThat(Cli.run("grade", "--cases", cases, "--", "sh score.sh")
                        .exits(2)
                        .err())
                .contains("there is no shell");
    }

    @Test
    void aMisspeltInterpreterFailsTheClassAndIsPointedOut() throws IOException {
        handIn("al.sh", RIGHT);
        Cli cli = Cli.run("grade", "--cases", cases, "--class", handedIn, "no-such-shell", "{}");
        assertThat(cli.exits(1).err()).contains("cannot start `no-such-shell`: there is no such program");
        assertThat(cli.out()).contains("cannot-start");
    }

    @Test
    void aCustomGameIsLoadedForItsCases() throws IOException {
        Path game = Files.writeString(folder.resolve("Twice.java"), """
                import dev.houserules.chance.*;
                import dev.houserules.scenarios.CustomGame;

                public class Twice implements CustomGame<Twice.Setup, Twice.Result> {
                    public record Setup(int number) {}

                    public record Result(int doubled) {}

                    public String name() { return "twice"; }

                    public Class<Setup> setupType() { return Setup.class; }

                    public Class<Result> resultType() { return Result.class; }

                    public Result play(Setup setup, Chance chance) { return new Result(2 * setup.number()); }
                }
                """);
        Files.writeString(cases, "{name: four, game: twice, number: 2, expect: {doubled: 4}}");
        handIn("al.sh", "while read line; do echo '{\"doubled\": 4}'; done");
        handIn("bo.sh", "while read line; do echo '{\"doubled\": 5}'; done");
        assertThat(gradeClass("--load", game, "--format", "csv").exits(1).out()).contains("al.sh,1,1,1", "bo.sh,0,1,0");
    }

    @Test
    void anotherGameIsSentAsJson() throws IOException {
        Files.writeString(cases, """
                name: level two
                game: dodger
                levels: [{level: 2, expect: {spawn-ms: 300}}]
                """);
        handIn("al.sh", "while read line; do echo '{\"levels\":[{\"spawn-ms\":300}]}'; done");
        handIn("bo.sh", "while read line; do echo '{\"levels\":[{\"spawn-ms\":1}]}'; done");
        handIn("cy.sh", "while read line; do echo hello; done");
        assertThat(gradeClass().exits(1).out()).contains("1/1     ✓", "0/1     expectation", "0/1     bad-reply");
    }

    @Test
    void aCaseThatOurEngineFailsIsRefusedBeforeAnyProgramRuns() throws IOException {
        Files.writeString(cases, "{game: bowling, games: [{rolls: 20x1, expect: {score: 21}}]}");
        Path trace = folder.resolve("ran");
        assertThat(Cli.run("grade", "--cases", cases, "touch", trace).exits(2).err())
                .contains("cases.yaml:1", "21");
        assertThat(trace).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --cases CASES --rules no-tap | cannot go with --rules
            --cases CASES --games 5      | cannot go with --games
            --cases CASES --seed 5       | cannot go with --seed
            --input json                 | add --cases
            --load Game.java             | add --cases
            --input mark                 | did you mean `marks`
            --bom                        | add --format csv
            --class CASES                | is a file
            --class EMPTY                | has no submissions
            --class FILES                | put {} where
            """)
    void optionsThatCannotWorkAreRefused(String options, String message) throws IOException {
        handIn("al.sh", RIGHT);
        Map<String, Object> paths =
                Map.of("CASES", cases, "FILES", handedIn, "EMPTY", Files.createDirectory(folder.resolve("empty")));
        Object[] arguments = Stream.of(("grade " + options + " -- cat").split(" ", -1))
                .map(word -> paths.getOrDefault(word, word))
                .toArray();
        assertThat(Cli.run(arguments).exits(2).err()).contains(message);
    }
}
