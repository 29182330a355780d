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

class SetOptionTest {
    private static final String GAME = """
            game: bowling
            games:
              - {player: Ana, marks: X X X X X X X X X XXX}
            """;
    private static final String PLAYERS = Cli.EXAMPLES + "three-players.yaml";

    @TempDir
    Path folder;

    @Test
    void whatYamlTakesForACommentGetsAWarning() {
        assertThat(Cli.typing(GAME, "run", "-", "--set", "games.1.player=Bo #2", "--set", "name=Final")
                        .exits(0)
                        .err())
                .containsOnlyOnce("`#2` was left out");
        assertThat(Cli.typing(GAME, "run", "-", "--vary", "games.1.player=Bo #2,Cy")
                        .exits(0)
                        .err())
                .contains("`#2` was left out");
        assertThat(Cli.run("run", PLAYERS, "--find", "tournament.champion=Thorin #2")
                        .exits(2)
                        .err())
                .contains("`#2` was left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Bo #2\"", "Bo#2"})
    void aSignThatIsPartOfTheValueGetsNone(String name) {
        assertThat(Cli.typing(GAME, "run", "-", "--set", "games.1.player=" + name)
                        .exits(0)
                        .err())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "--format=text, Changed by --set: games.1.player=Bo",
        "--quiet, Changed by --set: games.1.player=Bo",
        "--vary=seed=1..2, Changed by --set: games.1.player=Bo",
        "--format=json, '\"games.1.player\": \"Bo\"'",
        "--format=csv, ',games.1.player=Bo'"
    })
    void whatIsPrintedNamesTheChange(String option, String note) {
        assertThat(Cli.typing(GAME, "run", "-", option, "--set", "games.1.player=Bo")
                        .exits(0)
                        .out())
                .containsOnlyOnce(note);
        assertThat(Cli.typing(GAME, "run", "-", option).exits(0).out()).doesNotContain("--set", "overrides");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--html", "--junit"})
    void aReportFileNamesTheChange(String option) throws IOException {
        Path report = folder.resolve("report");
        Cli.run("tune", TuneCommandTest.UNBALANCED, option, report, "--set", "name=<b>")
                .exits(0);

        assertThat(Files.readString(report)).contains("Changed by --set: name", "&lt;b&gt;");
    }

    @ParameterizedTest
    @CsvSource({"run, seed, --seed=5", "odds, Seed, --seed=5", "run, seed, --seeds=5", "odds, odds.trials, --trials=5"})
    void aPathThatAnOptionOverrulesCannotBeVaried(String command, String path, String option) {
        assertThat(Cli.run(command, PLAYERS, "--vary", path + "=1..3", option)
                        .exits(2)
                        .err())
                .contains("takes the place of", "would be the same");
    }

    @Test
    void settingAPathThatAnOptionOverrulesGetsAWarning() {
        assertThat(Cli.typing(GAME, "run", "-", "--set", "seed=2", "--seed", 5)
                        .exits(0)
                        .err())
                .contains("--set seed has no effect");
    }
}
