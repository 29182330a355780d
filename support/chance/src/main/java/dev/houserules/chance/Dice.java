package dev.houserules.chance;

import java.util.Arrays;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A sum of dice and a fixed number, such as {@code 3d6+1d4+3}. A plain number is a sum with no dice. Immutable. */
public final class Dice {
    private static final int MAX_DICE = 100;
    private static final int MAX_SIDES = 1000;
    private static final int MAX_MODIFIER = 1_000_000_000;
    private static final int[] NO_DICE = {};
    private static final Pattern TERM =
            Pattern.compile("\\s*+(?:\\+\\s*+(?=-))?([+-]?)\\s*+(?:(\\d{0,10})[dD](\\d{1,10}|%)|(\\d{1,10}))\\s*+");
    private static final Pattern RANGE = Pattern.compile("\\s*+([+-]?\\d{1,10})\\s*+\\.\\.\\s*+([+-]?\\d{1,10})\\s*+");

    /** One entry a die, the largest first. */
    private final int[] sides;

    private final int modifier;
    private final int max;

    private Dice(int[] sides, long modifier) {
        if (Math.abs(modifier) > MAX_MODIFIER) {
            throw new PastLimitException(modifier + " is past the limit of 1,000,000,000");
        }
        this.sides = sides;
        this.modifier = (int) modifier;
        int most = this.modifier;
        for (int die : sides) {
            most += die;
        }
        this.max = most;
    }

    /** Returns a fixed number, which may be negative. */
    public static Dice fixed(int value) {
        return new Dice(NO_DICE, value);
    }

    /** Returns from 1 to 100 dice of 1 to 1,000 sides each. */
    public static Dice of(int count, int sides) {
        return checked(count, sides);
    }

    /**
     * Reads text such as {@code 7}, {@code d6} or {@code 2d6 + 1d4 - 1}. Subtracting {@code 1d4} adds {@code 1d4-5},
     * which has the same odds. {@code d%} is {@code 1d100}, and {@code 1d20+-5} is {@code 1d20-5}. A range stands
     * alone: {@code 5..9} is {@code 1d5+4}.
     *
     * @throws IllegalArgumentException if the text is not dice, or is past a limit
     */
    public static Dice parse(String text) {
        Matcher range = RANGE.matcher(text);
        if (range.matches()) {
            return range(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)));
        }
        Dice sum = fixed(0);
        Matcher term = TERM.matcher(text);
        int at = 0;
        do {
            if (!term.region(at, text.length()).lookingAt()
                    || (at > 0 && term.group(1).isEmpty())) {
                throw new IllegalArgumentException("this is neither a whole number nor dice such as 2d6+3");
            }
            sum = sum.plus(read(term));
            at = term.end();
        } while (at < text.length());
        return sum;
    }

    private static Dice range(long low, long high) {
        if (low > high) {
            throw new IllegalArgumentException("a range starts with its lower end, as in " + high + ".." + low);
        }
        if (high - low >= MAX_SIDES) {
            throw new PastLimitException("a range has a limit of 1,000 numbers, not " + (high - low + 1));
        }
        return low == high ? new Dice(NO_DICE, low) : new Dice(new int[] {(int) (high - low + 1)}, low - 1);
    }

    private static Dice read(Matcher term) {
        boolean subtracted = term.group(1).equals("-");
        if (term.group(4) != null) {
            return new Dice(NO_DICE, Long.parseLong(term.group(1) + term.group(4)));
        }
        long count = term.group(2).isEmpty() ? 1 : Long.parseLong(term.group(2));
        Dice dice = checked(count, term.group(3).equals("%") ? 100 : Long.parseLong(term.group(3)));
        return subtracted ? dice.plus(-dice.min() - dice.max()) : dice;
    }

    private static Dice checked(long count, long sides) {
        if (count < 1 || sides < 1) {
            throw new IllegalArgumentException(
                    "a roll has at least 1 die, of at least 1 side, not " + count + "d" + sides);
        }
        checkCount(count);
        if (sides > MAX_SIDES) {
            throw new PastLimitException("a die has a limit of 1,000 sides, not " + sides);
        }
        int[] each = new int[(int) count];
        Arrays.fill(each, (int) sides);
        return new Dice(each, 0);
    }

    private static void checkCount(long count) {
        if (count > MAX_DICE) {
            throw new PastLimitException("a roll has a limit of 100 dice, not " + count);
        }
    }

    /** Returns the sum of both rolls, which may have up to 100 dice. */
    public Dice plus(Dice other) {
        long sum = (long) modifier + other.modifier;
        if (sides.length == 0 || other.sides.length == 0) {
            return new Dice(sides.length == 0 ? other.sides : sides, sum);
        }
        int[] merged = new int[sides.length + other.sides.length];
        checkCount(merged.length);
        int mine = 0;
        for (int i = 0; i < merged.length; i++) {
            int die = mine < sides.length ? sides[mine] : 0;
            int otherDie = i - mine < other.sides.length ? other.sides[i - mine] : 0;
            merged[i] = Math.max(die, otherDie);
            mine += (otherDie - die) >>> 31;
        }
        return new Dice(merged, sum);
    }

    /** Returns this roll with a number added. */
    public Dice plus(int amount) {
        return new Dice(sides, (long) modifier + amount);
    }

    /**
     * Returns this roll with each die thrown twice and the fixed number added once: {@code 2d6+3} gives {@code 4d6+3}.
     * Any roll of up to 100 dice can be doubled, though {@link #parse} and {@link #plus(Dice)} still stop at 100.
     */
    public Dice withDiceDoubled() {
        checkCount(sides.length);
        int[] doubled = new int[2 * sides.length];
        Arrays.setAll(doubled, i -> sides[i / 2]);
        return new Dice(doubled, modifier);
    }

    /** Returns how many dice are thrown: 0 for a fixed number. */
    public int count() {
        return sides.length;
    }

    /** Returns the lowest total. */
    public int min() {
        return modifier + sides.length;
    }

    /** Returns the highest total. */
    public int max() {
        return max;
    }

    /** Returns the mean total. */
    public double mean() {
        return (min() + max()) / 2.0;
    }

    /** Throws the dice, the largest first, and returns the total. */
    public int roll(Chance chance) {
        int total = min();
        for (int die : sides) {
            total += chance.below(die);
        }
        return total;
    }

    /** Returns the probability of each total from {@link #min} to {@link #max}. None is 0, however small. */
    public double[] distribution() {
        double[] odds = {1};
        for (int die : sides) {
            odds = withDie(odds, die);
        }
        // The extremes of more than 100 dice can be too rare for a double.
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.max(odds[i], Double.MIN_VALUE);
        }
        return odds;
    }

    /**
     * Each result is the sum of a window of the old ones. A sliding sum would subtract, and lose the tails to rounding,
     * so a window is put together from the end of one block and the start of the next.
     */
    private static double[] withDie(double[] odds, int die) {
        int size = odds.length + die - 1;
        double[] padded = Arrays.copyOf(odds, size);
        double[] toBlockEnd = new double[size + 1];
        for (int i = size - 1; i >= 0; i--) {
            toBlockEnd[i] = padded[i] + ((i + 1) % die == 0 ? 0 : toBlockEnd[i + 1]);
        }
        double[] next = new double[size];
        double fromBlockStart = 0;
        for (int i = 0; i < size; i++) {
            fromBlockStart = padded[i] + (i % die == 0 ? 0 : fromBlockStart);
            int start = i - die + 1;
            next[i] = (fromBlockStart + (start < 0 || start % die == 0 ? 0 : toBlockEnd[start])) / die;
        }
        return next;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dice that && modifier == that.modifier && Arrays.equals(sides, that.sides);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(sides) + modifier;
    }

    /** Returns the form that {@link #parse} reads, the largest dice first: {@code 3d6+1d4+3}. */
    @Override
    public String toString() {
        StringJoiner dice = new StringJoiner("+");
        int first = 0;
        for (int i = 1; i <= sides.length; i++) {
            if (i == sides.length || sides[i] != sides[first]) {
                dice.add((i - first) + "d" + sides[first]);
                first = i;
            }
        }
        if (sides.length == 0 || modifier < 0) {
            return dice.toString() + modifier;
        }
        return modifier == 0 ? dice.toString() : dice + "+" + modifier;
    }
}
