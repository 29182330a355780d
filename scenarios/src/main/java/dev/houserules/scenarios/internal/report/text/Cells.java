package dev.houserules.scenarios.internal.report.text;

import com.google.common.base.Splitter;
import dev.houserules.scenarios.internal.text.CharacterWidth;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Text measured in a terminal's columns. */
final class Cells {
    /** A margin stays with its number. */
    private static final Splitter WORDS = Splitter.onPattern(" (?!±\\d)").omitEmptyStrings();

    private Cells() {}

    /** The pieces between which a line may be broken. */
    static Iterable<String> words(String text) {
        return WORDS.split(text);
    }

    static int width(String text) {
        return text.codePoints().map(c -> c < 0x300 ? 1 : CharacterWidth.of(c)).sum();
    }

    static String left(String text, int width) {
        return text + " ".repeat(Math.max(0, width - width(text)));
    }

    static String right(String text, int width) {
        return " ".repeat(Math.max(0, width - width(text))) + text;
    }

    static String centred(String text, int width) {
        return left(" ".repeat(Math.max(0, width - width(text)) / 2) + text, width);
    }

    /** Lines of at most a width, broken at spaces. A longer word gets a line to itself, whole. */
    static List<String> wrapped(String text, int width) {
        if (width(text) <= width) {
            return List.of(text);
        }
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : words(text)) {
            if (!line.isEmpty() && width(line) + 1 + width(word) > width) {
                lines.add(line);
                line = "";
            }
            line = line.isEmpty() ? word : line + " " + word;
        }
        lines.add(line);
        return lines;
    }

    /** Users' text made safe to print, and cut to a length. */
    static String fitted(String text, int most) {
        return Words.printable(Words.shortened(text, most));
    }
}
