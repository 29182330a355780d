package dev.houserules.scenarios.internal.check;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number, matched exactly or by a range. */
record ExpectedNumber(
        Node at, @Nullable BigDecimal least, @Nullable BigDecimal most) implements NumberExpectation {
    private static final ValueReader<BigDecimal> ANY =
            ValueReader.of(() -> Schemas.type("number"), ValueReaders::number);
    private static final ValueReader<BigDecimal> WHOLE =
            ValueReaders.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE).map(BigDecimal::valueOf);
    private static final Range.Reader<BigDecimal> RANGES = new Range.Reader<>(ANY, Comparator.naturalOrder());

    static Optional<Expectation> read(Node node, String what, boolean whole, Faults faults) {
        return node instanceof Node.Mapping
                ? RANGES.read(node, what, faults)
                        .map(range -> new ExpectedNumber(
                                node, range.min().orElse(null), range.max().orElse(null)))
                : (whole ? WHOLE : ANY).read(node, what, faults).map(value -> new ExpectedNumber(node, value, value));
    }

    static Map<String, Object> schema() {
        return RANGES.schema();
    }

    @Override
    public boolean matches(Number actual) {
        BigDecimal value =
                Estimate.plain(actual) instanceof BigDecimal decimal ? decimal : BigDecimal.valueOf(actual.longValue());
        return (least == null || value.compareTo(least) >= 0) && (most == null || value.compareTo(most) <= 0);
    }

    @Override
    public double min() {
        return least == null ? Double.NEGATIVE_INFINITY : least.doubleValue();
    }

    @Override
    public double max() {
        return most == null ? Double.POSITIVE_INFINITY : most.doubleValue();
    }

    @Override
    public String shown() {
        return isRange()
                ? new Range<>(Optional.ofNullable(least), Optional.ofNullable(most)).toString()
                : requireNonNull(least).toPlainString();
    }
}
