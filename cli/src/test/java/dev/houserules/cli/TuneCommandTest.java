package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TuneCommandTest {
    static final Path UNBALANCED = Path.of("../scenarios/unbalanced/ogre.yaml");

    @TempDir
    Path folder;

    @Test
    void theUnbalancedExampleIsWrittenAsTheBalancedOne() throws IOException {
        Path file = Files.copy(UNBALANCED, folder.resolve("ogre.yaml"));
        Cli.run("run", file).exits(1);
        assertThat(Cli.run("tune", "--write", "--format", "json", file).exits(0).out())
                .containsSubsequence("\"met\": true", "\"path\": \"species.ogre.health\"", "\"from\": 77");
        assertThat(file).hasSameBinaryContentAs(Path.of(Cli.EXAMPLES, "ogre.yaml"));
        Cli.run("run", file).exits(0);
    }

    @Test
    void aResultThatIsNotConfirmedIsNotWritten() throws IOException {
        Path file = Files.copy(UNBALANCED, folder.resolve("ogre.yaml"));
        assertThat(Cli.run("tune", "--write", "--budget", 2, file).exits(1).out())
                .contains("The budget ran out");
        assertThat(file).hasSameBinaryContentAs(UNBALANCED);
    }

    @Test
    void aSetValueThatMeetsTheTargetsByItselfIsWritten() throws IOException {
        Path file = Files.copy(UNBALANCED, folder.resolve("ogre.yaml"));
        Cli.run("tune", "--write", "--set", "species.ogre.health=71", file).exits(0);
        assertThat(file).hasContent(Files.readString(UNBALANCED).replace("health: 77", "health: 71"));
        assertThat(Cli.run("tune", "--write", file).exits(0).err()).contains("Nothing was written");
    }
}
