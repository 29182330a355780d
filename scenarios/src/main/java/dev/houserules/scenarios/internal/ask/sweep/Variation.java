package dev.houserules.scenarios.internal.ask.sweep;

import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.MovableNumber;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.Document;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A path and the values to try there: a range such as {@code 100..200:25}, or a list such as {@code 2d6,3d4}. Immutable. */
public final class Variation {
    /** The most values of one variation, and the most cells of a grid. */
    public static final int MOST_VALUES = 1000;

    private static final String NUMBER = "\\s*([+-]?(?:\\d[\\d_]{0,18}(?:\\.\\d{1,12})?|\\.\\d{1,12}))\\s*+(%?)\\s*+";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");
    private static final Pattern LIKE_A_RANGE = Pattern.compile("\\s*([+-]?\\d(?>.*?\\.\\.).*|\\.\\.\\s*[+-]?\\d.*)");

    /**
     * One value to try.
     *
     * @param position where it belongs on an axis; empty if it is not a number
     */
    record Value(String yaml, OptionalDouble position) {
        /** As JSON has it. */
        Object plain() {
            try {
                return typed(Document.parseValue("value", yaml));
            } catch (FaultException notYaml) {
                return yaml;
            }
        }

        private static Object typed(Node node) {
            if (node instanceof Node.Sequence list) {
                return list.items().stream().map(Value::typed).toList();
            }
            if (node instanceof Node.Mapping map) {
                Map<String, Object> entries = new LinkedHashMap<>();
                map.entries().forEach(entry -> entries.putIfAbsent(entry.key().text(), typed(entry.value())));
                return entries;
            }
            String text = ValueReaders.textOf(node);
            if (!node.startsWith(text)) {
                return text; // It was in quotes.
            }
            return text.matches("-?(0|[1-9]\\d{0,17})")
                    ? (Object) Long.valueOf(text)
                    : text.matches("-?\\d+\\.\\d+")
                            ? new BigDecimal(text)
                            : text.equals("true") || text.equals("false") ? Boolean.valueOf(text) : text;
        }
    }

    private enum Kind {
        LIST,
        NUMBERS,
        PERCENTAGES
    }

    private final String path;
    private final Kind kind;
    private final List<String> items;

    private Variation(String path, Kind kind, List<String> items) {
        this.path = path.strip();
        this.kind = kind;
        this.items = items;
    }

    /** Throws {@link IllegalArgumentException} if the text is neither a range nor a list, or has too many values. */
    public static Variation parse(String path, String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            boolean isPercent = !(range.group(2) + range.group(4)).isEmpty();
            return new Variation(path, isPercent ? Kind.PERCENTAGES : Kind.NUMBERS, steps(range));
        }
        List<String> items = split(text);
        if (items.contains("")
                || (items.size() == 1 && LIKE_A_RANGE.matcher(text).matches())) {
            throw new IllegalArgumentException("the values of " + Words.quote(path)
                    + " must be a range such as 1..6 or 100..200:25, or a list such as 2d6,3d4, not "
                    + (text.isBlank() ? "nothing" : Words.quote(text)));
        }
        checkCount(BigDecimal.valueOf(items.size()), Words.quote(text));
        return new Variation(path, Kind.LIST, items);
    }

    /** Without a step, a range counts in the last decimal place that its ends have. */
    private static List<String> steps(Matcher range) {
        String quoted = Words.quote(range.group().strip());
        BigDecimal first = ValueReaders.decimal(range.group(1)).orElseThrow();
        BigDecimal last = ValueReaders.decimal(range.group(3)).orElseThrow();
        BigDecimal given = range.group(5) == null
                ? BigDecimal.ONE.movePointLeft(Math.max(first.scale(), last.scale()))
                : ValueReaders.decimal(range.group(5)).orElseThrow();
        boolean descends = last.compareTo(first) < 0;
        if (given.signum() == 0 || (given.signum() < 0 && !descends)) {
            throw new IllegalArgumentException("the step of " + quoted + " must be more than 0");
        }
        if ("%".equals(range.group(6)) && (range.group(2) + range.group(4)).isEmpty()) {
            throw new IllegalArgumentException("the step of " + quoted + " is a percentage, but its ends are not");
        }
        BigDecimal step = descends ? given.abs().negate() : given;
        BigDecimal count =
                last.subtract(first).divide(step, 0, RoundingMode.DOWN).add(BigDecimal.ONE);
        checkCount(count, quoted);
        return Stream.iterate(first, step::add)
                .limit(count.longValue())
                .map(value -> value.stripTrailingZeros().toPlainString())
                .toList();
    }

    private static void checkCount(BigDecimal count, String quoted) {
        if (count.compareTo(BigDecimal.valueOf(MOST_VALUES)) > 0) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "%s has %,.0f values, past the limit of %,d; take larger steps",
                    quoted,
                    count,
                    MOST_VALUES));
        }
    }

    /** Splits at the commas that are outside brackets and quotes. */
    private static List<String> split(String text) {
        List<String> items = new ArrayList<>();
        int start = 0;
        int depth = 0;
        char quote = 0;
        char before = ',';
        boolean escaped = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (quote != 0) {
                quote = c == quote && !escaped ? 0 : quote;
                escaped = !escaped && quote == '"' && c == '\\';
            } else if ((c == '"' || c == '\'') && (",[{:".indexOf(before) >= 0 || before == c)) {
                quote = c;
            } else if (c == '[' || c == '{') {
                depth++;
            } else if (c == ']' || c == '}') {
                depth--;
            } else if (c == ',' && depth == 0) {
                items.add(text.substring(start, i).strip());
                start = i + 1;
            }
            before = c == ' ' ? before : c;
        }
        items.add(text.substring(start).strip());
        return List.copyOf(items);
    }

    public String path() {
        return path;
    }

    public int size() {
        return items.size();
    }

    /** The values as this scenario would write them. A range moves the constant of dice, and a chance in points. */
    List<Value> valuesIn(LoadedScenario scenario) {
        Optional<MovableNumber> number = kind == Kind.NUMBERS ? numberIn(scenario) : Optional.empty();
        if (number.isEmpty()) {
            return items.stream()
                    .map(item -> new Value(
                            kind == Kind.PERCENTAGES ? item + "%" : item,
                            ValueReaders.beforePercent(item).stream()
                                    .mapToDouble(BigDecimal::doubleValue)
                                    .findFirst()))
                    .toList();
        }
        List<BigDecimal> values = items.stream().map(BigDecimal::new).toList();
        // 0.7..0.9 is 70% to 90%, as it would be in a file.
        boolean areFractions = number.get().isPercent()
                && values.stream().allMatch(value -> value.abs().compareTo(BigDecimal.ONE) <= 0)
                && values.stream().anyMatch(value -> value.scale() > 0);
        return values.stream()
                .map(value -> areFractions ? value.movePointRight(2) : value)
                .map(value -> new Value(
                        MovableNumber.text(number.get().written(value)), OptionalDouble.of(value.doubleValue())))
                .toList();
    }

    /** Where there is no number to move, the values are set as they stand. That also reports a wrong path. */
    private Optional<MovableNumber> numberIn(LoadedScenario scenario) {
        try {
            return scenario.document()
                    .filter(document -> scenario.game().isPresent())
                    .map(document -> MovableNumber.at(scenario, path, document.root()));
        } catch (FaultException noNumber) {
            return Optional.empty();
        }
    }
}
