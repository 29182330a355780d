package dev.houserules.cli;

import dev.houserules.cli.io.SaveFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What the games of {@code scenario play} share: a seed, and a save that is written even if a signal ends the game. */
abstract class GameCommand implements Runnable {
    @Option(
            names = "--save",
            paramLabel = "FILE",
            description = "Keep what is played as a scenario that replays to the same end.")
    private @Nullable File save;

    @Option(names = "--seed", paramLabel = "N", description = "Fix every random draw (default: a new seed each time).")
    private @Nullable String seed;

    final Streams streams;

    GameCommand(Streams streams) {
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
        long chosen = givenSeed().orElseGet(() -> ThreadLocalRandom.current().nextInt(1_000_000));
        SaveFile saveFile = new SaveFile(save == null ? null : Arguments.path(save.getPath()), inputs(), streams);
        // Ctrl-C or SIGTERM ends the process without coming back here.
        Thread onSignal = new Thread(() -> {
            stop();
            try {
                saveFile.writeUnsaved();
            } catch (UserError e) {
                e.tell(streams);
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
