package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.cli.io.OutputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
class LostDataTest {
    private static final String SCENARIO = Cli.EXAMPLES + "league-night.yaml";

    @TempDir
    Path folder;

    /** Runs the command as "$@" in a shell script, where $0 is the log. */
    private static Cli inShell(String script, Path log, Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("sh", "-c", script, log.toString()));
        command.addAll(Cli.process("-XX:TieredStopAtLevel=1", arguments).command());
        return Cli.finish(new ProcessBuilder(command));
    }

    @ParameterizedTest
    @CsvSource({"/dev/stdout, 1", "/dev/stderr, 2", "/dev/fd/7, 7"})
    void aReportToADescriptorIsAddedToItsLog(String name, int descriptor) throws Exception {
        Path log = Files.writeString(folder.resolve("build.log"), "earlier\n");
        inShell("\"$@\" " + descriptor + ">>\"$0\"", log, "run", SCENARIO, "--junit", name)
                .exits(0);
        assertThat(Files.readString(log).strip()).startsWith("earlier\n").endsWith("</testsuites>");
    }

    @Test
    void aSaveToAPipeIsOneScenario() throws Exception {
        Cli played = inShell(
                "printf 'Ana\\n\\n\\n\\nX\\nX\\n' | \"$@\"", folder, "play", "bowling", "--save", "/dev/stdout");
        assertThat(played.exits(0).out()).containsOnlyOnce("game: bowling");
    }

    @Test
    void aReplacedReportKeepsItsMode() throws IOException {
        Path report = Files.createFile(folder.resolve("report.xml"));
        Files.setPosixFilePermissions(report, PosixFilePermissions.fromString("rw-------"));
        Cli.run("run", SCENARIO, "--junit", report).exits(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(report)))
                .isEqualTo("rw-------");
    }

    @Test
    void aLinkToAFileYetToBeMadeStaysALink() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest.xml"), Path.of("report.xml"));
        Cli.run("run", SCENARIO, "--junit", link).exits(0);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("report.xml")).content().contains("<testsuites");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--html", "--junit"})
    void aFullDiskIsNamedForAReport(String option) {
        assertThat(Cli.run("run", Cli.EXAMPLES, option, "/dev/full").exits(2).err())
                .contains("cannot write /dev/full: No space left");
    }

    @ParameterizedTest
    @CsvSource({"bowling, Ana;;;;X", "middle-earth, create;Ann;elf"})
    void aGameThatCouldNotBeSavedExitsWithTwo(String game, String answers) {
        assertThat(Cli.typing(answers.replace(';', '\n'), "play", game, "--save", "/dev/full")
                        .exits(2)
                        .err())
                .contains("No space left", "the game was not saved");
    }

    @Test
    void sigtermLeavesTheOldFileAndNoOther() throws Exception {
        Path report = Files.writeString(folder.resolve("report.xml"), "old");
        List<String> command =
                new ArrayList<>(Cli.process("-Xshare:auto", report).command());
        command.set(command.indexOf(Main.class.getName()), EndlessWrite.class.getName());
        Process process = new ProcessBuilder(command).start();
        assertThat(process.getInputStream().read()).isNotNegative();
        process.destroy();
        process.waitFor();
        assertThat(folder.toFile().list()).containsExactly("report.xml");
        assertThat(report).hasContent("old");
    }

    static final class EndlessWrite {
        private EndlessWrite() {}

        public static void main(String[] arguments) {
            OutputFile.checked(Path.of(arguments[0]), List.of()).write(out -> {
                System.out.println("writing");
                while (true) {
                    LockSupport.park();
                }
            });
        }
    }
}
