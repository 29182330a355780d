package dev.houserules.cli.io;

import dev.houserules.scenarios.UserText;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where {@code --save} keeps a game. A file is written after every move, so that no way of leaving loses one. A stream cannot be rewritten, so it gets the game once, at the end. */
public final class SaveFile {
    private final Optional<OutputFile> file;
    private final Path folder;
    private final boolean replaces;
    private final Streams streams;
    private @Nullable String unsaved;
    private boolean written;

    public SaveFile(@Nullable Path path, Collection<Path> inputs, Streams streams) {
        this.file = Optional.ofNullable(path).map(named -> OutputFile.checked(named, inputs));
        this.folder = path == null || file.orElseThrow().isStream() ? Path.of("") : path.resolveSibling("");
        this.streams = streams;
        this.replaces = path != null
                && !file.orElseThrow().isStream()
                && Files.isRegularFile(path)
                && path.toFile().length() > 0;
        if (replaces) {
            streams.tell(
                    file.orElseThrow() + " exists, and this game will replace it. To keep it, leave before you play.");
        }
    }

    /** A failure is reported but does not end the game: the next move tries again. */
    public synchronized void keep(Supplier<String> scenario) {
        if (file.isEmpty()) {
            return;
        }
        unsaved = scenario.get();
        if (!file.get().isStream()) {
            try {
                writeUnsaved();
            } catch (UserError e) {
                streams.tell("scenario: " + UserText.printable(String.valueOf(e.getMessage())));
            }
        }
    }

    /** Writes what is still to be saved, and throws {@link UserError} if it cannot. */
    public synchronized void writeUnsaved() {
        String scenario = unsaved;
        if (scenario != null) {
            streams.out().flush();
            file.orElseThrow().write(out -> out.write(scenario));
            unsaved = null;
            written = true;
        }
    }

    /** The folder from which the save will name other files. */
    public Path folder() {
        return folder;
    }

    /** If so, the player was told that nothing is written before their first move. */
    public boolean wouldReplaceAFile() {
        return replaces;
    }

    public boolean isWanted() {
        return file.isPresent();
    }

    /** Says what became of the game, and throws {@link UserError} if its end could not be saved. */
    public synchronized void report() {
        try {
            writeUnsaved();
        } catch (UserError e) {
            throw new UserError(
                    e.getMessage() + (written ? "; it holds the game as it was earlier" : "; the game was not saved"));
        }
        file.ifPresent(target -> streams.tell(
                !written
                        ? "Nothing was saved to " + target + "."
                        : target.isStream() ? "Saved." : "Saved. To replay it: scenario run " + target));
    }
}
