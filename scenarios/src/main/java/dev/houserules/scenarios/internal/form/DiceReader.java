package dev.houserules.scenarios.internal.form;

import dev.houserules.chance.Dice;
import dev.houserules.chance.PastLimitException;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dice, a range or a whole number. */
public final class DiceReader {
    private static final Pattern RANGE_WITH_DASH = Pattern.compile("(\\d{1,9})\\s*-\\s*(\\d{1,9})");
    private static final String DICE_PATTERN = "^(([-+0-9dD ]|[dD]%)+| *[-+]?[0-9]+ *[.][.] *[-+]?[0-9]+ *)$";

    private static final int MAX_VALUE = 100_000;

    public static final ValueReader<Dice> DICE = ValueReader.of(
            () -> Schemas.anyOf(Schemas.type("integer"), Schemas.of("type", "string", "pattern", DICE_PATTERN)),
            DiceReader::dice);

    private DiceReader() {}

    /** Whether two rolls give every total equally often, as {@code 10-1d4} and {@code 1d4+5} do. */
    public static boolean haveSameOdds(Dice one, Dice other) {
        return one.min() == other.min() && Arrays.equals(one.distribution(), other.distribution());
    }

    private static Optional<Dice> dice(Node node, String what, Faults faults) {
        String text = ValueReaders.textOf(node);
        if (ValueReaders.decimal(text).isPresent()) {
            return ValueReaders.whole(-MAX_VALUE, MAX_VALUE).map(Dice::fixed).read(node, what, faults);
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
}
