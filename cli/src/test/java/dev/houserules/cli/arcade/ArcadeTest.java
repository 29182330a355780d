package dev.houserules.cli.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.RecordFile;
import dev.houserules.scenarios.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArcadeTest {
    @TempDir
    Path folder;

    private final StringWriter said = new StringWriter();
    private final Streams streams = new Streams(
            InputStream.nullInputStream(), new PrintWriter(said), new PrintWriter(said), Streams.Terminals.NONE, true);

    private Arcade arcade(String difficulty) {
        return new Arcade(new LiveGames(
                difficulty,
                1,
                HighScore.at(folder.resolve("punt_max.txt"), streams),
                new SaveFile(folder.resolve("save.yaml"), List.of(), streams),
                streams));
    }

    private static Flight flight(Arcade arcade) {
        return arcade.round().orElseThrow().flight();
    }

    private static void advance(Arcade arcade, int seconds, int framesPerSecond) {
        for (int i = 0; i < seconds * framesPerSecond; i++) {
            arcade.advance(1_000_000_000 / framesPerSecond);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25, 50, 250})
    void onlyPlayingMovesTheClockAndAtAnyFrameRate(int framesPerSecond) {
        Arcade arcade = arcade("formula");
        advance(arcade, 5, framesPerSecond);
        arcade.playOrPause();
        advance(arcade, 2, framesPerSecond);
        arcade.playOrPause();
        advance(arcade, 5, framesPerSecond);
        assertThat(flight(arcade).ticks()).isEqualTo(60);
    }

    @Test
    void heldKeysCombineAndAreLetGo() {
        Arcade arcade = arcade("linear");
        arcade.playOrPause();
        Stream.of(Keys.RIGHT, Keys.UP).forEach(arcade::press);
        advance(arcade, 1, 50);
        arcade.releaseAll();
        advance(arcade, 1, 50);
        assertThat(List.of(flight(arcade).planeX(), flight(arcade).planeY())).containsExactly(150, 138);
    }

    @Test
    void aSaveCarriesItsDifficultyAndReplaysWithoutTouchingTheRecord() throws IOException {
        Arcade arcade = arcade("../scenarios/examples/difficulty.yaml");
        arcade.playOrPause();
        arcade.press(Keys.DOWN);
        advance(arcade, 600, 10);
        long score = flight(arcade).score();
        assertThat(arcade.isNewRecord()).isTrue();
        assertThat(folder.resolve("punt_max.txt")).hasContent(Long.toString(score));
        arcade.playOrPause();
        assertThat(arcade.isNewRecord()).isFalse();
        advance(arcade, 1, 10);
        arcade.end();
        assertThat(Scenario.read(folder.resolve("save.yaml"))
                        .get(0)
                        .run()
                        .requirePassed()
                        .checks())
                .isEqualTo(6);
        Files.delete(folder.resolve("punt_max.txt"));
        Arcade replay = new Arcade(Replays.of(folder.resolve("save.yaml"), OptionalLong.empty()));
        advance(replay, 600, 10);
        assertThat(flight(replay).score()).isEqualTo(score);
        assertThat(folder.resolve("punt_max.txt")).doesNotExist();
    }

    @Test
    void aReadOnlyFolderSendsTheRecordToTheUsersOwn() throws IOException {
        Path game = Files.createDirectory(folder.resolve("game"));
        Files.writeString(game.resolve("punt_max.txt"), "50");
        assertThat(game.toFile().setReadOnly()).isTrue();
        HighScore record = new HighScore(
                RecordFile.at(game.resolve("punt_max.txt")),
                () -> RecordFile.at(folder.resolve("data/punt_max.txt")),
                streams);
        assertThat(Stream.of(50, 60).map(record::submit)).containsExactly(false, true);
        assertThat(folder.resolve("data/punt_max.txt")).hasContent("60");
        assertThat(HighScore.at(game.resolve("punt_max.txt"), streams).submit(70))
                .isTrue();
        assertThat(said.toString()).contains("cannot keep the record");
        assertThat(game.toFile().setWritable(true)).isTrue();
    }

    private LiveGames games() {
        return new LiveGames(
                "formula",
                1,
                HighScore.at(folder.resolve("punt_max.txt"), streams),
                new SaveFile(folder.resolve("save.yaml"), List.of(), streams),
                streams);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12, 2_000_001})
    void aGameFromAChosenLevelSetsNoRecordAndReplaysToTheSameEnd(int level) {
        LiveGames games = games();
        games.practiseFrom(level);
        Arcade arcade = new Arcade(games);
        arcade.playOrPause();
        assertThat(flight(arcade).level()).isEqualTo(level);
        advance(arcade, 600, 10);

        assertThat(flight(arcade).score()).isPositive();
        assertThat(arcade.isNewRecord()).isFalse();
        assertThat(folder.resolve("punt_max.txt")).doesNotExist();
        assertThat(said.toString()).contains("Practice sets no record.");
        assertThat(Scenario.read(folder.resolve("save.yaml"))
                        .get(0)
                        .run()
                        .requirePassed()
                        .fact("runs", 0, "score"))
                .contains(flight(arcade).score());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, -1, 2_000_002})
    void aStartLevelOutOfRangeIsRefused(int level) {
        assertThatThrownBy(() -> games().practiseFrom(level))
                .hasMessageContaining("a start level is from 1 to 2,000,001");
    }
}
