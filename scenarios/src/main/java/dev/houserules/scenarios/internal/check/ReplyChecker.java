package dev.houserules.scenarios.internal.check;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds each expected fact in another program's reply, reads it by the fact's declared type, and has the {@link Checker} compare
 * it. Our own facts, which are known to pass, give the types and the labels. No {@code *} is met, since only odds can have one.
 */
public final class ReplyChecker {
    /** Stands for a key that the reply lacks, which is not the same as null. */
    private static final Object MISSING = new Object();

    private static final FactType<String> DESCRIBED = FactTypes.keyword(List.of());
    private static final int SHOWN_LENGTH = 200;

    /** Past the range of a double. A number with a huge exponent would take gigabytes to write out. */
    private static final int MAX_SCALE = 400;

    private final List<Fault> problems = new ArrayList<>();

    private ReplyChecker() {}

    /** Each of the expects must have an expectation. */
    public static List<Fault> check(List<Expect> expects, Fact<?> ours, Map<String, ?> reply) {
        ReplyChecker checker = new ReplyChecker();
        Map<String, Fact<?>> parts = new HashMap<>(Map.of("", ours));
        for (Expect expect : expects) {
            Fact<?> thing =
                    parts.computeIfAbsent(expect.part(), name -> ours.part(name).orElseThrow());
            Object given = expect.part().isEmpty() ? reply : under(reply, expect.part());
            if (expect.key().isPresent()) {
                thing = thing.part(expect.key().get()).orElseThrow();
                given = under(given, expect.key().get());
            }
            checker.compareParts(
                    (Expectation.Parts) requireNonNull(expect.expectation()), Subject.of(expect, thing), given);
        }
        return checker.problems;
    }

    private static @Nullable Object under(@Nullable Object given, Object key) {
        if (key instanceof Integer index) {
            return given instanceof List<?> list && index < list.size() ? list.get(index) : MISSING;
        }
        return given instanceof Map<?, ?> map && map.containsKey(key) ? map.get(key) : MISSING;
    }

    private void compareParts(Expectation.Parts expected, Subject ours, @Nullable Object given) {
        for (Expectation.Part part : expected.parts()) {
            Object value = under(given, part.key());
            // Our own report leaves some facts out when they have no value, so a reply may too.
            boolean isRightlyLeftOut = MISSING.equals(value)
                    && part.expectation() instanceof Expectation.NoValue
                    && given instanceof Map
                    && ours.fact().plain() instanceof Map<?, ?> reported
                    && !reported.containsKey(part.key());
            if (!isRightlyLeftOut) {
                compare(part.expectation(), ours.part(part.key()), value);
            }
        }
    }

    private void compare(Expectation expected, Subject ours, @Nullable Object given) {
        FactType<?> type = ours.fact().type();
        if (given == null) {
            problems.addAll(Checker.problems(expected, ours.with(new Fact<>(type, null))));
        } else if (MISSING.equals(given)) {
            fail(expected, ours, "missing");
        } else if (expected instanceof Expectation.Parts parts && given instanceof Map) {
            compareParts(parts, ours, given);
        } else if (expected instanceof Expectation.Items list
                && given instanceof List<?> items
                && items.size() == list.items().size()) {
            // A message about an item may show the list around it, which must be the reply's.
            Subject theirs = ours.with(new Fact<>(DESCRIBED, shown(items)));
            for (int i = 0; i < items.size(); i++) {
                Subject item =
                        new Subject(ours.expect(), theirs, i, ours.part(i).fact(), false);
                compare(list.items().get(i), item, items.get(i));
            }
        } else if (expected instanceof NumberExpectation && given instanceof Number number) {
            number(type, number)
                    .ifPresentOrElse(
                            fact -> problems.addAll(Checker.problems(expected, ours.with(fact))),
                            () -> fail(expected, ours, shown(given)));
        } else if (!(expected instanceof Expectation.Equal && isSame(ours.fact(), given))) {
            fail(expected, ours, shownBeside(ours.fact().plain(), given));
        }
    }

    private void fail(Expectation expected, Subject ours, String actual) {
        problems.add(new Comparison(ours.with(new Fact<>(DESCRIBED, actual)), expected, false).asFault());
    }

    /** Empty if no fact of this type could be that number. Decimals are cut to the digits that our own have. */
    private static Optional<Fact<?>> number(FactType<?> type, Number given) {
        BigDecimal value;
        try {
            value = new BigDecimal(given.toString());
        } catch (NumberFormatException notFinite) {
            return Optional.empty();
        }
        if (Math.abs((long) value.scale()) > MAX_SCALE) {
            return Optional.empty();
        }
        if (type.equals(FactTypes.WHOLE)) {
            BigDecimal whole = FactTypes.trimmed(value);
            return whole.scale() == 0 ? Optional.of(new Fact<>(FactTypes.WHOLE, whole)) : Optional.empty();
        }
        if (type.equals(FactTypes.CHANCE)) {
            double chance = value.doubleValue();
            return chance >= 0 && chance <= 1 ? Optional.of(new Fact<>(FactTypes.CHANCE, chance)) : Optional.empty();
        }
        return Optional.of(new Fact<>(FactTypes.DECIMAL, FactTypes.decimal(value)));
    }

    /** Whether it is our word or name, in any way that an {@code expect} could write it. */
    private static <V> boolean isSame(Fact<V> ours, Object given) {
        V value = requireNonNull(ours.value());
        if (ours.type() instanceof FactType.Word<?, V> word) {
            boolean isFixedDice = word.equals(FactTypes.DICE)
                    && given instanceof Number number
                    && number(FactTypes.WHOLE, number).isPresent();
            return (isFixedDice || kind(given).equals(kind(word.plain(value)))) && matches(word, value, given);
        }
        return given instanceof String name && Words.composed(name).equals(Words.composed(value.toString()));
    }

    private static <E, V> boolean matches(FactType.Word<E, V> word, V ours, Object given) {
        return word.reader()
                .read(Node.of(given.toString()), "reply", new Faults())
                .filter(read -> word.matches().test(read, ours))
                .isPresent();
    }

    /** Names both types if they differ, since "16" and 16 would otherwise look alike. */
    private static String shownBeside(@Nullable Object ours, Object given) {
        if (ours == null) {
            return "null".equals(given) ? "\"null\" (text)" : shown(given);
        }
        if (kind(ours).equals(kind(given))) {
            return shown(given);
        }
        String value = Words.shortened(shown(given), SHOWN_LENGTH / 2);
        return (given instanceof String ? '"' + value + '"' : value) + " (" + kind(given) + ", not " + kind(ours) + ")";
    }

    private static String kind(Object value) {
        if (value instanceof Map) {
            return "a map";
        }
        if (value instanceof List) {
            return "a list";
        }
        if (value instanceof Number) {
            return "a number";
        }
        if (value instanceof Boolean) {
            return "true or false";
        }
        return value instanceof String
                ? "text"
                : Words.withArticle(value.getClass().getTypeName());
    }

    private static String shown(Object given) {
        StringBuilder text = new StringBuilder();
        show(given, text);
        return text.toString();
    }

    /** Stops once there is enough for a message, however large or deep the value is. */
    private static void show(@Nullable Object value, StringBuilder text) {
        if (value instanceof Map.Entry<?, ?> entry) {
            show(entry.getValue(), text.append(entry.getKey()).append(": "));
        } else if (value instanceof Map<?, ?> map) {
            showAll(map.entrySet(), text.append('{')).append('}');
        } else if (value instanceof List<?> list) {
            showAll(list, text.append('[')).append(']');
        } else {
            text.append(value);
        }
    }

    private static StringBuilder showAll(Iterable<?> values, StringBuilder text) {
        String separator = "";
        for (Object value : values) {
            if (text.length() > 2 * SHOWN_LENGTH) {
                break;
            }
            show(value, text.append(separator));
            separator = ", ";
        }
        return text;
    }
}
