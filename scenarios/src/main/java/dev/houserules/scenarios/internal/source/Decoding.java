package dev.houserules.scenarios.internal.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns a file, however it was saved, into plain text. Every line keeps its number, so messages point to the right one. */
final class Decoding {
    static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Longest first. A file gains a carriage return each time that it is wrongly converted for Windows. */
    private static final List<String> LINE_ENDS = List.of("\r\r\r\n", "\r\r\n", "\r\n", "\r", "\n");

    /** How an Excel workbook starts if it is of the older kind, or has a password. */
    private static final byte[] XLS = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    /** A UTF-8 character, one char a byte. Pairs that are likely in Windows text, such as É and a quote, are left out. */
    private static final Pattern UTF_8_CHARACTER =
            Pattern.compile("[\\xC2-\\xC5\\xCE-\\xD1][\\x80-\\xBF]|[\\xE0-\\xF4][\\x80-\\xBF]{2}");

    record Decoded(String text, Charset charset) {}

    /** Where the line that opens a Markdown code block is, without its line end. It is empty if there is none. */
    record Fence(int start, int end) {}

    private Decoding() {}

    static void refuseOldOrLocked(byte[] bytes) throws IOException {
        if (Arrays.equals(Arrays.copyOf(bytes, XLS.length), XLS)) {
            throw new IOException(
                    Bytes.indexOf(bytes, "EncryptedPackage".getBytes(UTF_16LE)) >= 0
                            ? "it is a workbook with a password; save a copy without one, or save the sheet as CSV"
                            : "it is a workbook of the old .xls kind; save it as .xlsx, or save the sheet as CSV");
        }
    }

    static Decoded decode(byte[] bytes) throws IOException {
        Decoded decoded = guessEncoding(bytes);
        if (decoded.text.startsWith("PK\u0003\u0004")) {
            throw new IOException(
                    "it is a workbook or an archive; save it as .xlsx, with that ending, or save the sheet as CSV");
        }
        if (decoded.text.indexOf('\0') >= 0) {
            throw new IOException("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8");
        }
        return decoded;
    }

    private static Decoded guessEncoding(byte[] bytes) {
        int firstTwo = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (firstTwo == 0xFEFF || firstTwo == 0xFFFE) {
            return decoded(bytes, firstTwo == 0xFEFF ? UTF_16BE : UTF_16LE);
        }
        // Bytes that are not UTF-8 decode as U+FFFD, but a file may also really contain that character.
        Decoded utf8 = decoded(bytes, UTF_8);
        return utf8.text.indexOf('\uFFFD') < 0 || Arrays.equals(utf8.text.getBytes(UTF_8), bytes)
                ? utf8
                : decoded(bytes, Charset.forName("windows-1252"));
    }

    private static Decoded decoded(byte[] bytes, Charset charset) {
        return new Decoded(new String(bytes, charset), charset);
    }

    /** The text with plain characters, and without a Markdown fence around it. */
    static String tidy(String saved) {
        String text = withPlainCharacters(saved);
        Fence fence = openingFence(text);
        if (fence.start == fence.end) {
            return text;
        }
        String rest = text.substring(fence.end).stripTrailing();
        int lastLine = rest.lastIndexOf('\n') + 1;
        boolean closed = rest.substring(lastLine).strip().startsWith(text.substring(fence.start, fence.start + 3));
        return text.substring(0, fence.start) + (closed ? rest.substring(0, lastLine) : rest);
    }

    /** The text with {@code \n} for each line end, a space for each no-break space, and no byte order marks. */
    static String withPlainCharacters(String saved) {
        String text = saved.replace(String.valueOf(BYTE_ORDER_MARK), "")
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2007', ' ');
        // Ctrl-Z ends a file that came through DOS tools.
        return text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text;
    }

    /** The characters at an index that are read as one line end, or "" if no line ends there. */
    static String lineEndAt(String saved, int index) {
        if (saved.charAt(index) <= '\r') {
            for (String lineEnd : LINE_ENDS) {
                if (saved.startsWith(lineEnd, index)) {
                    return lineEnd;
                }
            }
        }
        return "";
    }

    static Fence openingFence(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) <= ' ') {
            start++;
        }
        boolean fenced = text.startsWith("```", start) || text.startsWith("~~~", start);
        return new Fence(start, fenced ? Math.max(start, text.indexOf('\n', start)) : start);
    }

    /** The first UTF-8 character of a file that is not all UTF-8, as it is garbled in the tidied text. */
    static Optional<String> strayUtf8(byte[] bytes, Charset charset) {
        Matcher character = UTF_8_CHARACTER.matcher(new String(bytes, ISO_8859_1));
        return character.find()
                ? Optional.of(withPlainCharacters(new String(character.group().getBytes(ISO_8859_1), charset)))
                : Optional.empty();
    }
}
