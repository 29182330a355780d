package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.chance.Dice;
import dev.houserules.chance.PastLimitException;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReader;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers, dice and chances of species, items and gems. */
final class TraitReaders {
    private static final Pattern RANGE_WITH_DASH = Pattern.compile("(\\d{1,9})\\s*-\\s*(\\d{1,9})");
    private static final String DICE_PATTERN = "^(([-+0-9dD ]|[dD]%)+| *[-+]?[0-9]+ *[.][.] *[-+]?[0-9]+ *)$";

    private static final int MAX_VALUE = 100_000;

    static final ValueReader<Integer> SIGNED = ValueReaders.whole(-MAX_VALUE, MAX_VALUE);

    static final ValueReader<Dice> DICE = ValueReader.of(
            () -> Schemas.anyOf(Schemas.type("integer"), Schemas.of("type", "string", "pattern", DICE_PATTERN)),
            TraitReaders::dice);

    /** Percentage points to add. They need a %, because -0.5 or 1 could be meant in two ways. */
    static final ValueReader<Double> POINTS =
            ValueReader.of(() -> Schemas.of("type", "string", "pattern", "% *$"), TraitReaders::points);

    private TraitReaders() {}

    /** A chance from some percentage up to 100%, written as 80%, 80 or 0.8. */
    static ValueReader<Double> chanceFrom(int leastPercent) {
        return ValueReader.of(
                () -> Schemas.type("number", "string"),
                (node, what, faults) -> probability(node, what, faults)
                        .flatMap(chance -> within(leastPercent, chance, node, what, faults)));
    }

    private static Optional<Dice> dice(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        if (ValueReaders.decimal(text).isPresent()) {
            return SIGNED.map(Dice::fixed).read(node, what, faults);
        }
        if (text.isEmpty()) {
            return ValueReaders.wrong(node, what, "a whole number, or dice such as 2d6+3", faults);
        }
        warnOfDash(node, faults);
        String refused = node.calledAs(what) + " cannot be " + node.shown() + ": ";
        try {
            Dice dice = Dice.parse(text);
            if (dice.max() > MAX_VALUE) {
                return faults.refuse(
                        node, Fault.LIMIT, refused + "it can roll " + dice.max() + ", past the limit of 100,000");
            }
            if (dice.min() < -MAX_VALUE) {
                return faults.refuse(
                        node, Fault.BAD_VALUE, refused + "it can roll " + dice.min() + ", which is below -100,000");
            }
            return Optional.of(dice);
        } catch (IllegalArgumentException e) {
            return faults.refuse(
                    node, e instanceof PastLimitException ? Fault.LIMIT : Fault.BAD_VALUE, refused + e.getMessage());
        }
    }

    private static void warnOfDash(Node node, Faults faults) {
        Matcher range = RANGE_WITH_DASH.matcher(ValueReaders.textOf(node));
        if (range.matches()) {
            int low = Integer.parseInt(range.group(1));
            int high = Integer.parseInt(range.group(2));
            if (low < high) {
                faults.warn(
                        node,
                        node.shown() + " is a subtraction, which gives " + (low - high) + "; for a number from " + low
                                + " to " + high + ", write " + low + ".." + high);
            }
        }
    }

    private static Optional<Double> probability(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        if (text.equals("1")) {
            faults.warn(node, "a `" + what + "` of 1 is taken as 100%; write 100% or 1% to be clear");
        }
        Optional<Double> chance = ValueReaders.beforePercent(text)
                .map(number -> (text.endsWith("%") || number.compareTo(BigDecimal.ONE) > 0
                                ? number.movePointLeft(2)
                                : number)
                        .doubleValue());
        return chance.isPresent() ? chance : ValueReaders.wrong(node, what, "a chance such as 80%", faults);
    }

    private static Optional<Double> points(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        Optional<BigDecimal> points = text.endsWith("%") ? ValueReaders.beforePercent(text) : Optional.empty();
        return points.isPresent()
                ? within(-100, points.get().movePointLeft(2).doubleValue(), node, what, faults)
                : ValueReaders.wrong(node, what, "percentage points with a % sign, such as 5% or -10%", faults);
    }

    private static Optional<Double> within(int leastPercent, double chance, Node node, String what, Faults faults) {
        return chance >= leastPercent / 100.0 && chance <= 1
                ? Optional.of(chance)
                : faults.refuse(
                        node,
                        Fault.LIMIT,
                        node.calledAs(what) + " is limited to " + leastPercent + "% to 100%, not " + node.shown());
    }
}
