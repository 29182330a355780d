package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameGuardTest {
    @TempDir
    Path folder;

    /** The command, for a game that does something before it gives its result. */
    private ProcessBuilder playing(String command, String statement) throws IOException {
        Path game = Files.writeString(folder.resolve("Coin.java"), """
                import dev.houserules.chance.*;
                import dev.houserules.scenarios.CustomGame;

                public class Coin implements CustomGame<Coin.Setup, Coin.Result> {
                    public record Setup() {}
                    public record Result(boolean heads) {}
                    public String name() { return "coin"; }
                    public Class<Setup> setupType() { return Setup.class; }
                    public Class<Result> resultType() { return Result.class; }
                    public Result play(Setup setup, Chance chance) {
                        STATEMENT
                        return new Result(true);
                    }
                }
                """.replace("STATEMENT", statement));
        Path scenario = Files.writeString(folder.resolve("coin.yaml"), "game: coin");
        return Cli.process("-XX:TieredStopAtLevel=1", command, scenario, "--load", game, "--format", "json");
    }

    @ParameterizedTest
    @CsvSource({"run, System.exit(0);", "odds, Runtime.getRuntime().exit(1);"})
    void aGameThatExitsGivesStatusTwoAndAMessage(String command, String statement) throws Exception {
        assertThat(Cli.finish(playing(command, statement)).exits(2).out()).contains("called System.exit");
    }

    @Test
    void whatAGamePrintsGoesToStandardError() throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = playing("run", "System.out.println(\"tossing\"); System.out.close();")
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();

        assertThat(process.waitFor()).isZero();
        assertThat(out).content().startsWith("{").contains("heads").doesNotContain("tossing");
        assertThat(err).content().contains("tossing");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void sigtermIsNotBlamedOnTheGame() throws Exception {
        Process process = playing(
                        "run",
                        "System.err.println(); while (setup != null) java.util.concurrent.locks.LockSupport.park();")
                .start();
        assertThat(process.getErrorStream().read()).isNotNegative();
        process.toHandle().destroy();

        assertThat(process.waitFor()).isEqualTo(143);
    }
}
