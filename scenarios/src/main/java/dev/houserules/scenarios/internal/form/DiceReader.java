package dev.houserules.scenarios.internal.form;

import dev.houserules.chance.Dice;
import dev.houserules.chance.PastLimitException;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads dice, a range or a whole number. */
public final class DiceReader {
    private static final Pattern DASH = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern RANGE_WITH_DASH = Pattern.compile("(\\d{1,9})\\h*-\\h*(\\d{1,9})");

    /** For the schema, which catches a stray word. Editors' patterns have no names for the classes of dashes and spaces. */
    private static final String SIGNS = "-+\\u2010-\\u2015\\u2212\\uFE58\\uFE63\\uFF0D";

    private static final String SPACES = " \\u00A0\\u2000-\\u200A\\u202F";
    private static final String DICE_PATTERN =
            "^(([" + SIGNS + SPACES + "0-9dDkK!*xX×≤≥]|[dD][%fF]|[dDkK][hHlL]|[rR][oO]|[<>]=)+" + "| *[" + SIGNS
                    + "]?[0-9]+ *[.][.] *[" + SIGNS + "]?[0-9]+ *)$";

    /** Two chances this close, as a share of either, are one number that was worked out in two ways. */
    private static final double ROUNDING = 1e-12;

    private static final int MAX_VALUE = 100_000;

    public static final ValueReader<Dice> DICE = ValueReader.of(
            () -> Schemas.anyOf(Schemas.type("integer"), Schemas.of("type", "string", "pattern", DICE_PATTERN)),
            DiceReader::dice);

    private DiceReader() {}

    /** Whether two rolls give every total equally often, as {@code 10-1d4} and {@code 1d4+5} do. */
    public static boolean haveSameOdds(Dice one, Dice other) {
        if (one.min() != other.min() || one.max() != other.max()) {
            return false;
        }
        double[] mine = one.distribution();
        double[] theirs = other.distribution();
        return IntStream.range(0, mine.length).allMatch(i -> Math.abs(mine[i] - theirs[i]) <= mine[i] * ROUNDING);
    }

    /** The text with each dash or minus sign as a hyphen, which is how dice read them. */
    public static String withPlainMinus(String text) {
        return DASH.matcher(text).replaceAll("-");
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
        Matcher range = RANGE_WITH_DASH.matcher(withPlainMinus(ValueReaders.textOf(node)));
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
