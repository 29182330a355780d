package dev.houserules.chance;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the text of {@link Dice}, one term at a time. */
final class DiceParser {
    private static final Pattern RANGE = Pattern.compile("\\s*+([+-]?\\d{1,10})\\s*+\\.\\.\\s*+([+-]?\\d{1,10})\\s*+");

    /** A bare {@code d} cannot follow a space, because {@code 3d6 d2} is more likely a sum that has lost its sign. */
    private static final String RULE = "\\s*+k(?<keep>[hl]?)(?<kept>\\d{0,10})"
            + "|(?:\\s++(?=d[hl]))?d(?<drop>[hl]?)(?<dropped>\\d{0,10})(?:d(?<drop2>[hl])(?<dropped2>\\d{0,10}))?"
            + "|\\s*+ro\\s*+<=\\s*+(?<again>\\d{1,10})"
            + "|\\s*+(?<explode>!)"
            + "|\\s*+>=\\s*+(?<success>\\d{1,10})";

    private static final Pattern TERM = Pattern.compile(
            "\\s*+(?:\\+\\s*+(?=-))?(?<sign>[+-]?)\\s*+"
                    + "(?:(?<dice>(?<count>\\d{0,10})d(?:f|(?<sides>\\d{1,10}|%)))(?<rule>" + RULE + ")?"
                    + "(?:\\s*+[*x]\\s*+(?<times>\\d{1,10}))?"
                    + "|(?<number>\\d{1,10}))\\s*+",
            CASE_INSENSITIVE);

    /** What other dice rollers write after a die, and do not agree on. */
    private static final Pattern DISPUTED =
            Pattern.compile("(?:(r[ro]?)\\s*+[<=]{0,2}|>)\\s*+(\\d{1,9})(?!\\d)", CASE_INSENSITIVE);

    private static final Pattern ANOTHER_RULE = Pattern.compile("[k!<>=]|ro?[<=\\d]|d[hl\\d]", CASE_INSENSITIVE);

    private DiceParser() {}

    static Dice parse(String typed) {
        String text = asOnAKeyboard(typed);
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return Dice.range(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)));
        }
        Dice sum = Dice.fixed(0);
        Matcher term = TERM.matcher(text);
        int at = 0;
        do {
            if (!term.region(at, text.length()).lookingAt()) {
                throw notDice();
            }
            at = term.end();
            if (at < text.length() && text.charAt(at) != '+' && text.charAt(at) != '-') {
                throw cannotFollow(term, text.substring(at));
            }
            sum = sum.plus(read(term));
        } while (at < text.length());
        return sum;
    }

    /** Replaces the dashes, spaces and signs of a printed rulebook. */
    private static String asOnAKeyboard(String typed) {
        StringBuilder text = new StringBuilder(typed.length());
        for (int i = 0; i < typed.length(); i++) {
            char c = typed.charAt(i);
            int type = Character.getType(c);
            if (c == '−' || type == Character.DASH_PUNCTUATION) {
                text.append('-');
            } else if (c == '≤' || c == '≥') {
                text.append(c == '≤' ? "<=" : ">=");
            } else {
                text.append(c == '×' ? '*' : type == Character.SPACE_SEPARATOR ? ' ' : c);
            }
        }
        return text.toString();
    }

    private static Dice read(Matcher term) {
        int sign = term.group("sign").equals("-") ? -1 : 1;
        if (term.group("number") != null) {
            return Dice.number(sign * Long.parseLong(term.group("number")));
        }
        long count = numberOrOne(term, "count");
        String written = term.group("sides");
        long sides = written == null ? DiceRule.Fudge.SIDES : written.equals("%") ? 100 : Long.parseLong(written);
        DiceLimits.checkDice(count, sides);
        long times = numberOrOne(term, "times");
        if (times == 0) {
            throw new IllegalArgumentException("dice are multiplied by 1 or more, not by 0");
        }
        DiceLimits.checkReach(times);
        return Dice.of(
                new DiceTerm((int) count, (int) sides, rule(term, (int) count, (int) sides), sign * (int) times));
    }

    private static DiceRule rule(Matcher term, int count, int sides) {
        boolean isFudge = term.group("sides") == null;
        if (term.group("rule") == null) {
            return isFudge ? new DiceRule.Fudge() : DiceRule.Plain.DIE;
        }
        if (isFudge) {
            throw new IllegalArgumentException("Fudge dice can only be added, subtracted and multiplied");
        }
        if (term.group("explode") != null) {
            return new DiceRule.Explode();
        }
        if (term.group("again") != null) {
            return new DiceRule.ThrowAgain(face(term, "again", sides));
        }
        if (term.group("success") != null) {
            return new DiceRule.Success(face(term, "success", sides));
        }
        return term.group("keep") != null ? keep(term, count, sides) : drop(term, count, sides);
    }

    private static DiceRule keep(Matcher term, int count, int sides) {
        long kept = numberOrOne(term, "kept");
        if (kept < 1 || kept > count) {
            throw new IllegalArgumentException(
                    term.group("dice") + " can keep from 1 to " + count + " of its dice, not " + kept);
        }
        int dropped = count - (int) kept;
        return term.group("keep").equalsIgnoreCase("l")
                ? KeptDice.of(count, sides, 0, dropped)
                : KeptDice.of(count, sides, dropped, 0);
    }

    private static DiceRule drop(Matcher term, int count, int sides) {
        boolean highFirst = term.group("drop").equalsIgnoreCase("h");
        long first = numberOrOne(term, "dropped");
        long second = 0;
        if (term.group("drop2") != null) {
            if (term.group("drop2").equalsIgnoreCase("h") == highFirst) {
                throw new IllegalArgumentException("dice are dropped once from each end, as in 5d6dh1dl2");
            }
            second = numberOrOne(term, "dropped2");
        }
        if (first + second >= count) {
            throw new IllegalArgumentException(
                    "dropping " + (first + second) + " of " + term.group("dice") + " leaves no dice");
        }
        return KeptDice.of(count, sides, (int) (highFirst ? second : first), (int) (highFirst ? first : second));
    }

    private static int face(Matcher term, String group, int sides) {
        long face = Long.parseLong(term.group(group));
        if (face < 1 || face > sides) {
            throw new IllegalArgumentException(
                    "each die is compared by itself, and a d" + sides + " shows 1 to " + sides + ", not " + face);
        }
        return (int) face;
    }

    private static long numberOrOne(Matcher term, String group) {
        String digits = term.group(group);
        return digits == null || digits.isEmpty() ? 1 : Long.parseLong(digits);
    }

    /** Says why some text cannot come straight after a term. */
    private static IllegalArgumentException cannotFollow(Matcher term, String rest) {
        String dice = term.group("dice");
        if (dice == null) {
            return rest.matches("(?s)[*xX]\\s*+[\\ddD].*")
                    ? new IllegalArgumentException(
                            "only dice can be multiplied, and the number comes last, as in 2d4*10")
                    : notDice();
        }
        if (term.group("rule") != null || term.group("times") != null) {
            return ANOTHER_RULE.matcher(rest).lookingAt()
                    ? new IllegalArgumentException(
                            "dice take at most one of kh, kl, dh and dl, ro<=, ! and >=, and may then be multiplied")
                    : notDice();
        }
        Matcher disputed = DISPUTED.matcher(rest);
        if (term.group("sides") == null || !disputed.lookingAt()) {
            return notDice();
        }
        int face = Integer.parseInt(disputed.group(2));
        return new IllegalArgumentException("dice rollers disagree on what that means; write " + dice
                + (disputed.group(1) != null
                        ? "ro<=" + face + " to throw each die again, once, if it shows " + face + " or less"
                        : ">=" + face + " to count the dice that show " + face + " or more, or " + dice + ">="
                                + (face + 1) + " for those above " + face));
    }

    private static IllegalArgumentException notDice() {
        return new IllegalArgumentException("this is neither a whole number nor dice such as 2d6+3");
    }
}
