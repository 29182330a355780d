package dev.houserules.cli;

import dev.houserules.cli.io.Streams;
import dev.houserules.cli.io.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntSupplier;

/** Runs again when an input changes. It polls by path, so an editor that saves by renaming is no special case. */
final class Watcher {
    private static final long POLL_MS = 200;

    private Watcher() {}

    /** Returns the last status, once interrupted or once nobody reads the output. */
    static int watch(Streams streams, Selection selection, IntSupplier once) {
        int status;
        do {
            Map<Path, Object> seen = stamps(selection);
            try {
                status = once.getAsInt();
            } catch (UserError e) {
                e.tell(streams);
                status = Main.INVALID;
            }
            // Known files keep their stamps from before the run, so that a save made during the run is noticed.
            Map<Path, Object> named = stamps(selection);
            named.replaceAll(seen::getOrDefault);
            streams.tell(streams.errStyle().faint("Watching for changes. Ctrl-C stops."));
            if (streams.out().checkError() || !awaitChange(selection, named)) {
                return status;
            }
            streams.tell("");
        } while (true);
    }

    /** Waits until the files differ and have then held still, so that a save is not read half-written. */
    private static boolean awaitChange(Selection selection, Map<Path, Object> seen) {
        try {
            for (Map<Path, Object> last = seen; ; ) {
                Thread.sleep(POLL_MS);
                Map<Path, Object> now = stamps(selection);
                if (!now.equals(seen) && now.equals(last)) {
                    return true;
                }
                last = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private static Map<Path, Object> stamps(Selection selection) {
        Map<Path, Object> stamps = new HashMap<>();
        for (Path file : selection.files()) {
            try {
                BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.put(
                        file,
                        now.isDirectory()
                                ? "folder"
                                : Arrays.asList(now.lastModifiedTime(), now.size(), now.fileKey()));
            } catch (IOException e) {
                stamps.put(file, "missing");
            }
        }
        return stamps;
    }
}
