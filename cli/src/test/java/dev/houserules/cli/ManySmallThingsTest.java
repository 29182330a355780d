package dev.houserules.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Small files that repeat one thing many times. The timeout only ends a run that has gone quadratic. */
@Timeout(120)
@Tag("slow")
class ManySmallThingsTest {
    @TempDir
    Path folder;

    @Test
    void manyFailuresOnOneLineAreReported() throws Exception {
        String games = String.join(",", Collections.nCopies(20_000, "{\"total\":1,\"expect\":{\"score\":2}}"));
        Path file = Files.writeString(
                folder.resolve("line.yaml"), "{\"name\":\"Ж🎳\",\"game\":\"bowling\",\"games\":[" + games + "]}");
        Path report = folder.resolve("report.xml");
        Cli.finish(Cli.process("-Xmx256m", "run", file, "--junit", report)).exits(1);
        assertThat(Files.readString(report)).contains("game 20000: score is 1, expected 2");
    }

    @Test
    void manyDifficultiesFitInMemory() throws Exception {
        Path file = Files.writeString(
                folder.resolve("curves.yaml"),
                IntStream.range(0, 10_000).mapToObj(i -> """
        game: dodger
        difficulty: {spawn-ms: %d / level + 50}
        levels: [{level: 1}]
        """.formatted(i)).collect(joining("---\n")));
        assertThat(Cli.finish(Cli.process("-Xmx256m", "run", file)).exits(0).out())
                .contains("10,000 passed");
    }

    @Test
    void aHoardOfItemsIsRefusedByItsLimit() throws Exception {
        Path file = Files.writeString(
                folder.resolve("hoard.yaml"), """
        game: middle-earth
        items: {pebble: {attack: 0}}
        characters: [{name: A, health: 1}]
        steps:
        """ + "- equip: {character: A, items: [pebble]}\n".repeat(20_000));
        assertThat(Cli.finish(Cli.process("-Xmx256m", "run", file)).exits(2).out())
                .contains("step 2001: A would be past the limit of 2,000 items");
    }
}
