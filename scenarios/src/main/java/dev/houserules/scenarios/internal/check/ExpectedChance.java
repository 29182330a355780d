package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Chances;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A chance, matched to the digits written or by a range. One value is a range whose ends are the same. */
record ExpectedChance(Node at, Range<Written> range) implements NumberExpectation {
    record Written(String text, BigDecimal value) {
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

    static Optional<Expectation> read(Node node, String what, Faults faults) {
        return (node instanceof Node.Mapping
                        ? RANGES.read(node, what, faults)
                        : WRITTEN.read(node, what, faults).map(one -> new Range<>(Optional.of(one), Optional.of(one))))
                .map(range -> new ExpectedChance(node, range));
    }

    static Map<String, Object> schema() {
        return Schemas.anyOf(RANGES.schema(), WRITTEN.schema());
    }

    /** A chance as a file would write it: like the value that it replaces, or else as a percentage with one decimal. */
    static Object written(double chance, Expectation replaced) {
        Written style = replaced instanceof ExpectedChance old && !old.single().isAbsolute()
                ? old.single()
                : new Written("0.0%", new BigDecimal("0.000"));
        BigDecimal value =
                chance == 0 || chance == 1 ? new BigDecimal((int) chance) : Chances.rounded(chance, style.scale());
        if (value.scale() == 2
                && style.isPercent()
                && value.remainder(BigDecimal.ONE).signum() == 0) {
            // A bare 0% or 100% would claim a proof.
            value = Chances.rounded(chance, 3);
        }
        return style.isPercent() ? value.movePointRight(2).toPlainString() + "%" : value;
    }

    @Override
    public boolean matches(Number actual) {
        double chance = actual.doubleValue();
        if (isRange()) {
            return brokenEnd(chance).isEmpty();
        }
        return (single().isAbsolute() ? Chances.denoised(chance) : Chances.rounded(chance, single().scale()))
                        .compareTo(single().value)
                == 0;
    }

    @Override
    public double min() {
        return range.min().map(end -> end.value.doubleValue() - rounding()).orElse(Double.NEGATIVE_INFINITY);
    }

    @Override
    public double max() {
        return range.max().map(end -> end.value.doubleValue() + rounding()).orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public String shown() {
        if (isRange()) {
            return range.toString();
        }
        return single()
                + (single().isAbsolute()
                        ? ", which matches only what is proven "
                                + (single().value.signum() == 0 ? "impossible" : "certain")
                        : "");
    }

    @Override
    public String shown(Number actual) {
        Written style = brokenEnd(actual.doubleValue()).orElse(single());
        return Chances.shown(actual.doubleValue(), style.scale() + 2, style.isPercent());
    }

    /** How far a chance may be from one written value and still round to it. */
    private double rounding() {
        return isRange() || single().isAbsolute() ? 0 : Math.pow(10, -single().scale()) / 2;
    }

    private Written single() {
        return range.min().or(range::max).orElseThrow();
    }

    private Optional<Written> brokenEnd(double chance) {
        BigDecimal value = Chances.denoised(chance);
        return range.min()
                .filter(min -> value.compareTo(min.value) < 0)
                .or(() -> range.max().filter(max -> value.compareTo(max.value) > 0));
    }
}
