package dev.houserules.scenarios.internal.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Mends files as people save them, for YAML and CSV alike. No line moves, so positions stay true. */
final class Decoding {

    private Decoding() {}

    static String decode(byte[] bytes) throws IOException {
        String text = decodeAny(bytes);
        if (text.startsWith("PK\u0003\u0004")) {
            throw new IOException("it is a workbook or an archive; save the sheet as CSV");
        }
        if (text.indexOf('\0') >= 0) {
            throw new IOException("it is not text, or is UTF-16 with no byte order mark; save it as UTF-8");
        }
        return text;
    }

    private static String decodeAny(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        // The lenient decoder needs no second buffer, so the strict one runs only when there is doubt.
        String text = new String(bytes, UTF_8);
        return text.indexOf('\uFFFD') < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)
                ? text
                : new String(bytes, Charset.forName("windows-1252"));
    }

    static String tidy(String raw) {
        String text = raw.replace("\uFEFF", "")
                .replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', '\n')
                .replace('\u00A0', ' ')
                .replace('\u202F', ' ')
                .replace('\u2007', ' ');
        // Ctrl-Z ends a file that came through DOS tools.
        return withoutFence(text.endsWith("\u001A") ? text.substring(0, text.length() - 1) : text);
    }

    private static String withoutFence(String text) {
        int open = 0;
        while (open < text.length() && text.charAt(open) <= ' ') {
            open++;
        }
        int body = text.indexOf('\n', open);
        String fence = text.startsWith("~", open) ? "~~~" : "```";
        if (!text.startsWith(fence, open) || body < 0) {
            return text;
        }
        String rest = text.substring(body).stripTrailing();
        int lastLine = rest.lastIndexOf('\n') + 1;
        return text.substring(0, open)
                + (rest.substring(lastLine).strip().startsWith(fence) ? rest.substring(0, lastLine) : rest);
    }
}
