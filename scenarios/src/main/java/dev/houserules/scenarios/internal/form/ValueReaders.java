package dev.houserules.scenarios.internal.form;

import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The kinds of value that keys take. */
public final class ValueReaders {
    /** Any text, such as a path or a formula. The node is kept, so that a later fault can point at it. */
    public static final ValueReader<Node.Scalar> TEXT = ValueReader.of(
            Schemas::text,
            (node, what, faults) -> node instanceof Node.Scalar text && !text.isNull()
                    ? Optional.of(text)
                    : wrong(node, what, "text", faults));

    /** As {@link #TEXT}, where a plain number means that number. */
    public static final ValueReader<Node.Scalar> TEXT_OR_NUMBER = ValueReader.of(Schemas::textOrNumber, TEXT::read);

    /** A name as typed: even {@code No}, {@code 007} or {@code Null}. */
    public static final ValueReader<Node.Scalar> NAME = ValueReader.of(
            Schemas::text,
            (node, what, faults) -> node instanceof Node.Scalar name
                            && !name.text().isBlank()
                            && (!name.isNull() || name.text().startsWith("N"))
                    ? Optional.of(name)
                    : wrong(node, what, "a name", faults));

    public static final ValueReader<Boolean> YES_OR_NO = ValueReader.of(
            () -> Schemas.of("enum", List.of(true, false, "yes", "no")),
            (node, what, faults) -> switch (Words.fold(textOf(node))) {
                case "true", "yes" -> Optional.of(true);
                case "false", "no" -> Optional.of(false);
                default -> wrong(node, what, "true or false", faults);
            });

    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d[\\d_]{0,40}([.,]\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,2})?");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile("[+-]?[1-9]\\d{0,2}(,\\d{3}|\\.000)");

    private ValueReaders() {}

    public static <T> Optional<T> wrong(Node node, String what, String wanted, Faults faults) {
        return faults.refuse(
                node, Fault.BAD_VALUE, node.calledAs(what) + " must be " + wanted + ", not " + node.shown());
    }

    /** A scalar's text without the space around it; empty for anything else. */
    public static String textOf(Node node) {
        return node instanceof Node.Scalar scalar ? scalar.text().strip() : "";
    }

    /** Reads a number with a decimal point or comma. */
    public static Optional<BigDecimal> decimal(String text) {
        return DECIMAL.matcher(text).matches()
                ? Optional.of(new BigDecimal(text.replace("_", "").replace(',', '.')))
                : Optional.empty();
    }

    /** Reads a number with or without a percent sign after it, leaving the sign to the caller. */
    public static Optional<BigDecimal> beforePercent(String text) {
        return decimal(text.endsWith("%") ? text.substring(0, text.length() - 1).strip() : text);
    }

    public static Optional<BigDecimal> number(Node node, String what, Faults faults) {
        String text = textOf(node);
        if (text.length() > 4 && THOUSANDS_OR_DECIMALS.matcher(text).matches()) {
            return faults.refuse(
                    node,
                    Fault.BAD_VALUE,
                    node.shown() + " is ambiguous: write thousands with no separator, and decimals only where needed");
        }
        Optional<BigDecimal> number = decimal(text);
        return number.isPresent() ? number : wrong(node, what, "a number", faults);
    }

    public static ValueReader<Integer> whole(int min, int max) {
        return wholeLong(min, max).map(Long::intValue);
    }

    public static ValueReader<Long> wholeLong(long min, long max) {
        return ValueReader.of(
                () -> min == Long.MIN_VALUE
                        ? Schemas.type("integer")
                        : Schemas.of("type", "integer", "minimum", min, "maximum", max),
                (node, what, faults) -> {
                    BigDecimal number = number(node, what, faults).orElse(null);
                    if (number == null) {
                        return Optional.empty();
                    }
                    if (number.scale() > 0 && number.stripTrailingZeros().scale() > 0) {
                        return wrong(node, what, "a whole number", faults);
                    }
                    if (number.compareTo(BigDecimal.valueOf(max)) > 0) {
                        return faults.refuse(
                                node,
                                Fault.LIMIT,
                                node.calledAs(what) + " is " + textOf(node) + ", past the limit of "
                                        + Words.grouped(max));
                    }
                    return number.compareTo(BigDecimal.valueOf(min)) < 0
                            ? wrong(node, what, "at least " + Words.grouped(min), faults)
                            : Optional.of(number.longValue());
                });
    }

    public static <E extends Enum<E>> ValueReader<E> keyword(Class<E> constants) {
        return keyword(List.of(constants.getEnumConstants()), Words::code);
    }

    /** One of a few words, in any spelling. */
    public static <T> ValueReader<T> keyword(List<T> choices, Function<T, String> spelling) {
        return ValueReader.of(
                () -> Schemas.of("enum", choices.stream().map(spelling).toList()), (node, what, faults) -> {
                    String typed = Words.fold(textOf(node));
                    for (T choice : choices) {
                        if (Words.fold(spelling.apply(choice)).equals(typed)) {
                            return Optional.of(choice);
                        }
                    }
                    return faults.refuse(
                            node,
                            Fault.BAD_VALUE,
                            node.calledAs(what) + " cannot be " + node.shown()
                                    + Words.hint(
                                            typed,
                                            choices.stream().map(spelling).toList()));
                });
    }

    /** A list. Items with faults are left out, so that the rest can still be checked. If all have faults, it has no value. */
    public static <T> ValueReader<List<T>> list(ValueReader<T> item) {
        return new ValueReader<>() {
            @Override
            public Map<String, Object> schema() {
                return Schemas.array(item.schema());
            }

            @Override
            public boolean declares(String key) {
                return item.declares(key);
            }

            @Override
            public Optional<List<T>> read(Node node, String what, Faults faults) {
                if (!(node instanceof Node.Sequence list)) {
                    return wrong(
                            node,
                            what,
                            node instanceof Node.Mapping ? "a list, with - before each entry" : "a list, as in [a, b]",
                            faults);
                }
                List<T> values = new ArrayList<>(list.items().size());
                for (Node each : list.items()) {
                    item.read(each, what, faults).ifPresent(values::add);
                }
                return values.isEmpty() && !list.items().isEmpty() ? Optional.empty() : Optional.of(values);
            }
        };
    }

    /** A list, or one item without brackets. */
    public static <T> ValueReader<List<T>> oneOrList(ValueReader<T> item) {
        ValueReader<List<T>> list = list(item);
        return ValueReader.of(
                () -> Schemas.anyOf(item.schema(), list.schema()),
                (node, what, faults) -> node instanceof Node.Sequence
                        ? list.read(node, what, faults)
                        : item.read(node, what, faults).map(List::of));
    }

    /** An entry of a map whose keys the user chooses. */
    public record Named<T>(Node.Scalar name, T value) {}

    /** A map from keywords of the user's own. */
    public static <T> ValueReader<List<Named<T>>> byName(ValueReader<T> value) {
        return byName(value, "a map of names");
    }

    /** The same, with the words for what is wanted when something else is written. */
    public static <T> ValueReader<List<Named<T>>> byName(ValueReader<T> value, String wanted) {
        return ValueReader.of(() -> Schemas.byName(value.schema()), (node, what, faults) -> {
            if (!(node instanceof Node.Mapping map)) {
                return wrong(node, what, wanted, faults);
            }
            List<Named<T>> values = new ArrayList<>();
            Set<String> seen = new HashSet<>();
            for (Node.Entry entry : map.entries()) {
                if (!Words.isExtension(entry.key().text())
                        && isFirst(entry, seen.add(Words.fold(entry.key().text())), faults)) {
                    NAME.read(entry.key(), what, faults)
                            .ifPresent(name -> value.read(entry.value(), name.text(), faults)
                                    .ifPresent(read -> values.add(new Named<>(name, read))));
                }
            }
            return Optional.of(values);
        });
    }

    /** Whether an entry counts. One whose key was seen is a duplicate, unless it came from a merge. */
    public static boolean isFirst(Node.Entry entry, boolean unseen, Faults faults) {
        if (!unseen && !entry.merged()) {
            faults.add(entry.key(), Fault.DUPLICATE, entry.key().shown() + " is written twice");
        }
        return unseen;
    }

    /** Either a word that names a preset, such as {@code average}, or a map that gives each setting. */
    public static <T> ValueReader<T> wordOrMap(ValueReader<T> word, ValueReader<T> map) {
        return ValueReader.of(
                () -> Schemas.anyOf(word.schema(), map.schema()),
                (node, what, faults) -> (node instanceof Node.Mapping ? map : word).read(node, what, faults));
    }
}
