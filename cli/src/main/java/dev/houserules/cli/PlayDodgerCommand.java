package dev.houserules.cli;

import dev.houserules.cli.arcade.Arcade;
import dev.houserules.cli.arcade.ArcadeWindow;
import dev.houserules.cli.arcade.HighScore;
import dev.houserules.cli.arcade.LiveGames;
import dev.houserules.cli.arcade.Program;
import dev.houserules.cli.arcade.Replays;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "dodger",
        description = "Dodge missiles, in a window.",
        footer = {
            "",
            "Examples:",
            "  scenario play dodger --difficulty linear --save best.yaml",
            "  scenario play dodger --replay best.yaml"
        })
final class PlayDodgerCommand extends GameCommand {
    @Option(
            names = "--difficulty",
            paramLabel = "PRESET|FILE",
            description =
                    "formula (the default), linear, or a dodger scenario to take the difficulty and shields from.")
    private @Nullable String difficulty;

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            description = "Show the runs of a scenario, saved or piloted. The record is left alone.")
    private @Nullable File replay;

    @Option(
            names = "--record-file",
            paramLabel = "FILE",
            description = "Where the record is kept (default: punt_max.txt in the game's folder).")
    private @Nullable File recordFile;

    @Option(
            names = "--start-level",
            paramLabel = "N",
            description = "Start each game at this level, to see how it feels. Such a game sets no record.")
    private @Nullable Integer startLevel;

    private volatile @Nullable Arcade arcade;

    PlayDodgerCommand(Streams streams) {
        super(streams);
    }

    @Override
    void stop() {
        Optional.ofNullable(arcade).ifPresent(Arcade::end);
    }

    @Override
    List<Path> inputs() {
        return Stream.of(difficulty, replay, recordFile)
                .filter(Objects::nonNull)
                .map(input -> Arguments.path(input.toString()))
                .toList();
    }

    @Override
    void play(long seed, SaveFile saveFile) {
        if (replay != null && (difficulty != null || saveFile.isWanted())) {
            throw new UserError("--replay shows a file as it is, so it takes neither --difficulty nor --save");
        }
        if (replay != null && startLevel != null) {
            throw new UserError("--replay shows a file as it is, so it takes no --start-level");
        }
        Program program =
                replay != null ? Replays.of(Arguments.path(replay.getPath()), givenSeed()) : liveGames(seed, saveFile);
        Arcade shown = new Arcade(program);
        arcade = shown;
        ArcadeWindow.show(shown);
    }

    private LiveGames liveGames(long seed, SaveFile saveFile) {
        LiveGames games = new LiveGames(
                Objects.toString(difficulty, "formula"),
                seed,
                HighScore.at(recordFile == null ? null : Arguments.path(recordFile.getPath()), streams),
                saveFile,
                streams);
        Optional.ofNullable(startLevel).ifPresent(games::practiseFrom);
        return games;
    }
}
