package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.play.Chances;
import dev.houserules.scenarios.internal.read.Node;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A chance, matched to the digits written or by a range. */
final class ChanceKind extends Kind<Double> {
    private record Written(String text, BigDecimal value) {
        boolean isPercent() {
            return text.endsWith("%");
        }

        /** A bare 0 or 1, which claims the impossible or the certain. */
        boolean isAbsolute() {
            return !text.contains(".")
                    && !text.contains(",")
                    && (value.signum() == 0 || value.compareTo(BigDecimal.ONE) == 0);
        }

        int scale() {
            return Math.max(2, value.scale());
        }

        @Override
        public String toString() {
            return text;
        }
    }

    private static final ValueReader<Written> WRITTEN = ValueReader.of(
            () -> Schemas.anyOf(
                    Schemas.of("type", "number", "minimum", 0, "maximum", 1),
                    Schemas.of("type", "string", "pattern", "^[0-9.]+ ?%$")),
            (node, what, faults) -> {
                String text = ValueReaders.textOf(node);
                Optional<BigDecimal> value = ValueReaders.beforePercent(text)
                        .map(number -> text.endsWith("%") ? number.movePointLeft(2) : number)
                        .filter(chance -> chance.signum() >= 0 && chance.compareTo(BigDecimal.ONE) <= 0);
                return value.isPresent()
                        ? Optional.of(new Written(text, value.get()))
                        : ValueReaders.wrong(node, what, "a chance from 0 to 1, or from 0% to 100%", faults);
            });
    private static final Range.Reader<Written> RANGES =
            new Range.Reader<>(WRITTEN, Comparator.comparing(Written::value));

    @Override
    protected Optional<Expectation<Double>> read(Node node, String what, Scope scope) {
        if (node instanceof Node.Mapping) {
            return RANGES.read(node, what, scope.faults()).map(range -> within(range, node));
        }
        return WRITTEN.read(node, what, scope.faults())
                .map(expected -> (actual, subject, checks) -> checks.compare(
                        (expected.isAbsolute() ? Chances.denoised(actual) : Chances.rounded(actual, expected.scale()))
                                        .compareTo(expected.value)
                                == 0,
                        node,
                        subject,
                        () -> Chances.shown(actual, expected.scale() + 2, expected.isPercent()),
                        () -> expected
                                + (expected.isAbsolute()
                                        ? ", which matches only what is proven "
                                                + (expected.value.signum() == 0 ? "impossible" : "certain")
                                        : "")));
    }

    private static Expectation<Double> within(Range<Written> range, Node node) {
        return (actual, subject, checks) -> {
            BigDecimal value = Chances.denoised(actual);
            Optional<Written> broken = range.min()
                    .filter(min -> value.compareTo(min.value) < 0)
                    .or(() -> range.max().filter(max -> value.compareTo(max.value) > 0));
            checks.compare(
                    broken.isEmpty(),
                    node,
                    subject,
                    () -> Chances.shown(
                            actual,
                            broken.orElseThrow().scale() + 2,
                            broken.orElseThrow().isPercent()),
                    range::toString);
        };
    }

    @Override
    public Object plain(Double chance) {
        return Chances.denoised(chance);
    }

    @Override
    protected Map<String, Object> schema() {
        return Schemas.anyOf(RANGES.schema(), WRITTEN.schema());
    }
}
