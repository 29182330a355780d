package dev.houserules.cli.io;

import dev.houserules.scenarios.internal.read.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Where {@code --save} keeps a game. It is written after every move, so that no way of leaving loses one. */
public final class SaveFile {
    private final Optional<OutputFile> file;
    private final Streams streams;
    private boolean written;

    public SaveFile(@Nullable Path path, Collection<Path> inputs, Streams streams) {
        this.file = Optional.ofNullable(path).map(named -> OutputFile.checked(named, inputs));
        this.streams = streams;
        if (path != null && Files.isRegularFile(path) && path.toFile().length() > 0) {
            streams.tell(
                    file.orElseThrow() + " exists, and this game will replace it. To keep it, leave before you play.");
        }
    }

    /** A failure is reported but does not end the game: the next move tries again. */
    public void keep(Supplier<Map<String, Object>> scenario) {
        try {
            file.ifPresent(target -> target.write(out -> out.write(Yaml.of(scenario.get()))));
            written = true;
        } catch (UserError e) {
            written = false;
            streams.tell("scenario: " + Words.printable(String.valueOf(e.getMessage())));
        }
    }

    public boolean isWanted() {
        return file.isPresent();
    }

    public void report() {
        file.ifPresent(target -> streams.tell(
                written ? "Saved. To replay it: scenario run " + target : "Nothing was saved to " + target + "."));
    }
}
