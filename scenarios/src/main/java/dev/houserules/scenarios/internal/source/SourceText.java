package dev.houserules.scenarios.internal.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The text of a file, kept so that messages can quote it and changes can be written into it. */
public final class SourceText {
    public static final int MAX_BYTES = 32 << 20;

    private final String name;
    private final String text;
    private final Charset charset;

    /** The file as it was saved, or null if that is simply the text in UTF-8. */
    private final byte @Nullable [] bytes;

    private final @Nullable String sheet;

    // Built on first use, by any thread.
    private volatile int @Nullable [] lineStarts;

    /** Where each character that takes two chars, such as an emoji, starts. */
    private volatile int @Nullable [] pairStarts;

    private SourceText(String name, String text, Charset charset, byte @Nullable [] bytes) {
        this(name, text, charset, bytes, null);
    }

    private SourceText(String name, String text, Charset charset, byte @Nullable [] bytes, @Nullable String sheet) {
        this.sheet = sheet;
        this.name = name;
        this.text = text;
        this.charset = charset;
        this.bytes = bytes;
    }

    public static SourceText of(String name, String text) {
        String tidied = Decoding.tidy(text);
        return new SourceText(name, tidied, UTF_8, tidied.equals(text) ? null : text.getBytes(UTF_8));
    }

    /** One sheet of a workbook, written as CSV with commas. */
    public static SourceText ofSheet(String fileName, String sheet, String csv) {
        return new SourceText(fileName, Decoding.withPlainCharacters(csv), UTF_8, null, sheet);
    }

    public static SourceText read(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is past the limit of 32 MiB");
        }
        Decoding.refuseOldOrLocked(bytes);
        if (namesWorkbook(name)) {
            return new SourceText(name, "", UTF_8, bytes);
        }
        Decoding.Decoded saved = Decoding.decode(bytes);
        String tidied = Decoding.tidy(saved.text());
        boolean plain = saved.charset().equals(UTF_8) && tidied.equals(saved.text());
        return new SourceText(name, tidied, saved.charset(), plain ? null : bytes);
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

    private static boolean namesWorkbook(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".xlsx");
    }

    /** Whether this is a whole workbook, which has bytes but no text. */
    public boolean isWorkbook() {
        return bytes != null && text.isEmpty() && namesWorkbook(name);
    }

    /** The name of the sheet, if this is one of a workbook's. */
    public Optional<String> sheet() {
        return Optional.ofNullable(sheet);
    }

    /** The file's name, with the sheet's if there is one. */
    public String title() {
        return sheet == null ? name : name + ", sheet " + sheet;
    }

    public String name() {
        return name;
    }

    /** The text with plain line ends and spaces, and without a byte order mark or a Markdown fence. */
    public String text() {
        return text;
    }

    /** The file exactly as it was saved. */
    public byte[] bytes() {
        return bytes == null ? text.getBytes(UTF_8) : bytes.clone();
    }

    /** A warning if the file was read as Windows-1252, at the first character that may be wrong. */
    public Optional<Fault> encodingWarning() {
        if (bytes == null || !charset.name().equals("windows-1252")) {
            return Optional.empty();
        }
        Optional<String> garbled = Decoding.strayUtf8(bytes, charset);
        int first = garbled.map(text::indexOf)
                .orElseGet(() -> CharMatcher.ascii().negate().indexIn(text));
        return Optional.of(new Fault(
                at(Math.max(0, first)),
                Fault.WARNING,
                "this file"
                        + (garbled.isPresent() ? " mixes UTF-8 with another encoding" : " is not UTF-8")
                        + ", so it was read as Windows-1252 and some letters may be wrong; check them, and save it as UTF-8"
                        + " (in Excel, Save As \"CSV UTF-8\"; in an editor, choose the encoding UTF-8)"));
    }

    public Charset charset() {
        return charset;
    }

    /** The place to report when no one value is at fault. */
    public Node.Scalar start() {
        return at(0);
    }

    /** An empty value at an index into the text. */
    public Node.Scalar at(int index) {
        return new Node.Scalar(new Origin(this, null), index, index, "", true);
    }

    /** The line of an index into the text, from 1. */
    int line(int index) {
        return countBelow(lineStarts(), index + 1);
    }

    /** The column of an index into the text, from 1. An emoji counts as one column. */
    int column(int index) {
        return codePointsBefore(index) - codePointsBefore(lineStarts()[line(index) - 1]) + 1;
    }

    /** The index into the text after so many code points, which is how the YAML parser counts. */
    public int indexAfter(int codePoints) {
        int[] pairs = pairStarts();
        int low = 0;
        int high = pairs.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (pairs[middle] - middle < codePoints) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return codePoints + low;
    }

    /** The index into the text of a line and column, both from 1. A column past the line's end gives that end. */
    public int index(int line, int column) {
        if (line > lineStarts().length) {
            return text.length();
        }
        long wanted = (long) codePointsBefore(lineStarts()[line - 1]) + column - 1;
        int lineEnd = line == lineStarts().length ? text.length() : lineStarts()[line] - 1;
        return indexAfter((int) Math.min(wanted, codePointsBefore(lineEnd)));
    }

    /** The text of a line from one column up to another. It costs the same however long the line is. */
    String slice(int line, int fromColumn, int toColumn) {
        return text.substring(index(line, fromColumn), index(line, toColumn));
    }

    private int codePointsBefore(int index) {
        return index - countBelow(pairStarts(), index);
    }

    private static int countBelow(int[] sorted, int value) {
        int found = Arrays.binarySearch(sorted, value);
        return found >= 0 ? found : -found - 1;
    }

    private int[] pairStarts() {
        int[] starts = pairStarts;
        if (starts == null) {
            starts = new int[text.length() - text.codePointCount(0, text.length())];
            for (int at = 0, found = 0; found < starts.length; at++) {
                if (Character.isSurrogatePair(text.charAt(at), text.charAt(at + 1))) {
                    starts[found++] = at;
                }
            }
            pairStarts = starts;
        }
        return starts;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            IntStream.Builder found = IntStream.builder().add(0);
            for (int at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) {
                found.add(at + 1);
            }
            starts = found.build().toArray();
            lineStarts = starts;
        }
        return starts;
    }
}
