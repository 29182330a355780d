package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.houserules.chance.PastLimitException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names that a formula may use. Case, {@code -}, {@code _} and spaces do not matter in a constant's. */
final class FormulaNames {
    /** Words joined by {@code -} or spaces. They may be one name, or several with a minus between them. */
    static final Pattern WORDS = Pattern.compile("\\p{L}[\\p{L}\\d_]*+(?:(?:-| +)[\\p{L}\\d_]++)*+");

    private static final Set<String> FUNCTIONS = Set.of("min", "max", "floor");
    private static final CharMatcher SEPARATOR = CharMatcher.anyOf("-_ ");
    private static final int MAX_DIGITS = 1000;

    record Constant(String name, BigDecimal value) {}

    private final Map<String, Constant> constants = new HashMap<>();

    FormulaNames(Map<String, ? extends Number> values) {
        values.forEach(this::add);
    }

    private void add(String name, Number number) {
        checkArgument(
                WORDS.matcher(name).matches(),
                "a constant's name starts with a letter, and goes on with letters, digits, - and _; `%s` does not",
                name);
        checkArgument(
                !isBuiltIn(fold(name)),
                "a constant cannot be called `%s`: level, min, max and floor already mean something in a formula",
                name);
        checkArgument(
                constants.put(fold(name), new Constant(name, exactly(name, number))) == null,
                "there are two constants called `%s`",
                name);
    }

    private static BigDecimal exactly(String name, Number number) {
        BigDecimal value;
        try {
            value = new BigDecimal(number.toString());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("`" + name + "` must be a number, not " + number, e);
        }
        if (value.precision() + Math.abs((long) value.scale()) > MAX_DIGITS) {
            throw new PastLimitException("`" + name + "` is past the limit of 1,000 digits");
        }
        BigDecimal shortest = value.stripTrailingZeros();
        return shortest.setScale(Math.max(0, shortest.scale()), RoundingMode.UNNECESSARY);
    }

    boolean hasConstants() {
        return !constants.isEmpty();
    }

    Optional<Constant> constant(String typed) {
        return Optional.ofNullable(constants.get(fold(typed)));
    }

    /** The longest name that some {@link #WORDS} start with; empty if there is none. */
    Optional<String> longestAtStartOf(String words) {
        for (int end = words.length(); end > 0; end--) {
            if (end == words.length() || words.charAt(end) == '-' || words.charAt(end) == ' ') {
                String name = words.substring(0, end);
                // No minus follows a function, so `floor-mz` is an unknown name.
                boolean joinedFunction = FUNCTIONS.contains(lower(name)) && words.startsWith("-", end);
                if ((isBuiltIn(lower(name)) && !joinedFunction) || isConstant(name)) {
                    return Optional.of(name);
                }
            }
        }
        return Optional.empty();
    }

    /** Loose spelling never swallows a real minus: beside `base` and `base1`, `base-1` subtracts. */
    private boolean isConstant(String typed) {
        return constant(typed)
                .filter(constant -> hyphenated(constant.name()).equals(hyphenated(typed)) || !isSubtraction(typed))
                .isPresent();
    }

    private boolean isSubtraction(String typed) {
        return IntStream.range(0, typed.length())
                .anyMatch(at ->
                        typed.charAt(at) == '-' && isValue(typed.substring(0, at)) && isValue(typed.substring(at + 1)));
    }

    private boolean isValue(String typed) {
        return isBuiltIn(lower(typed))
                || constant(typed).isPresent()
                || CharMatcher.inRange('0', '9').matchesAllOf(typed);
    }

    private static boolean isBuiltIn(String word) {
        return word.equals("level") || FUNCTIONS.contains(word);
    }

    private static String fold(String name) {
        return SEPARATOR.removeFrom(lower(name));
    }

    private static String hyphenated(String name) {
        return SEPARATOR.collapseFrom(lower(name), '-');
    }

    private static String lower(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
