package dev.houserules.scenarios.internal.run.plan;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** The {@code tune} block: which numbers may move, and how far. */
public final class TuneKeys {
    /** A number as typed, such as 20 or 70%. */
    public record Amount(BigDecimal value, boolean isPercent) {}

    /** One entry of the block. Its path may have a {@code *} in it, and has not been looked up yet. */
    public record Freedom(
            Node.Scalar path,
            Optional<BigDecimal> within,
            Optional<Amount> min,
            Optional<Amount> max,
            Optional<Amount> step) {}

    private static final ValueReader<Amount> AMOUNT =
            ValueReader.of(() -> Schemas.type("number", "string"), (node, what, faults) -> {
                String text = ValueReaders.textOf(node);
                return text.endsWith("%")
                        ? ValueReaders.beforePercent(text)
                                .or(() -> ValueReaders.wrong(node, what, "a percentage", faults))
                                .map(value -> new Amount(value, true))
                        : ValueReaders.number(node, what, faults).map(value -> new Amount(value, false));
            });
    private static final ValueReader<Amount> POSITIVE = AMOUNT.map(amount -> {
        checkArgument(amount.value.signum() > 0, "`step` and `within` must be above 0");
        return amount;
    });

    private static final Key<BigDecimal> WITHIN = Key.of(
            "within", POSITIVE.map(TuneKeys::share), "How far it may move each way, as a share of its value: 40%.");
    private static final Key<Amount> MIN =
            Key.of("min", AMOUNT, "The least that it may be. For dice, this is their constant.");
    private static final Key<Amount> MAX = Key.of("max", AMOUNT, "The most that it may be.");
    private static final Key<Amount> STEP =
            Key.of("step", POSITIVE, "It moves from its present value in steps of this. The default is 1.");
    private static final Form RANGE = Form.of("a number to tune", WITHIN, MIN, MAX, STEP);

    private static final ValueReader<List<ValueReaders.Named<Fields>>> BY_PATH = ValueReaders.byName(RANGE);

    public static final Key<List<Freedom>> TUNE = Key.of(
            "tune",
            ValueReader.of(
                    BY_PATH::schema,
                    (node, what, faults) -> BY_PATH.read(node, what, faults)
                            .map(entries -> entries.stream()
                                    .map(entry -> freedom(entry.name(), entry.value(), faults))
                                    .toList())),
            "The numbers that `scenario tune` may move, by path.");

    private TuneKeys() {}

    private static Freedom freedom(Node.Scalar path, Fields range, Faults faults) {
        if (!range.has(WITHIN)) {
            range.requireAny(List.of(WITHIN, MIN, MAX), faults);
            if (range.has(MIN) != range.has(MAX)) {
                range.require(range.has(MIN) ? MAX : MIN, faults);
            }
        }
        return new Freedom(path, range.get(WITHIN), range.get(MIN), range.get(MAX), range.get(STEP));
    }

    private static BigDecimal share(Amount within) {
        checkArgument(
                within.isPercent || within.value.compareTo(BigDecimal.ONE) < 0,
                "`within` is a share of the present value; write it with %s, or use `min` and `max`",
                "%");
        return within.isPercent ? within.value.movePointLeft(2) : within.value;
    }
}
