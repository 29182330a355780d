package dev.houserules.cli.io;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a path leads to, once its links are followed. */
record Destination(Path path, Kind kind) {
    enum Kind {
        /** An ordinary file, which may not exist yet. Only this kind is ever replaced. */
        FILE,
        STANDARD_OUTPUT,
        STANDARD_ERROR,
        /** A pipe, a device, or a descriptor such as /dev/fd/3. */
        OTHER_STREAM
    }

    private static final int MOST_LINKS = 40;

    static Destination of(Path named) throws IOException {
        Path path = followLinks(named.toAbsolutePath());
        // The link of a descriptor has the permissions that it was opened with. Java's own files are read-only.
        if (isDescriptor(path)
                && !(Files.exists(path)
                        && Files.getPosixFilePermissions(path, NOFOLLOW_LINKS).contains(OWNER_WRITE))) {
            throw new IOException("it is not open for writing");
        }
        if (isSameFile(path, Path.of("/dev/fd/1"))) {
            return new Destination(path, Kind.STANDARD_OUTPUT);
        }
        if (isSameFile(path, Path.of("/dev/fd/2"))) {
            return new Destination(path, Kind.STANDARD_ERROR);
        }
        boolean isStream = isDescriptor(path) || (Files.exists(path) && !Files.isRegularFile(path));
        return new Destination(path, isStream ? Kind.OTHER_STREAM : Kind.FILE);
    }

    boolean isStandardStream() {
        return kind == Kind.STANDARD_OUTPUT || kind == Kind.STANDARD_ERROR;
    }

    /** Opens a stream so that what is written follows what it has already. */
    OutputStream append() throws IOException {
        if (!isStandardStream()) {
            return Files.newOutputStream(path, APPEND);
        }
        // Opening it again by name would give a second position in the file, and one writer would overwrite the other.
        return new FileOutputStream(kind == Kind.STANDARD_OUTPUT ? FileDescriptor.out : FileDescriptor.err) {
            @Override
            public void close() {
                // The process still needs it.
            }
        };
    }

    static boolean isSameFile(Path one, Path other) throws IOException {
        return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
    }

    /** Unlike {@link Path#toRealPath}, this stops at a descriptor, and follows a link to a file yet to be made. */
    private static Path followLinks(Path start) throws IOException {
        Path path = start;
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = path.getParent();
            path = folder == null ? path : folder.toRealPath().resolve(path.getFileName());
            if (isDescriptor(path) || !Files.isSymbolicLink(path)) {
                return path;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new IOException("its links go round in a circle");
    }

    private static boolean isDescriptor(Path path) {
        return path.toString().matches("(/dev|/proc/\\d+(/task/\\d+)?)/fd/\\d+");
    }
}
