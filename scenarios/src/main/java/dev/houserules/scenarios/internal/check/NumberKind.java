package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Node;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A number, matched exactly or by a range. Values are integers or BigDecimals, which print the same on any JDK. */
final class NumberKind extends Kind<Number> {
    private static final ValueReader<BigDecimal> ANY =
            ValueReader.of(() -> Schemas.type("number"), ValueReaders::number);
    private static final Range.Reader<BigDecimal> RANGES = new Range.Reader<>(ANY, Comparator.naturalOrder());

    private final ValueReader<BigDecimal> exact;

    NumberKind(boolean whole) {
        exact = whole ? ValueReaders.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE).map(BigDecimal::valueOf) : ANY;
    }

    @Override
    protected Optional<Expectation<Number>> read(Node node, String what, Scope scope) {
        if (node instanceof Node.Mapping) {
            return RANGES.read(node, what, scope.faults())
                    .map(range -> (actual, subject, checks) -> checks.compare(
                            range.min().map(min -> compare(actual, min) >= 0).orElse(true)
                                    && range.max()
                                            .map(max -> compare(actual, max) <= 0)
                                            .orElse(true),
                            node,
                            subject,
                            actual::toString,
                            range::toString));
        }
        return exact.read(node, what, scope.faults())
                .map(expected -> (actual, subject, checks) -> checks.compare(
                        compare(actual, expected) == 0, node, subject, actual::toString, expected::toPlainString));
    }

    private static int compare(Number actual, BigDecimal expected) {
        return (actual instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(actual.longValue()))
                .compareTo(expected);
    }

    @Override
    public Object plain(Number value) {
        return value instanceof Integer whole ? Long.valueOf(whole) : value;
    }

    @Override
    protected Map<String, Object> schema() {
        return RANGES.schema();
    }
}
