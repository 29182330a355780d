package dev.houserules.cli.arcade;

import dev.houserules.cli.io.Streams;
import dev.houserules.dodger.RecordFile;
import dev.houserules.scenarios.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The record: in the game's own folder, or in the user's data folder when that one is read-only. */
public final class HighScore {
    private static final String FILE_NAME = "punt_max.txt";

    private final RecordFile file;
    private final Streams streams;
    private long best;

    HighScore(RecordFile own, Supplier<RecordFile> fallback, Streams streams) {
        this.file = own.isWritable() ? own : fallback.get();
        this.streams = streams;
        this.best = Math.max(own.read(), file.read());
    }

    public static HighScore at(@Nullable Path chosen, Streams streams) {
        if (chosen != null) {
            return new HighScore(RecordFile.at(chosen), () -> RecordFile.at(chosen), streams);
        }
        return new HighScore(
                RecordFile.at(gameFolder().resolve(FILE_NAME)),
                () -> RecordFile.at(dataFolder().resolve("house-rules").resolve(FILE_NAME)),
                streams);
    }

    long best() {
        return best;
    }

    /** Returns whether it is a record. One that cannot be stored still is, until the window closes. */
    boolean submit(long score) {
        best = Math.max(best, file.read());
        if (score <= best) {
            return false;
        }
        best = score;
        try {
            file.submit(score);
        } catch (IOException e) {
            streams.tell("scenario: cannot keep the record in "
                    + UserText.printable(file.path() + ": " + UserText.reason(e)));
        }
        return true;
    }

    /** The launcher names the folder above its own; run as a bare jar, it is the jar's. */
    private static Path gameFolder() {
        String home = System.getProperty("houserules.home");
        try {
            return home != null
                    ? Path.of(home)
                    : Path.of(HighScore.class
                                    .getProtectionDomain()
                                    .getCodeSource()
                                    .getLocation()
                                    .toURI())
                            .resolveSibling("");
        } catch (java.net.URISyntaxException e) {
            return dataFolder();
        }
    }

    private static Path dataFolder() {
        String system = System.getProperty("os.name", "");
        String set = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_DATA_HOME");
        if (set != null && !set.isEmpty()) {
            return Path.of(set);
        }
        return Path.of(
                Objects.toString(System.getenv("HOME"), System.getProperty("user.home")),
                system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    }
}
