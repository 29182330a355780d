package dev.houserules.scenarios.internal.text;

import java.util.regex.Pattern;

/** How many columns a terminal gives a character. */
public final class CharacterWidth {
    /** Accents, invisible marks, the later parts of a Hangul syllable, and skin tones. */
    private static final Pattern JOINS_THE_LAST =
            Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}\\u1160-\\u11FF\\x{1F3FB}-\\x{1F3FF}]");

    private static final String EAST_ASIAN =
            "\\u1100-\\u115F\\u2329\\u232A\\u2E80-\\u303E\\u3041-\\uA4CF\\uA960-\\uA97F\\uAC00-\\uD7A3"
                    + "\\uF900-\\uFAFF\\uFE10-\\uFE19\\uFE30-\\uFE6F\\uFF01-\\uFF60\\uFFE0-\\uFFE6"
                    + "\\x{16FE0}-\\x{1B2FF}\\x{20000}-\\x{3FFFD}";
    private static final String EMOJI = "⌚⌛⏩-⏬⏰⏳◽◾☔☕♈-♓♿⚓⚡⚪⚫⚽⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓-❕❗➕-➗➰➿⬛⬜⭐⭕"
            + "\\x{1F004}\\x{1F0CF}\\x{1F18E}\\x{1F191}-\\x{1F19A}\\x{1F200}-\\x{1F64F}\\x{1F680}-\\x{1F6FF}"
            + "\\x{1F7E0}-\\x{1F7F0}\\x{1F90C}-\\x{1F9FF}\\x{1FA70}-\\x{1FAFF}";
    private static final Pattern WIDE = Pattern.compile("[" + EAST_ASIAN + EMOJI + "]");

    private CharacterWidth() {}

    public static int of(int codePoint) {
        String character = Character.toString(codePoint);
        return JOINS_THE_LAST.matcher(character).matches()
                ? 0
                : WIDE.matcher(character).matches() ? 2 : 1;
    }
}
