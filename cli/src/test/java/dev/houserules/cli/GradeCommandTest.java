package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@DisabledOnOs(OS.WINDOWS)
class GradeCommandTest {
    /** A right scorer in awk, but for what it does with each score. */
    private static String scorer(String ending) {
        return """
                {
                  score = 0; at = 1
                  for (frame = 1; frame <= 10; frame++) {
                    two = $at + $(at + 1)
                    score += two + (two >= 10 ? $(at + 2) : 0)
                    at += $at == 10 ? 1 : 2
                  }
                """ + ending + "}";
    }

    private static JsonNode failure(String ending) {
        Cli cli = Cli.run("grade", "--format", "json", "--timeout", 1, "--", "awk", scorer(ending));
        return JsonMapper.shared().readTree(cli.exits(1).out()).get("failure");
    }

    @Test
    void aRightProgramPasses() {
        assertThat(Cli.run("grade", "--", "awk", scorer("print score")).exits(0).out())
                .contains("PASS", "2,000 games of ten-pin");
    }

    @Test
    void optionsAfterTheProgramAreItsOwn() {
        assertThat(Cli.run("grade", "awk", "-v", "extra=1", scorer("print score + extra"))
                        .exits(1)
                        .out())
                .contains("the rules give 0, but it gave 1");
    }

    @Test
    void aWrongScoreIsShownAsTheSmallestSheet() {
        assertThat(Cli.run("grade", "--", "awk", scorer("print (score > 299 ? 299 : score)"))
                        .exits(1)
                        .out())
                .contains("│ X X X │", "input: 10 10 10 10 10 10 10 10 10 10 10 10", "give 300, but it gave 299");
    }

    @Test
    void theRulesChooseTheGames() {
        assertThat(Cli.run("grade", "--rules", "{strike-at: 8}", "--", "awk", scorer("print score"))
                        .exits(1)
                        .out())
                .contains("input: 8 0 0");
    }

    @Test
    void aCrashIsBlamedOnItsGameWithItsStandardError() {
        JsonNode failure = failure("if ($1 == 10) { print \"no strikes\" > \"/dev/stderr\"; exit 3 } print score");
        assertThat(failure.get("reason").asString()).isEqualTo("crash");
        assertThat(failure.get("marks").asString()).isEqualTo("X -- -- -- -- -- -- -- -- --");
        assertThat(failure.get("stderr").asString()).isEqualTo("no strikes");
        assertThat(failure.get("actual").isNull()).isTrue();
    }

    @Test
    void aMissingOrExtraLineIsBlamedOnItsGameAndNotOnThoseThatItShifts() {
        JsonNode missing = failure("if (score != 300) print score");
        assertThat(missing.get("reason").asString()).isEqualTo("missing-line");
        assertThat(missing.get("expected").asInt()).isEqualTo(300);
        JsonNode extra = failure("if (score == 300) print \"Perfect!\"; print score");
        assertThat(extra.get("reason").asString()).isEqualTo("extra-line");
        assertThat(extra.get("expected").asInt()).isEqualTo(300);
    }

    @Test
    void anEndlessLoopIsBlamedOnItsGame() {
        JsonNode failure = failure("while (score == 300) {} print score");
        assertThat(failure.get("reason").asString()).isEqualTo("timeout");
        assertThat(failure.get("expected").asInt()).isEqualTo(300);
    }

    @Test
    void aProgramThatReadsOneLineOrPromptsIsToldWhatIsExpected() {
        assertThat(Cli.run("grade", "--", "awk", scorer("print score; exit"))
                        .exits(1)
                        .out())
                .contains("must read until its input ends");
        assertThat(Cli.run("grade", "--", "awk", scorer("print \"Rolls?\"; print score"))
                        .exits(1)
                        .out())
                .contains("Only scores belong on standard output");
    }

    @Test
    void aTimeoutNamesTheOptionThatAllowsForASlowProgram() {
        assertThat(Cli.run("grade", "--timeout", 1, "--", "sleep", 60).exits(1).out())
                .contains("1 s is for a whole batch", "raise --timeout");
    }

    @Test
    void whatAProgramPrintsStaysTextInTheTerminalAndInXml(@TempDir Path folder) throws Exception {
        Path report = folder.resolve("grade.xml");
        Cli cli = Cli.run("grade", "--junit", report, "--", "sh", "-c", "printf '\\033[2J</failure>' >&2; exit 1");
        assertThat(cli.exits(1).out()).doesNotContain("\u001b").contains("</failure>");
        Element failure = (Element) DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("failure")
                .item(0);
        assertThat(failure.getAttribute("type")).isEqualTo("crash");
        assertThat(failure.getTextContent()).contains("[2J</failure>");
    }

    @Test
    void badUsageExitsWithTwoAndLosesNothing(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("score.awk"), "{ print 0 }");
        assertThat(Cli.run("grade").exits(2).err()).contains("COMMAND");
        assertThat(Cli.run("grade", "--", "no-such-scorer").exits(2).err()).contains("no such program");
        assertThat(Cli.run("grade", "--", script).exits(2).err()).contains("name its interpreter");
        assertThat(Cli.run("grade", "--junit", script, "--", "awk", "-f", script)
                        .exits(2)
                        .err())
                .contains("it is an input");
        assertThat(script).hasContent("{ print 0 }");
    }

    @Test
    void junkIsFoundHoweverMuchWhiteSpaceComesBeforeIt() {
        String padded = "awk \"$0\"; head -c 5000000 /dev/zero | tr '\\0' ' '";
        Cli.run("grade", "--games", 3, "--", "sh", "-c", padded, scorer("print score"))
                .exits(0);
        Cli junk = Cli.run("grade", "--games", 3, "--", "sh", "-c", padded + "; echo junk", scorer("print score"));
        assertThat(junk.exits(1).out()).contains("extra-line", "printed more than 4 MiB");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"sleep 60, true, 0", "setsid sleep 60, true, 0", "sleep 60, sleep 60, 1"})
    void anOrphanOfTheProgramIsEndedButNoOtherProcess(String orphan, String then, int status, @TempDir Path folder)
            throws Exception {
        Path pids = folder.resolve("pids");
        String script = "(" + orphan + " >/dev/null 2>&1 & echo $! >>\"$1\"); awk \"$0\"; " + then;
        Process bystander = new ProcessBuilder("sleep", "60").start();
        try {
            Cli.run("grade", "--games", 1, "--timeout", 1, "--", "sh", "-c", script, scorer("print score"), pids)
                    .exits(status);
            for (int wait = 0;
                    wait < 100 && Files.readAllLines(pids).stream().anyMatch(GradeCommandTest::isRunning);
                    wait++) {
                Thread.sleep(50);
            }
            assertThat(Files.readAllLines(pids)).isNotEmpty().noneMatch(GradeCommandTest::isRunning);
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    /** Java calls a process alive until it is reaped, which in a container may be never. */
    private static boolean isRunning(String pid) {
        try {
            return !Files.readString(Path.of("/proc", pid, "stat")).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }
}
