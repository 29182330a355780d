package dev.houserules.scenarios.internal.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** How keys, keywords and names are matched, suggested and shown. */
public final class Words {
    private static final int MOST_LISTED = 16;

    private static final CharMatcher SEPARATORS = CharMatcher.anyOf("-_ ");

    private Words() {}

    /** The form in which all spellings of a key or keyword are equal. */
    public static String fold(String word) {
        return SEPARATORS
                .removeFrom(composed(word).toLowerCase(Locale.ROOT))
                .replace("defence", "defense")
                .replace("armour", "armor");
    }

    /** The form in which two typings of a person's name are equal. */
    public static String composed(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) > '~') {
                return Normalizer.normalize(name, Normalizer.Form.NFC);
            }
        }
        return name;
    }

    /** An enum constant as files spell it. */
    public static String code(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether a key starts with {@code x-}. Such keys are ignored, so they can hold anchors. */
    public static boolean isExtension(String key) {
        return key.regionMatches(true, 0, "x-", 0, 2);
    }

    /** Such as "an entrant". */
    public static String withArticle(String noun) {
        return (noun.matches("(?i)[aeiou].*") ? "an " : "a ") + noun;
    }

    public static String quote(String text) {
        return "`" + shortened(text, 60) + "`";
    }

    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** A number with commas between its thousands, whatever the locale. */
    public static String grouped(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** The text without the control characters that a terminal would act on. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean reorders = (c >= '\u2028' && c <= '\u202E') || (c >= '\u2066' && c <= '\u2069');
            safe.append(c == '\t' || c == '\n' ? ' ' : Character.isISOControl(c) || reorders ? '\uFFFD' : c);
        }
        return safe.toString();
    }

    /** The end of a message about an unknown word: the likely correction, or else the known words. */
    public static String hint(String typed, Collection<String> known) {
        if (typed.indexOf(':') > 0 && known.contains(typed.substring(0, typed.indexOf(':')))) {
            return "; put a space after the colon";
        }
        Optional<String> close = closest(typed, known);
        if (close.isPresent()) {
            return "; did you mean " + quote(close.get()) + "?";
        }
        return known.isEmpty()
                ? "; there are none"
                : "; use one of " + known.stream().limit(MOST_LISTED).collect(joining(", "))
                        + (known.size() > MOST_LISTED ? ", …" : "");
    }

    public static Optional<String> closest(String typed, Collection<String> known) {
        String folded = fold(typed);
        int least = Math.min(3, (folded.length() + 1) / 3) + 1;
        String best = null;
        for (String candidate : known) {
            int distance = distance(folded, fold(candidate));
            if (distance < least) {
                least = distance;
                best = candidate;
            }
        }
        return Optional.ofNullable(best);
    }

    /** The edits, swaps of neighbours included, that turn one word into the other; large when they are far apart. */
    public static int distance(String a, String b) {
        if (Math.abs(a.length() - b.length()) > 3 || a.length() > 64) {
            return Integer.MAX_VALUE;
        }
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                edits[i][j] = Math.min(
                        edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1),
                        Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
