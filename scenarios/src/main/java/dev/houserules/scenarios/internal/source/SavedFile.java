package dev.houserules.scenarios.internal.source;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;
import java.util.List;

/**
 * Applies edits to a file's own bytes. The edits are placed in the tidied text, so this walks the saved text beside it,
 * stepping over what {@link Decoding#tidy} took out.
 */
public final class SavedFile {
    private final byte[] bytes;
    private final Charset charset;
    private final String saved;
    private final Decoding.Fence fence;

    // One position, counted in the tidied text with its fence, and in the saved text.
    private int tidiedAt;
    private int savedAt;
    private String lastLineEnd = "\n";

    private SavedFile(SourceText source) {
        bytes = source.bytes();
        charset = source.charset();
        saved = new String(bytes, charset);
        fence = Decoding.openingFence(Decoding.withPlainCharacters(saved));
    }

    /** The edits must be in order, and must not overlap. */
    public static byte[] edited(SourceText source, List<Edit> edits) {
        return new SavedFile(source).apply(edits);
    }

    private byte[] apply(List<Edit> edits) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(bytes.length);
        int byteAt = 0;
        for (Edit edit : edits) {
            int kept = advanceTo(edit.start());
            out.write(bytes, byteAt, kept);
            byteAt += kept + advanceTo(edit.end());
            String text = edit.text().contains("\n") ? edit.text().replace("\n", lineEndHere()) : edit.text();
            out.writeBytes(text.getBytes(charset));
        }
        out.write(bytes, byteAt, bytes.length - byteAt);
        return out.toByteArray();
    }

    /** Moves to an index of the tidied text, and returns how many bytes that passed. */
    private int advanceTo(int index) {
        int from = savedAt;
        int target = index < fence.start() ? index : index + fence.end() - fence.start();
        skipByteOrderMarks();
        for (; tidiedAt < target; tidiedAt++) {
            String lineEnd = Decoding.lineEndAt(saved, savedAt);
            lastLineEnd = lineEnd.isEmpty() ? lastLineEnd : lineEnd;
            savedAt += Math.max(1, lineEnd.length());
            skipByteOrderMarks();
        }
        return saved.substring(from, savedAt).getBytes(charset).length;
    }

    private void skipByteOrderMarks() {
        while (savedAt < saved.length() && saved.charAt(savedAt) == Decoding.BYTE_ORDER_MARK) {
            savedAt++;
        }
    }

    /** How the current line ends, or the line before it if the file ends first. */
    private String lineEndHere() {
        for (int at = savedAt; at < saved.length(); at++) {
            String lineEnd = Decoding.lineEndAt(saved, at);
            if (!lineEnd.isEmpty()) {
                return lineEnd;
            }
        }
        return lastLineEnd;
    }
}
