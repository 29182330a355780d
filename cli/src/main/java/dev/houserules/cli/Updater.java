package dev.houserules.cli;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.ExpectationUpdate;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** {@code --update}: saves each file's update, and lists what it did on standard error. */
final class Updater {
    private final Streams streams;

    Updater(Streams streams) {
        this.streams = streams;
    }

    /** Returns the exit status so far: 2 if any file could not be saved. */
    int update(List<String> paths, Selection selection) {
        return saveEach(streams, files("--update", paths), file -> update(file, selection));
    }

    /** A file that cannot be saved is reported, and does not stop the others. Returns 2 if there was one, or else 0. */
    static <T> int saveEach(Streams streams, Collection<T> files, Consumer<T> saving) {
        int status = 0;
        for (T file : files) {
            try {
                saving.accept(file);
            } catch (UserError e) {
                e.tell(streams);
                status = Main.INVALID;
            }
        }
        return status;
    }

    /** The files that an option is to change, each under the first of its names. They cannot be streams. */
    static List<Path> files(String option, List<String> paths) {
        if (paths.contains("-")) {
            throw new UserError(option + " needs files; it cannot change standard input");
        }
        List<Path> files = paths.stream()
                .flatMap(path -> Scenario.files(Arguments.path(path)).stream())
                .toList();
        for (Path file : files) {
            if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw new UserError(
                        option + " needs files; it cannot change the stream " + UserText.quoted(file.toString()));
            }
        }
        Map<Path, Path> firstNames = new LinkedHashMap<>();
        files.forEach(file -> firstNames.putIfAbsent(realPath(file), file));
        return List.copyOf(firstNames.values());
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException reportedWhenRead) {
            return file;
        }
    }

    private void update(Path file, Selection selection) {
        ExpectationUpdate update = ExpectationUpdate.of(file, selection::passesFilters, selection.games());
        Optional<byte[]> bytes = update.updatedFile();
        bytes.ifPresent(updated -> OutputFile.checked(file, List.of()).writeBytes(updated));
        update.lines().forEach(streams::tell);
        if (bytes.isPresent()) {
            int count = update.changed().size();
            streams.tell("Updated " + count + (count == 1 ? " value in " : " values in ")
                    + UserText.printable(file.toString()) + ".");
        }
        update.problems().stream()
                .findFirst()
                .ifPresent(problem -> streams.tell(UserText.printable(
                        file + " was not updated, because of line " + problem.line() + ": " + problem.message())));
    }
}
