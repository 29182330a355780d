package dev.houserules.scenarios.internal.read;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The decoded text of a file, kept so that messages can quote it. */
public final class SourceText {
    public static final int MAX_BYTES = 32 << 20;

    private final String name;
    private final String text;
    private int @Nullable [] lineStarts;

    /** Where each character that takes two chars, such as an emoji, starts. */
    private int @Nullable [] pairStarts;

    private SourceText(String name, String text) {
        this.name = name;
        this.text = text;
    }

    public static SourceText of(String name, String text) {
        return new SourceText(name, Decoding.tidy(text));
    }

    public static SourceText read(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is past the limit of 32 MiB");
        }
        return of(name, Decoding.decode(bytes));
    }

    public static SourceText read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        }
    }

    /** Why a file could not be read or written, with no class name in it. */
    public static String why(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof FileSystemException system) {
            return Objects.requireNonNullElse(system.getReason(), "permission is denied");
        }
        return Objects.requireNonNullElse(failure.getMessage(), "the system refused");
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** The place to blame when no one value is at fault. */
    public Node.Scalar start() {
        return at(0);
    }

    /** An empty value at an index into the text. */
    public Node.Scalar at(int index) {
        int line = countBelow(lineStarts(), index + 1);
        return new Node.Scalar(
                this, line, codePointsBefore(index) - codePointsBefore(lineStarts()[line - 1]) + 1, "", true);
    }

    /** The index into the text of a line and column, both from 1. A column past the line's end gives that end. */
    int index(int line, int column) {
        if (line > lineStarts().length) {
            return text.length();
        }
        long wanted = (long) codePointsBefore(lineStarts()[line - 1]) + column - 1;
        int low = lineStarts()[line - 1];
        int high = line == lineStarts().length ? text.length() : lineStarts()[line] - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (codePointsBefore(middle) < wanted) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The text of a line from one column up to another. It costs the same however long the line is. */
    String slice(int line, int fromColumn, int toColumn) {
        return text.substring(index(line, fromColumn), index(line, toColumn));
    }

    private int codePointsBefore(int index) {
        if (pairStarts == null) {
            pairStarts = IntStream.range(0, text.length() - 1)
                    .filter(at -> Character.isSurrogatePair(text.charAt(at), text.charAt(at + 1)))
                    .toArray();
        }
        return index - countBelow(pairStarts, index);
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }

    private int[] lineStarts() {
        if (lineStarts == null) {
            lineStarts = IntStream.rangeClosed(0, text.length())
                    .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
                    .toArray();
        }
        return lineStarts;
    }
}
