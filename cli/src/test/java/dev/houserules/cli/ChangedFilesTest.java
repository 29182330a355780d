package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChangedFilesTest {
    private static final String WRONG = """
            game: bowling
            games:
              - {player: Ana, marks: X X X X X X X X X XXX, expect: {score: 1}}
            """;

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @CsvSource({
        "--junit, a.tsv",
        "--html, a.txt",
        "--junit, a.html",
        "--html, a.xml",
        "--junit, Pig.java",
        "--html, notes"
    })
    void aReportDoesNotReplaceAnotherKindOfFile(String option, String name) throws IOException {
        Path mine = file(name, "mine");

        assertThat(Cli.run("run", option, mine, file("a.yaml", WRONG)).exits(2).err())
                .contains("already exists", option);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void gradeDoesNotReplaceAScenario() throws IOException {
        Path scenario = file("g.yaml", WRONG);

        assertThat(Cli.run("grade", "--junit", scenario, "--", "true").exits(2).err())
                .contains("not a JUnit report");
        assertThat(scenario).hasContent(WRONG);
    }

    @ParameterizedTest
    @CsvSource({"--junit, a.XML", "--html, a.htm"})
    void aReportReplacesAnEmptyFileAnEarlierReportAndAFileNamedAsOne(String option, String name) throws IOException {
        Path scenario = file("a.yaml", WRONG);
        Path unnamed = file("report", "");
        for (Path report : new Path[] {unnamed, unnamed, file(name, "old")}) {
            Cli.run("run", scenario, option, report).exits(1);
            assertThat(report).content().startsWith("<");
        }
    }

    @Test
    void aReadOnlyFileDoesNotStopTheUpdateOfOthers() throws IOException {
        Path locked = file("a.yaml", WRONG);
        Path other = file("b.yaml", WRONG);
        assertThat(locked.toFile().setReadOnly()).isTrue();

        assertThat(Cli.run("run", "--update", locked, other).exits(2).err()).contains("a.yaml: it is read-only");
        assertThat(locked).hasContent(WRONG);
        assertThat(other).content().contains("score: 300");
    }

    @Test
    void aReadOnlyFileDoesNotStopTheTuningOfOthers() throws IOException {
        Path locked = file("a.yaml", unbalanced());
        Path other = file("b.yaml", unbalanced());
        assertThat(locked.toFile().setReadOnly()).isTrue();

        assertThat(Cli.run("tune", "--write", locked, other).exits(2).err()).contains("a.yaml: it is read-only");
        assertThat(locked).hasContent(unbalanced());
        assertThat(other).content().isNotEqualTo(unbalanced());
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.yaml", "./a.yaml", "."})
    void aFileThatIsNamedTwiceIsTunedOnce(String again) throws IOException {
        assertThat(Cli.run("tune", "--write", file("a.yaml", unbalanced()), folder.resolve(again))
                        .exits(0)
                        .err())
                .containsOnlyOnce("Wrote the tuned numbers");
    }

    private static String unbalanced() throws IOException {
        return Files.readString(TuneCommandTest.UNBALANCED);
    }
}
