package dev.houserules.scenarios.internal.yaml;

import java.util.regex.Pattern;

/**
 * The text that the parser is shown. Two things that it would refuse are swapped for others of the same length, so every
 * position stays true.
 */
final class ParserInput {
    /** Unicode reserves this character for use inside programs. */
    private static final char DASH_STAND_IN = '\uFDD0';

    /** A miss that stands unquoted in a list, as in {@code [9, -]}. YAML 1.1 allows that and 1.2 does not. */
    private static final Pattern LONE_DASH = Pattern.compile("-(?=[,\\]])(?<=[\\[,\\s]-)");

    /** A {@code ...} line followed by more than comments or a directive. The parser needs {@code ---} there. */
    private static final String END_BEFORE_DOCUMENT =
            "(?dm)^\\.\\.\\.(?=(?:[ \\t]++#.*+|[ \\t]*+)\\n(?:\\s++|#.*+)*+[^%])";

    private final boolean dashesHidden;
    private final String text;

    ParserInput(String yaml) {
        dashesHidden = (yaml.contains("-,") || yaml.contains("-]")) && yaml.indexOf(DASH_STAND_IN) < 0;
        String shown = dashesHidden ? LONE_DASH.matcher(yaml).replaceAll(String.valueOf(DASH_STAND_IN)) : yaml;
        text = shown.contains("\n...") ? shown.replaceAll(END_BEFORE_DOCUMENT, "---") : shown;
    }

    String text() {
        return text;
    }

    /** A scalar that the parser found, as the user wrote it. */
    String asWritten(String scalar) {
        return dashesHidden ? scalar.replace(DASH_STAND_IN, '-') : scalar;
    }
}
