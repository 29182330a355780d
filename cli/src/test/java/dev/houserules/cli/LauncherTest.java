package dev.houserules.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Tag("slow")
class LauncherTest {
    @TempDir
    Path home;

    /** Lays out an unpacked archive, whose jar points at the classes under test. */
    @BeforeEach
    void install() throws Exception {
        Files.copy(
                Path.of("../bin/scenario"),
                Files.createDirectory(home.resolve("bin")).resolve("scenario"));
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, Main.class.getName());
        main.put(
                Attributes.Name.CLASS_PATH,
                Splitter.on(File.pathSeparator)
                        .omitEmptyStrings()
                        .splitToStream(System.getProperty("java.class.path"))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(joining(" ")));
        Path lib = Files.createDirectory(home.resolve("lib"));
        new JarOutputStream(Files.newOutputStream(lib.resolve("scenario.jar")), manifest).close();
        // Making a class-data archive takes seconds, so this Java is on record as unable to.
        Files.createFile(lib.resolve("scenario.jsa"));
        shell("LC_ALL=C TZ=UTC0 ls -lLn \"$JAVA_HOME/bin/java\" \"$(pwd -P)/lib/scenario.jar\" >lib/scenario.jsa.for")
                .exits(0);
    }

    private Cli shell(String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(home.toFile());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return Cli.finish(builder);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
    void theUsersCollectorIsUsed(String variable) throws Exception {
        assertThat(shell(variable + "=-XX:+UseG1GC sh bin/scenario --version")
                        .exits(0)
                        .out())
                .contains("file format 1");
    }

    @Test
    void aJavaThatCannotStartIsNotAFailedExpectation() throws Exception {
        assertThat(shell("sh bin/scenario --version && JAVA_OPTS=-Xnonsense sh bin/scenario --version")
                        .exits(2)
                        .out())
                .contains("-Xnonsense", "Java could not start");
    }

    @Test
    void anAccentedPathWorksInALocaleThatIsNotInstalled() throws Exception {
        shell("""
                name=$(printf 'caf\\303\\251.yaml')
                LC_ALL=xx_XX.UTF-8 sh bin/scenario init bowling "$name" && rm "$name"
                """).exits(0);
    }

    @ParameterizedTest
    @CsvSource({"plain.yaml, false", "'with odds/heavy.yaml', true", "'with odds', true"})
    void onlyARunThatMayBeHeavyGetsTheOptimisingCompiler(String path, boolean optimised) throws Exception {
        Files.writeString(home.resolve("plain.yaml"), """
   game: bowling
   games: [{total: 100}]
   """);
        Files.writeString(Files.createDirectory(home.resolve("with odds")).resolve("heavy.yaml"), """
   game: dodger
   odds: {pilots: [idle], trials: 10}
   """);
        String out = shell("JAVA_OPTS=-XX:+PrintCommandLineFlags sh bin/scenario run '" + path + "'")
                .exits(0)
                .out();
        assertThat(out).contains(optimised ? "Tier4CompileThreshold" : "TieredStopAtLevel=1");
        assertThat(out).doesNotContain(optimised ? "TieredStopAtLevel" : "Tier4CompileThreshold");
    }

    @Test
    void theClassDataArchiveIsMadeOnceForEachJdkInTurn() throws Exception {
        for (String jdk : new String[] {"old", "new"}) {
            Path java = Files.createDirectories(home.resolve(jdk + "/bin")).resolve("java");
            Files.writeString(java, """
                    #!/bin/sh
                    for word; do
                      case $word in -XX:SharedArchiveFile=*) archive=${word#*=} ;; esac
                    done
                    case $* in
                      *-Xshare:dump*) echo NAME | tee -a made >"$archive" ;;
                      *--version) echo "NAME uses $(cat "$archive")" ;;
                    esac
                    """.replace("NAME", jdk));
            assertThat(java.toFile().setExecutable(true)).isTrue();
        }
        Cli cli = shell("for jdk in old old new new; do JAVA_HOME=$PWD/$jdk sh bin/scenario --version; done");
        assertThat(cli.exits(0).out().lines())
                .containsExactly("old uses old", "old uses old", "new uses new", "new uses new");
        assertThat(Files.readAllLines(home.resolve("made"))).containsExactly("old", "new");
    }

    @Test
    void theWindowsLauncherThrowsTheSameSwitches() throws IOException {
        assertThat(Files.readString(Path.of("../bin/scenario.cmd")))
                .contains(Pattern.compile("-XX:[+-]\\w+")
                        .matcher(Files.readString(Path.of("../bin/scenario")))
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }
}
