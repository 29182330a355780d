package dev.houserules.cli;

import dev.houserules.cli.io.OutputFile;
import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.ExpectationUpdate;
import dev.houserules.scenarios.Scenario;
import dev.houserules.scenarios.UserText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code --update}: saves each file's update, and lists what it did on standard error. */
final class Updater {
    private final Streams streams;

    Updater(Streams streams) {
        this.streams = streams;
    }

    void update(List<String> paths, Selection selection) {
        files("--update", paths).forEach(file -> update(file, selection));
    }

    /** The files that an option is to change, which cannot be streams. */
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
        return files;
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
