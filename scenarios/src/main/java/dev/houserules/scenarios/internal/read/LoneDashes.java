package dev.houserules.scenarios.internal.read;

import java.util.regex.Pattern;

/**
 * Lets a miss stand unquoted in a list, as in {@code [9, -]}. YAML 1.1 allows that and 1.2 does not, so the parser is
 * shown a stand-in of the same length.
 */
final class LoneDashes {
    /** Unicode reserves it for use inside programs. */
    private static final char STAND_IN = '\uFDD0';

    private static final Pattern LONE = Pattern.compile("-(?=[,\\]])(?<=[\\[,\\s]-)");

    private final boolean hidden;
    private final String text;

    LoneDashes(String yaml) {
        hidden = (yaml.contains("-,") || yaml.contains("-]")) && yaml.indexOf(STAND_IN) < 0;
        text = hidden ? LONE.matcher(yaml).replaceAll(String.valueOf(STAND_IN)) : yaml;
    }

    String forParser() {
        return text;
    }

    String asWritten(String scalar) {
        return hidden ? scalar.replace(STAND_IN, '-') : scalar;
    }
}
