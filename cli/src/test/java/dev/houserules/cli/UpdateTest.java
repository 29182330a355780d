package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.houserules.scenarios.ExpectationUpdate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class UpdateTest {
    @TempDir
    Path folder;

    private Path file(String yaml) throws IOException {
        return Files.writeString(folder.resolve("a.yaml"), yaml);
    }

    @Test
    void failuresAreRewrittenAndBlanksFilled() throws IOException {
        Path file = file("""
        game: bowling  # 🎳
        games:
          - {rolls: 12x10, expect: {score: 299, complete: yes}}
          - rolls: 3 4
            expect:
              totals: [1, 2]
              score:   # not over yet
          - rolls: 20x1
            expect:
        """);
        assertThat(Cli.run("run", "--update", file).exits(0).err())
                .contains("a.yaml:3:36: game 1: score: 299 → 300", "Updated 4 values");
        assertThat(file).hasContent("""
        game: bowling  # 🎳
        games:
          - {rolls: 12x10, expect: {score: 300, complete: yes}}
          - rolls: 3 4
            expect:
              totals: [7]
              score: null   # not over yet
          - rolls: 20x1
            expect:
              score: 20
        """);
    }

    @Test
    void aBattleIsFilledWithItsWinnerItsRoundsAndTheFallen() throws IOException {
        Path file = file("""
        game: middle-earth
        characters: [{name: A, health: 9, attack: 1}, {name: B, health: 2, attack: 1}]
        steps:
          - battle: {sides: {red: [A], blue: [B]}}
            expect:
        """);
        Cli.run("run", "--update", file).exits(0);
        assertThat(file).content().containsSubsequence("winner: red", "rounds: 2", "fallen: [B]");
    }

    @Test
    void anExactChanceKeepsItsDigits() throws IOException {
        Path file = file("""
        game: middle-earth
        characters: [{name: A, health: 1, attack: 1, hit-chance: 50%}, {name: B, health: 1, attack: 1, hit-chance: 50%}]
        tournament:
        odds: {expect: {champion: {A: 10.00%, B: 0.9}}}
        """);
        Cli.run("run", "--update", file).exits(0);
        assertThat(Files.readString(file)).contains("{A: 66.67%, B: 0.33}");
    }

    @Test
    void rangesErrorsAliasesTablesAndSamplesStayFailures() throws IOException {
        Files.writeString(folder.resolve("t.csv"), "rolls,score\n12x10,1\n");
        String yaml = """
        game: bowling
        games-from: t.csv
        games:
          - {total: 1, expect: {score: {min: 5}}}
          - {rolls: 11, expect: {error: bad-mark}}
          - {total: 2, expect: &two {score: 2}}
          - {total: 3, expect: *two}
        ---
        game: dodger
        odds: {pilots: [idle], trials: 5, expect: {pilots: {idle: {median-score: 1}}}}
        """;
        Path file = file(yaml);
        assertThat(Cli.run("run", "--update", file).exits(1).err())
                .containsSubsequence("a range", "refuse", "alias", "a table", "sampled");
        assertThat(file).hasContent(yaml);
    }

    @Test
    void aFileWithAnyOtherFaultIsNotTouched() throws IOException {
        String yaml = """
        {game: bowling, games: [{total: 1, expect: {score: 2}}]}
        ---
        {game: bowling, games: [{rolls: 11}]}
        """;
        Path file = file(yaml);
        assertThat(Cli.run("run", "--update", file).exits(2).err()).contains("was not updated");
        assertThat(file).hasContent(yaml);
    }

    @Test
    void anUpdateTakesNoOptionThatChangesThePlay() throws IOException {
        assertThat(Cli.run("run", "--update", "--set", "seed=2", file(""))
                        .exits(2)
                        .err())
                .contains("cannot go with --set");
    }

    @Test
    void aReportThatCannotBeWrittenIsRefusedBeforeTheFileChanges() throws IOException {
        String yaml = "{game: bowling, games: [{total: 1, expect: {score: 2}}]}";
        Path file = file(yaml);

        Cli.run("run", "--update", file, "--html", folder.resolve("missing/report.html"))
                .exits(2);

        assertThat(file).hasContent(yaml);
    }

    @Test
    void anEditThatIsSavedDuringThePlayIsNotOverwritten() throws IOException {
        Path file = file("{game: bowling, games: [{total: 1, expect: {score: 2}}]}");

        ExpectationUpdate update = ExpectationUpdate.of(file, scenario -> {
            assertThatNoException().isThrownBy(() -> Files.writeString(file, " # new", StandardOpenOption.APPEND));
            return true;
        });

        assertThat(update.updatedFile()).isEmpty();
        assertThat(update.problems()).singleElement().asString().contains("changed while it was being played");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aStreamCannotBeUpdated() {
        assertThat(Cli.run("run", "--update", "/dev/null").exits(2).err()).contains("cannot change the stream");
    }
}
