package dev.houserules.scenarios.internal.source;

import java.util.OptionalInt;

/** Finds where one character of a value is in the file, so that a message can point into a long list of rolls or keys. */
final class ScalarPositions {
    /** What a file may have around a value's text: quotes, and the marks of a folded block. */
    private static final String PUNCTUATION = "\"'>-";

    private ScalarPositions() {}

    /**
     * Walks the value's text and the file together. White space is skipped in both, because YAML folds it.
     *
     * @param start where the value starts in the file
     * @return the index in the file; empty if the two differ before the offset, as they do after an escape
     */
    static OptionalInt find(String file, int start, String text, int offset) {
        boolean hasBlockHeader = file.startsWith("|", start) && !text.startsWith("|");
        int at = hasBlockHeader ? Math.max(start, file.indexOf('\n', start)) : start;
        for (int i = 0; i <= offset && i < text.length(); i++) {
            if (text.charAt(i) <= ' ') {
                continue;
            }
            for (; at < file.length() && file.charAt(at) != text.charAt(i); at++) {
                if (file.charAt(at) > ' ' && PUNCTUATION.indexOf(file.charAt(at)) < 0) {
                    return OptionalInt.empty();
                }
            }
            if (i < offset) {
                at++;
            }
        }
        return OptionalInt.of(Math.min(at, file.length()));
    }
}
