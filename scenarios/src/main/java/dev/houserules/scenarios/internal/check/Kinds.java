package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/** The kinds of fact. */
public final class Kinds {
    public static final Kind<Number> WHOLE = new NumberKind(true);
    public static final Kind<Number> DECIMAL = new NumberKind(false);
    public static final Kind<Double> CHANCE = new ChanceKind();
    public static final Kind<Boolean> YES_OR_NO = exactly(ValueReaders.YES_OR_NO, value -> value);

    private Kinds() {}

    /** A {@link #DECIMAL} fact's value: rounded, so that a file can write it out. */
    public static BigDecimal rounded(double value, int places) {
        BigDecimal rounded =
                new BigDecimal(value).setScale(places, RoundingMode.HALF_UP).stripTrailingZeros();
        return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
    }

    /** A fact that matches a value read as a key's would be. */
    public static <V> Kind<V> exactly(ValueReader<V> type, Function<V, Object> plain) {
        return matching(type, Object::equals, plain);
    }

    /** A fact that has its own idea of what matches. */
    public static <E, V> Kind<V> matching(ValueReader<E> type, BiPredicate<E, V> matches, Function<V, Object> plain) {
        return new Kind<>() {
            @Override
            protected Optional<Expectation<V>> read(Node node, String what, Scope scope) {
                return type.read(node, what, scope.faults())
                        .map(expected -> (actual, subject, checks) -> checks.compare(
                                matches.test(expected, actual),
                                node,
                                subject,
                                () -> shown(actual),
                                () -> ValueReaders.textOf(node)));
            }

            @Override
            public Object plain(V value) {
                return plain.apply(value);
            }

            @Override
            protected Map<String, Object> schema() {
                return type.schema();
            }
        };
    }

    public static Kind<String> keyword(List<String> words) {
        return exactly(ValueReaders.keyword(words, word -> word), word -> word);
    }

    /** One of the names that the scope has for a domain. */
    public static Kind<String> name(String domain) {
        return new Kind<>() {
            @Override
            protected Optional<Expectation<String>> read(Node node, String what, Scope scope) {
                return ValueReaders.NAME
                        .read(node, what, scope.faults())
                        .flatMap(name -> scope.names(domain).resolve(name, scope.faults()))
                        .map(expected -> (actual, subject, checks) ->
                                checks.compare(actual.equals(expected), node, subject, () -> actual, () -> expected));
            }

            @Override
            boolean meansNull(Node node, Scope scope) {
                return node.isNull()
                        && scope.names(domain).find(ValueReaders.textOf(node)).isEmpty();
            }

            @Override
            public Object plain(String name) {
                return name;
            }

            @Override
            protected Map<String, Object> schema() {
                return Schemas.text();
            }
        };
    }

    public static <V> Kind<List<V>> list(Kind<V> item) {
        return new ListKind<>(item);
    }

    public static <V> Kind<ByName<V>> byName(String domain, Kind<V> value) {
        return new ByNameKind<>(domain, value);
    }
}
