package dev.houserules.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import dev.houserules.scenarios.UserText;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A report or a save, checked before the work starts. A file is replaced whole or not at all. A stream, such as a pipe or
 * /dev/stdout, is added to.
 */
public final class OutputFile {
    /** Writes the text of a file. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private final Path named;
    private final Destination target;
    private final Path temporary;

    private OutputFile(Path named, Destination target) {
        this.named = named;
        this.target = target;
        this.temporary = target.path()
                .resolveSibling(".scenario-"
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    /** Refuses a path that cannot be written, or that is one of the inputs under any name. */
    public static OutputFile checked(Path path, Collection<Path> inputs) {
        try {
            boolean exists = Files.exists(path);
            for (Path input : inputs) {
                if (Destination.isSameFile(path, input)) {
                    throw new IOException("it is an input");
                }
            }
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            OutputFile file = new OutputFile(path, Destination.of(path));
            if (exists && !file.target.isStandardStream() && (!Files.isWritable(path) || isMarkedReadOnly(path))) {
                throw new IOException("it is read-only");
            }
            if (!file.isStream()) {
                // This covers SIGTERM and Ctrl-C, which run no finally block.
                file.temporary.toFile().deleteOnExit();
                Files.delete(Files.createFile(file.temporary));
            }
            return file;
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    /** Also refuses to replace what is not a report, as {@code --junit *.tsv} would do to the first table. */
    public static OutputFile forReport(ReportKind kind, Path path, Collection<Path> inputs) {
        OutputFile file = checked(path, inputs);
        try {
            if (!file.isStream()) {
                kind.requireReplaceable(file.target.path());
            }
            return file;
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    private interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    public void write(Content content) {
        put(out -> writeAndClose(content, out));
    }

    public void writeBytes(byte[] bytes) {
        put(out -> out.write(bytes));
    }

    private void put(Bytes content) {
        try {
            if (isStream()) {
                try (OutputStream out = target.append()) {
                    content.writeTo(out);
                }
            } else {
                replace(content);
            }
        } catch (IOException | RuntimeException e) {
            // The template and XML libraries wrap a failed write in exceptions of their own.
            if (Throwables.getRootCause(e) instanceof IOException cause) {
                throw cannotWrite(named, cause);
            }
            Throwables.throwIfUnchecked(e);
            throw cannotWrite(named, (IOException) e);
        }
    }

    /** Where it will be written, once links are followed. */
    public Path destination() {
        return target.path();
    }

    public boolean isSameAs(OutputFile other) {
        return target.path().equals(other.target.path());
    }

    /** Whether each write adds to what was written before. */
    boolean isStream() {
        return target.kind() != Destination.Kind.FILE;
    }

    private void replace(Bytes content) throws IOException {
        try {
            try (OutputStream out = Files.newOutputStream(temporary)) {
                copyOwnerAndMode();
                content.writeTo(out);
            }
            Files.move(temporary, target.path(), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            temporary.toFile().delete();
        }
    }

    private static void writeAndClose(Content content, OutputStream stream) throws IOException {
        try (Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8))) {
            content.writeTo(out);
        }
    }

    private void copyOwnerAndMode() throws IOException {
        PosixFileAttributeView copy = Files.getFileAttributeView(temporary, PosixFileAttributeView.class);
        if (copy == null || !Files.exists(target.path())) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(target.path(), PosixFileAttributes.class);
        if (!copy.readAttributes().permissions().equals(old.permissions())) {
            copy.setPermissions(old.permissions());
        }
        try {
            copy.setGroup(old.group());
            copy.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only an administrator may give a file away, so it belongs to the user who replaced it.
        }
    }

    /** The system lets an administrator write anything, but a file marked read-only is meant to stay as it is. */
    private static boolean isMarkedReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return posix != null
                && Files.isRegularFile(file)
                && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE);
    }

    private static UserError cannotWrite(Path path, IOException why) {
        return new UserError("cannot write " + path + ": "
                + (why instanceof NoSuchFileException ? "its folder does not exist" : UserText.reason(why)));
    }

    @Override
    public String toString() {
        return UserText.printable(named.toString());
    }
}
