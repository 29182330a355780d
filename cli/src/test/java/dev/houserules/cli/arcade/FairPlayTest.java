package dev.houserules.cli.arcade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Playfield;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FairPlayTest {
    private static final long TICK = 1_000_000_000 / Playfield.TICKS_PER_SECOND + 1;

    @TempDir
    Path folder;

    private Arcade playing(String scenario) throws IOException {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Streams streams = new Streams(InputStream.nullInputStream(), nowhere, nowhere, Streams.Terminals.NONE, true);
        Arcade arcade = new Arcade(new LiveGames(
                Files.writeString(folder.resolve("game.yaml"), scenario).toString(),
                1,
                HighScore.at(folder.resolve("record.txt"), streams),
                new SaveFile(folder.resolve("save.yaml"), List.of(), streams),
                streams));
        arcade.playOrPause();
        return arcade;
    }

    @Test
    void aFileCanTurnShieldsOff() throws IOException {
        Arcade arcade = playing("""
                game: dodger
                shields: false
                difficulty: {spawn-ms: 60000, min-speed: 5, max-speed: 5}
                runs: [{pilot: average}]
                """);
        for (int tick = 0; tick < 40 * Playfield.TICKS_PER_SECOND; tick++) {
            arcade.advance(TICK);
            assertThat(arcade.round().orElseThrow().flight().pickup()).isEmpty();
        }
        arcade.end();
        assertThat(folder.resolve("save.yaml")).content().contains("shields: false");
    }

    @Test
    void theScoreIsDrawnBehindWhatFlies() throws IOException {
        Arcade arcade = playing("{spawn-ms: 60000, min-speed: 5, max-speed: 5}");
        arcade.press(Keys.UP);
        IntStream.range(0, 200).forEach(tick -> arcade.advance(TICK));
        arcade.releaseAll();
        Flight flight = arcade.round().orElseThrow().flight();
        BufferedImage frame = new BufferedImage(Playfield.WIDTH, Playfield.HEIGHT, BufferedImage.TYPE_INT_RGB);
        Screens.paint(arcade, frame.createGraphics());
        assertThat(flight.planeY()).isZero();
        assertThat(frame.getRGB(flight.planeX() + 45, 13) & 0xFFFFFF)
                .as("the hull's own colour")
                .isEqualTo(0xEEF2F8);
    }
}
