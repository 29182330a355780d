package dev.houserules.scenarios.internal.yaml;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The bytes that a file should have once some of its documents have been changed. */
public final class UpdatedFile {
    private UpdatedFile() {}

    /** Throws {@link FaultException} if the changes cannot be written, or the file is no longer as it was read. */
    public static byte[] of(Path file, List<Document> changed) {
        SourceText source = changed.get(0).source();
        byte[] bytes = DocumentWriter.write(source, changed);
        requireUnchanged(file, source);
        return bytes;
    }

    /** Playing can take minutes, and saving the update must not undo what an editor saved in that time. */
    private static void requireUnchanged(Path file, SourceText played) {
        try {
            if (Files.isRegularFile(file) && !Arrays.equals(Files.readAllBytes(file), played.bytes())) {
                throw new FaultException(
                        played.start(), Fault.UNREADABLE, "the file changed while it was being played; try again");
            }
        } catch (IOException e) {
            throw new FaultException(played.start(), Fault.UNREADABLE, "cannot read this again: " + SourceText.why(e));
        }
    }
}
