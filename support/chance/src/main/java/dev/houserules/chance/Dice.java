package dev.houserules.chance;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A sum of dice and a fixed number, such as {@code 3d6+1d4+3}. A plain number is a sum with no dice. Immutable. */
public final class Dice {
    private static final int MAX_DICE = 100;
    private static final int MAX_SIDES = 1000;
    private static final int MAX_MODIFIER = 1_000_000_000;
    private static final DiceTerm[] NO_DICE = {};
    private static final Pattern TERM =
            Pattern.compile("\\s*+(?:\\+\\s*+(?=-))?([+-]?)\\s*+(?:(\\d{0,10})[dD](\\d{1,10}|%)|(\\d{1,10}))\\s*+");
    private static final Pattern RANGE = Pattern.compile("\\s*+([+-]?\\d{1,10})\\s*+\\.\\.\\s*+([+-]?\\d{1,10})\\s*+");

    /** In the order that they are thrown. */
    private final DiceTerm[] terms;

    private final int modifier;
    private final int count;
    private final int min;
    private final int max;

    private Dice(DiceTerm[] terms, long modifier) {
        if (Math.abs(modifier) > MAX_MODIFIER) {
            throw new PastLimitException(modifier + " is past the limit of 1,000,000,000");
        }
        this.terms = terms;
        this.modifier = (int) modifier;
        int dice = 0;
        int least = this.modifier;
        int most = this.modifier;
        for (DiceTerm term : terms) {
            dice += term.count();
            least += term.min();
            most += term.max();
        }
        this.count = dice;
        this.min = least;
        this.max = most;
    }

    /** Returns a fixed number, which may be negative. */
    public static Dice fixed(int value) {
        return new Dice(NO_DICE, value);
    }

    /** Returns from 1 to 100 dice of 1 to 1,000 sides each. */
    public static Dice of(int count, int sides) {
        return checked(count, sides, 1);
    }

    /**
     * Reads text such as {@code 7}, {@code d6} or {@code 2d6 + 1d4 - 1}. {@code d%} is {@code 1d100}, and
     * {@code 1d20+-5} is {@code 1d20-5}. A range stands alone: {@code 5..9} is {@code 1d5+4}.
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
        return low == high ? new Dice(NO_DICE, low) : new Dice(of(1, (int) (high - low + 1)).terms, low - 1);
    }

    private static Dice read(Matcher term) {
        boolean subtracted = term.group(1).equals("-");
        if (term.group(4) != null) {
            return new Dice(NO_DICE, Long.parseLong(term.group(1) + term.group(4)));
        }
        long count = term.group(2).isEmpty() ? 1 : Long.parseLong(term.group(2));
        return checked(count, term.group(3).equals("%") ? 100 : Long.parseLong(term.group(3)), subtracted ? -1 : 1);
    }

    private static Dice checked(long count, long sides, int factor) {
        if (count < 1 || sides < 1) {
            throw new IllegalArgumentException(
                    "a roll has at least 1 die, of at least 1 side, not " + count + "d" + sides);
        }
        checkCount(count);
        if (sides > MAX_SIDES) {
            throw new PastLimitException("a die has a limit of 1,000 sides, not " + sides);
        }
        return new Dice(new DiceTerm[] {new DiceTerm((int) count, (int) sides, factor)}, 0);
    }

    private static void checkCount(long count) {
        if (count > MAX_DICE) {
            throw new PastLimitException("a roll has a limit of 100 dice, not " + count);
        }
    }

    /** Returns the sum of both rolls, which may have up to 100 dice. */
    public Dice plus(Dice other) {
        long sum = (long) modifier + other.modifier;
        if (count == 0 || other.count == 0) {
            return new Dice(count == 0 ? other.terms : terms, sum);
        }
        checkCount((long) count + other.count);
        DiceTerm[] merged = new DiceTerm[terms.length + other.terms.length];
        int size = 0;
        for (int mine = 0, theirs = 0; mine < terms.length || theirs < other.terms.length; size++) {
            int order = mine == terms.length
                    ? 1
                    : theirs == other.terms.length ? -1 : terms[mine].compareTo(other.terms[theirs]);
            merged[size] = order < 0 ? terms[mine++] : other.terms[theirs++];
            if (order == 0) {
                merged[size] = merged[size].withCount(merged[size].count() + terms[mine++].count());
            }
        }
        return new Dice(Arrays.copyOf(merged, size), sum);
    }

    /** Returns this roll with a number added. */
    public Dice plus(int amount) {
        return new Dice(terms, (long) modifier + amount);
    }

    /**
     * Returns this roll with each die thrown twice and the fixed number added once: {@code 2d6+3} gives {@code 4d6+3},
     * and {@code 10-1d4} gives {@code 10-2d4}. Any roll of up to 100 dice can be doubled, though {@link #parse} and {@link #plus(Dice)} still stop at 100.
     */
    public Dice withDiceDoubled() {
        checkCount(count);
        DiceTerm[] doubled = new DiceTerm[terms.length];
        Arrays.setAll(doubled, i -> terms[i].withCount(2 * terms[i].count()));
        return new Dice(doubled, modifier);
    }

    /** Returns how many dice are thrown: 0 for a fixed number. */
    public int count() {
        return count;
    }

    /** Returns the lowest total. */
    public int min() {
        return min;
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
        if (chance instanceof FollowedChance followed && min < max) {
            // The solver has one branch for each total, not one for each way that the dice can fall.
            return followed.drawing().total(this);
        }
        int total = modifier;
        for (DiceTerm term : terms) {
            total += term.roll(chance);
        }
        return total;
    }

    /** Returns the probability of each total from {@link #min} to {@link #max}. None is 0, however small. */
    public double[] distribution() {
        double[] odds = {1};
        for (DiceTerm term : terms) {
            for (int die = 0; die < term.count(); die++) {
                odds = withDie(odds, term.sides());
            }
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
        return other instanceof Dice that && modifier == that.modifier && Arrays.equals(terms, that.terms);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(terms) + modifier;
    }

    /** Returns the form that {@link #parse} reads, the largest dice first: {@code 3d6+1d4+3}, or {@code 10-1d4}. */
    @Override
    public String toString() {
        StringBuilder added = new StringBuilder();
        StringBuilder subtracted = new StringBuilder();
        for (DiceTerm term : terms) {
            (term.factor() < 0 ? subtracted : added).append(term);
        }
        String number = modifier < 0 ? "" + modifier : modifier > 0 || count == 0 ? "+" + modifier : "";
        String text = added.length() == 0 && modifier > 0 ? number + subtracted : "" + added + subtracted + number;
        return text.startsWith("+") ? text.substring(1) : text;
    }
}
