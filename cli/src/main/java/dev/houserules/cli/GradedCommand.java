package dev.houserules.cli;

import dev.houserules.cli.io.UserError;
import dev.houserules.scenarios.UserText;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** The program that {@code grade} runs, and its arguments. */
record GradedCommand(List<String> words) {
    /** The words that name a file. A report must not replace the program that is being graded. */
    List<Path> files() {
        return words.stream().filter(GradedCommand::isFile).map(Path::of).toList();
    }

    UserError cannotStart() {
        String program = words.get(0);
        return new UserError("cannot start " + UserText.quoted(program) + ": "
                + (program.contains(" ")
                        ? "there is no shell, so give the program and each argument as a word of its own"
                        : isFile(program)
                                ? "name its interpreter first, as in `-- python3 score.py`, or make it executable"
                                        + " and give its path, as in `-- ./score`"
                                : "there is no such program"));
    }

    private static boolean isFile(String word) {
        try {
            return Files.isRegularFile(Path.of(word));
        } catch (InvalidPathException notAName) {
            return false;
        }
    }
}
