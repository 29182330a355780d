package dev.houserules.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableColumnsTest {
    @Test
    void onlyAVerboseRunShowsHowEachColumnWasRead(@TempDir Path folder) throws IOException {
        Path table = Files.writeString(folder.resolve("t.csv"), "Bowler,Gm1,Paid\nAna,100,yes\n");
        assertThat(Cli.run("run", "--verbose", table).exits(0).out())
                .containsPattern("Gm1 +the score of game 1")
                .containsPattern("Paid +ignored");
        assertThat(Cli.run("run", table).exits(0).out()).doesNotContain("Read as");
    }
}
