package dev.houserules.scenarios.internal.source;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.stream.Stream;

/** Something wrong at a place in a file. The reason is a stable code; the message is for people. */
public record Fault(Node at, String reason, String text) {
    public static final String UNREADABLE = "unreadable";
    public static final String SYNTAX = "syntax";
    public static final String UNKNOWN_KEY = "unknown-key";
    public static final String DUPLICATE = "duplicate";
    public static final String MISSING_KEY = "missing-key";
    public static final String BAD_VALUE = "bad-value";
    public static final String UNKNOWN_NAME = "unknown-name";
    public static final String LIMIT = "limit";
    public static final String NOTHING_TO_PLAY = "nothing-to-play";
    public static final String GAME_CRASHED = "game-crashed";
    public static final String UNSOLVABLE = "unsolvable";
    public static final String EXPECTATION = "expectation";
    public static final String WARNING = "warning";

    private static final int EXCERPT_WIDTH = 100;

    public String file() {
        return at.source().name();
    }

    public int line() {
        return at.line();
    }

    public int column() {
        return at.column();
    }

    public String message() {
        return at.context() + text;
    }

    public String headline() {
        return Words.printable(file() + ":" + line() + ":" + column() + ": "
                + (reason.equals(WARNING) ? "warning: " : "") + message());
    }

    /** The source line and a caret under the place; nothing if the line is blank. */
    public List<String> excerpt() {
        int length = at.source().column(at.source().index(line(), Integer.MAX_VALUE)) - 1;
        int caret = Math.min(column() - 1, length);
        int from = caret < EXCERPT_WIDTH * 3 / 4 ? 0 : caret - EXCERPT_WIDTH / 2;
        int to = Math.min(length, from + EXCERPT_WIDTH);
        String shown = at.source().slice(line(), from + 1, to + 1);
        if (shown.isBlank()) {
            return List.of();
        }
        String lead = from > 0 ? "…" : "";
        return List.of(
                "    " + lead + Words.printable(shown) + (to < length ? "…" : ""),
                " ".repeat(4 + lead.length() + caret - from) + "^");
    }

    @Override
    public String toString() {
        return Stream.concat(Stream.of(headline()), excerpt().stream()).collect(joining("\n"));
    }
}
