package dev.houserules.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.houserules.scenarios.internal.read.SourceText;
import dev.houserules.scenarios.internal.read.Words;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.concurrent.ThreadLocalRandom;

/** A report or a save. It is checked before the work starts, and then replaced whole or not at all. */
public final class OutputFile {
    /** Writes the text of a file. */
    public interface Content {
        void writeTo(Writer out) throws IOException;
    }

    private final Path named;
    private final Path target;

    private OutputFile(Path named, Path target) {
        this.named = named;
        this.target = target;
    }

    /** Refuses a path that cannot be written, or that is one of the inputs under any name. */
    public static OutputFile checked(Path path, Collection<Path> inputs) {
        try {
            boolean exists = Files.exists(path);
            for (Path input : inputs) {
                if (exists && Files.exists(input) && Files.isSameFile(path, input)) {
                    throw new IOException("it is an input");
                }
            }
            if (Files.isDirectory(path)) {
                throw new IOException("it is a folder");
            }
            OutputFile file =
                    new OutputFile(path, Files.isRegularFile(path) ? path.toRealPath() : path.toAbsolutePath());
            if (exists && (!Files.isWritable(path) || isMarkedReadOnly(path))) {
                throw new IOException("it is read-only");
            }
            if (!file.isDevice()) {
                Files.delete(Files.createFile(file.temporary()));
            }
            return file;
        } catch (IOException e) {
            throw cannotWrite(path, e);
        }
    }

    public void write(Content content) {
        Path written = isDevice() ? target : temporary();
        try {
            try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(written), UTF_8))) {
                content.writeTo(out);
            }
            if (!written.equals(target)) {
                Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException e) {
            throw cannotWrite(named, e);
        } finally {
            if (!written.equals(target)) {
                written.toFile().delete();
            }
        }
    }

    public boolean isSameAs(OutputFile other) {
        return target.normalize().equals(other.target.normalize());
    }

    /** Such as a pipe or /dev/stdout, which must be written to and never replaced. */
    private boolean isDevice() {
        return Files.exists(target) && !Files.isRegularFile(target);
    }

    private Path temporary() {
        return target.resolveSibling(
                ".scenario-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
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
                + (why instanceof NoSuchFileException ? "its folder does not exist" : SourceText.why(why)));
    }

    @Override
    public String toString() {
        return Words.printable(named.toString());
    }
}
