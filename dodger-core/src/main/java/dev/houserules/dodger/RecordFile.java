package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The best score, kept in a file as plain digits. Writes are atomic and take a lock beside the file, so two games at
 * once keep the higher score. A file that cannot be read counts as 0, and is set aside rather than overwritten.
 */
public final class RecordFile {
    private static final Pattern DIGITS = Pattern.compile("[\\s\\h]*+(\\d{0,18})[\\s\\h]*+");
    private static final int MOST_BYTES = 4096;

    private final Path file;

    private RecordFile(Path file) {
        this.file = file;
    }

    /** Returns the record kept at a path, which need not exist yet. */
    public static RecordFile at(Path file) {
        return new RecordFile(file.toAbsolutePath());
    }

    /** Returns where it is kept. */
    public Path path() {
        return file;
    }

    /** Returns the record: 0 if the file is missing, empty or unreadable. */
    public long read() {
        return parse().orElse(0);
    }

    /** Returns whether a new record could be written: neither the file nor its folder is read-only. */
    public boolean isWritable() {
        Path folder = file.getParent();
        while (folder != null && !Files.exists(folder)) {
            folder = folder.getParent();
        }
        return folder != null
                && Files.isDirectory(folder)
                && allowsWriting(folder)
                && (!Files.exists(file) || (Files.isRegularFile(file) && allowsWriting(file)));
    }

    /**
     * Stores a score if it is higher than the record, and returns whether it was.
     *
     * @throws IOException if it is higher and cannot be stored; the file is then as it was
     */
    public boolean submit(long score) throws IOException {
        checkArgument(score < 1_000_000_000_000_000_000L, "a record has at most 18 digits");
        if (score <= read()) {
            return false;
        }
        if (!isWritable()) {
            throw new AccessDeniedException(file.toString(), null, "it is read-only");
        }
        Files.createDirectories(requireNonNull(file.getParent()));
        // A file lock belongs to the whole process, so threads must queue for it.
        synchronized (RecordFile.class) {
            try (FileChannel lock =
                    FileChannel.open(sibling(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                OptionalLong current = parse();
                if (score <= current.orElse(0)) {
                    return false;
                }
                Path next = Files.writeString(
                        sibling(".new"),
                        Long.toString(score),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.TRUNCATE_EXISTING,
                        StandardOpenOption.SYNC);
                if (current.isEmpty()) {
                    setAside();
                }
                Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
                return true;
            }
        }
    }

    /** Empty if there is a file and it is not a score. */
    private OptionalLong parse() {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES);
            boolean utf16 = bytes.length > 1 && (bytes[0] & bytes[1] & 0xfe) == 0xfe;
            Matcher digits =
                    DIGITS.matcher(new String(bytes, utf16 ? StandardCharsets.UTF_16 : UTF_8).replace("\uFEFF", ""));
            return bytes.length < MOST_BYTES && digits.matches()
                    ? OptionalLong.of(Long.parseLong("0" + digits.group(1)))
                    : OptionalLong.empty();
        } catch (NoSuchFileException e) {
            return OptionalLong.of(0);
        } catch (IOException e) {
            return OptionalLong.empty();
        }
    }

    private void setAside() throws IOException {
        int copy = 1;
        while (Files.exists(sibling(".unreadable-" + copy), LinkOption.NOFOLLOW_LINKS)) {
            copy++;
        }
        Files.move(file, sibling(".unreadable-" + copy));
    }

    private Path sibling(String suffix) {
        return file.resolveSibling(file.getFileName() + suffix);
    }

    /** The system lets an administrator write anything, but a file marked read-only is meant to stay as it is. */
    private static boolean allowsWriting(Path path) {
        try {
            return Files.isWritable(path)
                    && Files.getPosixFilePermissions(path).contains(PosixFilePermission.OWNER_WRITE);
        } catch (UnsupportedOperationException | IOException e) {
            return Files.isWritable(path);
        }
    }
}
