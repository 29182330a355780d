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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "init",
        description = "Writes a commented starter file. It overwrites nothing.",
        footer = {"", "Example:", "  scenario init league tuesday.yaml"})
final class InitCommand implements Callable<Integer> {
    private static final String LEAGUE = "league";

    @Parameters(
            index = "0",
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description =
                    "bowling, middle-earth, dodger or results; swiss or season, for the results of a Swiss event or of home and away matches;"
                            + " or league, for a bowling season and its table.")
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
        String name = Arguments.choice("GAME", game, starters(), known -> known);
        Path path = Arguments.path(file == null ? name + ".yaml" : file.getPath());
        if (name.equals(LEAGUE)) {
            writeLeague(path);
        } else if (path.toString().equals("-")) {
            streams.out().print(starter(name + ".yaml"));
        } else {
            String starter = starter(name + ".yaml");
            OutputFile written = unused(path);
            written.write(out -> out.write(starter));
            streams.out().println("Wrote " + written + ". To play it: scenario run " + written);
        }
        return 0;
    }

    /** The table takes the scenario's name. Both are checked before either is written. */
    private void writeLeague(Path path) throws IOException {
        if (path.toString().equals("-")) {
            throw new UserError(
                    "a league is two files, so it cannot go to standard output; name a file such as league.yaml");
        }
        OutputFile scenario = unused(path);
        String tableName = String.valueOf(path.getFileName()).replaceFirst("\\.[^.]*$", "") + ".csv";
        if (tableName.equalsIgnoreCase(String.valueOf(path.getFileName()))) {
            throw new UserError(path + " would be the table; name the scenario, such as league.yaml");
        }
        OutputFile table = unused(path.resolveSibling(tableName));
        String rules = starter("league.yaml").replace("'league.csv'", "'" + tableName.replace("'", "''") + "'");
        String scores = starter("league.csv");
        table.write(out -> out.write(scores));
        scenario.write(out -> out.write(rules));
        streams.out().println("Wrote " + scenario + " and " + table + ". For the standings: scenario run " + scenario);
    }

    private static OutputFile unused(Path path) {
        if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError(path + " already exists; name another file");
        }
        return OutputFile.checked(path, List.of());
    }

    private static String starter(String name) throws IOException {
        try (InputStream in = requireNonNull(InitCommand.class.getResourceAsStream("starters/" + name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static List<String> starters() {
        return Stream.concat(Scenario.games().stream(), Stream.of("swiss", "season", LEAGUE))
                .toList();
    }

    static final class GameNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return starters().iterator();
        }
    }
}
