package dev.houserules.cli;

import dev.houserules.cli.load.GameLoader;
import dev.houserules.scenarios.CustomGame;
import dev.houserules.scenarios.Scenario;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --load}: games of the user's own. */
final class LoadOption {
    @Option(
            names = "--load",
            paramLabel = "PATH",
            description = "A game of your own: a .java file, a jar or a folder of classes. It may be repeated.")
    private List<File> paths = new ArrayList<>();

    private List<CustomGame<?, ?>> games = List.of();
    private List<Long> loadedAt = List.of();

    List<Path> files() {
        return paths.stream().map(path -> Arguments.path(path.getPath())).toList();
    }

    /** Loads them again only if a file has changed, as it may under {@code --watch}. */
    CustomGame<?, ?>[] games() {
        List<Long> changedAt = paths.stream().map(File::lastModified).toList();
        if (!changedAt.equals(loadedAt)) {
            CustomGame<?, ?>[] loaded = GameLoader.load(files()).toArray(CustomGame<?, ?>[]::new);
            // Parsing checks the games first, so even an empty text finds an unsupported type or a name that is taken.
            Arguments.orRefuse(() -> Scenario.parse("", loaded));
            games = List.of(loaded);
            loadedAt = changedAt;
        }
        return games.toArray(CustomGame<?, ?>[]::new);
    }
}
