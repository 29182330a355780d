package dev.houserules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.Scenario;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Writes a commented starter file. It overwrites nothing.",
        footer = {"", "Example:", "  scenario init bowling league.yaml"})
final class InitCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "bowling, middle-earth or dodger.")
    private String game = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "Where to write it (default: GAME.yaml), or - for standard output.")
    private @Nullable File file;

    private final Streams streams;

    InitCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        String name = Arguments.choice("GAME", game, Scenario.games(), known -> known) + ".yaml";
        String starter;
        try (InputStream in = requireNonNull(InitCommand.class.getResourceAsStream("starters/" + name))) {
            starter = new String(in.readAllBytes(), UTF_8);
        }
        Path path = Arguments.path(file == null ? name : file.getPath());
        if (path.toString().equals("-")) {
            streams.out().print(starter);
        } else if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(path + " already exists; name another file");
        } else {
            OutputFile written = OutputFile.checked(path, List.of());
            written.write(out -> out.write(starter));
            streams.out().println("Wrote " + written + ". To play it: scenario run " + written);
        }
        return 0;
    }

    static final class GameNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Scenario.games().iterator();
        }
    }
}
