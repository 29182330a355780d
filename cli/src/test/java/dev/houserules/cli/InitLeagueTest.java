package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InitLeagueTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"league", "Bo's #1 night"})
    void theStarterAndItsTableGiveStandings(String name) {
        Path scenario = folder.resolve(name + ".yaml");
        Cli.run("init", "league", scenario).exits(0);
        assertThat(folder.resolve(name + ".csv")).exists();
        assertThat(Cli.run("run", scenario).exits(0).out())
                .contains("Standings after week 1")
                .doesNotContain(", line ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mine.yaml", "mine.csv"})
    void nothingIsWrittenIfEitherFileExists(String name) throws IOException {
        Path mine = Files.writeString(folder.resolve(name), "mine");
        assertThat(Cli.run("init", "league", folder.resolve("mine.yaml"))
                        .exits(2)
                        .err())
                .contains(name + " already exists");
        assertThat(mine).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactly(name);
    }

    @Test
    void theScenarioCannotBeNamedAsItsTable() {
        Cli.run("init", "league", folder.resolve("mine.csv")).exits(2);
        assertThat(folder).isEmptyDirectory();
    }
}
