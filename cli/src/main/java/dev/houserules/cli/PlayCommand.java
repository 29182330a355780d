package dev.houserules.cli;

import dev.houserules.cli.arcade.Arcade;
import dev.houserules.cli.arcade.ArcadeWindow;
import dev.houserules.cli.arcade.HighScore;
import dev.houserules.cli.arcade.LiveGames;
import dev.houserules.cli.arcade.Program;
import dev.houserules.cli.arcade.Replays;
import dev.houserules.cli.console.BowlingAlley;
import dev.houserules.cli.console.ConsoleScenario;
import dev.houserules.cli.console.Dialogue;
import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.BowlingSession;
import dev.houserules.scenarios.MiddleEarthSession;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = "Plays a game interactively.",
        synopsisSubcommandLabel = "GAME",
        commandListHeading = "Games:%n",
        footer = {"", "Example:", "  scenario play middle-earth --save story.yaml"})
final class PlayCommand {
    private PlayCommand() {}

    static CommandLine withGames(Streams streams) {
        return new CommandLine(new PlayCommand())
                .addSubcommand(new Bowling(streams))
                .addSubcommand(new MiddleEarth(streams))
                .addSubcommand(new Dodger(streams));
    }

    private abstract static class Game implements Runnable {
        @Option(
                names = "--save",
                paramLabel = "FILE",
                description = "Keep what is played as a scenario that replays to the same end.")
        private @Nullable File save;

        @Option(
                names = "--seed",
                paramLabel = "N",
                description = "Fix every random draw (default: a new seed each time).")
        private @Nullable String seed;

        final Streams streams;

        Game(Streams streams) {
            this.streams = streams;
        }

        abstract void play(long seed, SaveFile saveFile);

        /** Ends a game that a signal has cut short, so that it is kept as far as it got. */
        void stop() {}

        List<Path> inputs() {
            return List.of();
        }

        /** A scenario file and the files that it names. */
        static List<Path> inputsOf(@Nullable File file) {
            return Stream.ofNullable(file)
                    .map(named -> Arguments.path(named.getPath()))
                    .flatMap(path -> Stream.concat(Stream.of(path), Scenario.read(path).get(0).dependencies().stream()))
                    .toList();
        }

        /** Starts a session from the first scenario of a file, on its own seed unless another is given. */
        <S> S resume(File file, Function<Scenario, S> starting) {
            List<Scenario> scenarios = Scenario.read(Arguments.path(file.getPath()));
            Scenario first = scenarios.get(0);
            if (scenarios.size() > 1) {
                streams.tell(UserText.printable(file + " has " + scenarios.size() + " scenarios; this is the first."));
            }
            return Arguments.orRefuse(() -> starting.apply(
                    givenSeed().isPresent() ? first.withSeed(givenSeed().getAsLong()) : first));
        }

        OptionalLong givenSeed() {
            return Arguments.seed(seed);
        }

        @Override
        public void run() {
            long chosen =
                    givenSeed().orElseGet(() -> ThreadLocalRandom.current().nextInt(1_000_000));
            SaveFile saveFile = new SaveFile(save == null ? null : Arguments.path(save.getPath()), inputs(), streams);
            // Ctrl-C or SIGTERM ends the process without coming back here.
            Thread onSignal = new Thread(() -> {
                stop();
                try {
                    saveFile.writeUnsaved();
                } catch (UserError e) {
                    Main.refuse(streams, String.valueOf(e.getMessage()));
                }
            });
            Runtime.getRuntime().addShutdownHook(onSignal);
            try {
                play(chosen, saveFile);
            } finally {
                cancel(onSignal);
            }
            saveFile.report();
        }

        private static void cancel(Thread hook) {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException shuttingDown) {
                // The hook is running already.
            }
        }
    }

    @Command(
            name = "bowling",
            description = "A bowling alley, for typed balls and simulated bowlers.",
            footer = {
                "",
                "Examples:",
                "  scenario play bowling --save tonight.yaml",
                "  scenario play bowling tonight.yaml --save later.yaml"
            })
    private static final class Bowling extends Game {
        @Parameters(
                arity = "0..1",
                paramLabel = "FILE",
                description = "A save or a scenario whose games to go on with.")
        private @Nullable File file;

        Bowling(Streams streams) {
            super(streams);
        }

        @Override
        List<Path> inputs() {
            return inputsOf(file);
        }

        @Override
        void play(long seed, SaveFile saveFile) {
            BowlingSession start = file == null ? BowlingSession.start() : resume(file, BowlingSession::from);
            Set<String> seen = new HashSet<>();
            for (String player : start.players()) {
                if (!seen.add(player)) {
                    throw new UserError(
                            file + " has several games of " + player + ", and the alley plays one for each player");
                }
            }
            Dialogue.hold(streams, dialogue -> new BowlingAlley(dialogue, seed, saveFile).play(start));
        }
    }

    @Command(
            name = "middle-earth",
            description = "The Console Scenario: make characters, arm them, and duel to the last.",
            footer = {
                "",
                "Examples:",
                "  scenario play middle-earth --save story.yaml",
                "  scenario play middle-earth story.yaml --save more.yaml"
            })
    private static final class MiddleEarth extends Game {
        @Parameters(
                arity = "0..1",
                paramLabel = "FILE",
                description = "A scenario or a save to start from: its seed, rules, catalogue, characters and steps.")
        private @Nullable File file;

        MiddleEarth(Streams streams) {
            super(streams);
        }

        @Override
        List<Path> inputs() {
            return inputsOf(file);
        }

        @Override
        void play(long seed, SaveFile saveFile) {
            MiddleEarthSession start =
                    file == null ? MiddleEarthSession.start(seed) : resume(file, MiddleEarthSession::from);
            Dialogue.hold(streams, dialogue -> new ConsoleScenario(dialogue, start, saveFile).play());
        }
    }

    @Command(
            name = "dodger",
            description = "Dodge missiles, in a window.",
            footer = {
                "",
                "Examples:",
                "  scenario play dodger --difficulty linear --save best.yaml",
                "  scenario play dodger --replay best.yaml"
            })
    private static final class Dodger extends Game {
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

        Dodger(Streams streams) {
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
            Program program = replay != null
                    ? Replays.of(Arguments.path(replay.getPath()), givenSeed())
                    : liveGames(seed, saveFile);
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
}
