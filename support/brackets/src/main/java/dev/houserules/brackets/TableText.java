package dev.houserules.brackets;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** {@link TableRules} as words, by themselves or at the end of a format's. People store them, so what is read never changes. */
final class TableText {
    private static final String NUMBER = "-?\\d{1,7}(?:\\.\\d{1,3})?";
    private static final String NO_TIEBREAK = "nothing";

    /** Each part may be left out, and starts with a comma. */
    static final String PARTS = "(?:, points (?<win>" + NUMBER + ")/(?<draw>" + NUMBER + ")/(?<loss>" + NUMBER + "))?"
            + "(?:, or (?<narrowWin>" + NUMBER + ")/" + NUMBER + "/(?<narrowLoss>" + NUMBER
            + ") within (?<by>\\d{1,10}))?"
            + "(?:, ties by (?<ties>[a-z1 ]+))?";

    private static final Pattern ALONE = Pattern.compile(PARTS);

    private TableText() {}

    /** Without {@code whole}, what is usual is left out. */
    static String of(TableRules rules, boolean whole) {
        String ties = rules.tiebreaks().stream().map(TableText::words).collect(joining(" then "));
        return ((whole || !rules.points.equals(MatchPoints.USUAL)) ? ", points " + rules.points : "")
                + (rules.narrowBy() > 0 ? ", or " + rules.narrowPoints + " within " + rules.narrowBy() : "")
                + ((whole || !rules.tiebreaks().equals(TableRules.USUAL.tiebreaks()))
                        ? ", ties by " + (ties.isEmpty() ? NO_TIEBREAK : ties)
                        : "");
    }

    static TableRules parse(String text) {
        Matcher words = ALONE.matcher(", " + text);
        if (!words.matches()) {
            throw new IllegalArgumentException(
                    "`" + text + "` is not the rules of a table, such as `points 3/1/0, ties by wins`");
        }
        return read(words);
    }

    /** From a match of {@link #PARTS}. */
    static TableRules read(Matcher words) {
        ToDoubleFunction<String> number = group -> Double.parseDouble(words.group(group));
        TableRules rules = TableRules.USUAL;
        if (words.group("win") != null) {
            rules = rules.withPoints(
                    number.applyAsDouble("win"), number.applyAsDouble("draw"), number.applyAsDouble("loss"));
        }
        if (words.group("by") != null) {
            rules = rules.withNarrow(
                    Integer.parseInt(words.group("by")),
                    number.applyAsDouble("narrowWin"),
                    number.applyAsDouble("narrowLoss"));
        }
        String ties = words.group("ties");
        return ties == null
                ? rules
                : rules.withTiebreaks(
                        ties.equals(NO_TIEBREAK)
                                ? List.of()
                                : Arrays.stream(ties.split(" then ", -1))
                                        .map(TableText::named)
                                        .collect(Collectors.toList()));
    }

    private static TieRule named(String text) {
        return TieRule.all().stream()
                .filter(rule -> words(rule).equals(text))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("`" + text + "` is not one of "
                        + TieRule.all().stream().map(TableText::words).collect(joining(", "))));
    }

    private static String words(TieRule rule) {
        return rule.name().replace('-', ' ');
    }
}
