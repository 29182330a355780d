package dev.houserules.chance;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A sum of dice and a fixed number, such as {@code 3d6+1d4+3} or {@code 2d20kh1+5}. A plain number is a sum with no dice.
 * Immutable.
 *
 * <pre>{@code
 * Dice advantage = Dice.parse("2d20kh1+5");
 * advantage.max(); // 25
 * int roll = advantage.roll(Chance.seeded(7));
 * }</pre>
 *
 * @see Chance
 * @see Solver
 */
public final class Dice {
    private static final DiceTerm[] NO_DICE = {};

    /** In the order that they are thrown. */
    private final DiceTerm[] terms;

    /** Each die's sides, if all are plain. Without this one loop, sampling duels takes 1.2 times as long as in 0.2.0. */
    private final int @Nullable [] plainSides;

    private final int modifier;
    private final int count;
    private final int min;
    private final int max;

    private Dice(DiceTerm[] terms, long modifier) {
        this.terms = terms;
        this.modifier = DiceLimits.number(modifier);
        int dice = 0;
        int least = this.modifier;
        int most = this.modifier;
        for (DiceTerm term : terms) {
            dice += term.count();
            least += (int) term.min();
            most += (int) term.max();
        }
        this.count = dice;
        this.min = least;
        this.max = most;
        this.plainSides = plainSides(terms, dice);
    }

    /** The same dice with another number. */
    private Dice(Dice dice, long modifier) {
        this.terms = dice.terms;
        this.plainSides = dice.plainSides;
        this.modifier = DiceLimits.number(modifier);
        this.count = dice.count;
        this.min = dice.min - dice.modifier + this.modifier;
        this.max = dice.max - dice.modifier + this.modifier;
    }

    private static int @Nullable [] plainSides(DiceTerm[] terms, int count) {
        int[] sides = new int[count];
        int at = 0;
        for (DiceTerm term : terms) {
            if (!term.isPlain()) {
                return null;
            }
            Arrays.fill(sides, at, at + term.count(), term.sides());
            at += term.count();
        }
        return sides;
    }

    /** Returns a fixed number, which may be negative. */
    public static Dice fixed(int value) {
        return new Dice(NO_DICE, value);
    }

    /** Returns from 1 to 100 dice of 1 to 1,000 sides each. */
    public static Dice of(int count, int sides) {
        DiceLimits.checkDice(count, sides);
        return of(new DiceTerm(count, sides, DiceRule.Plain.DIE, 1));
    }

    static Dice of(DiceTerm term) {
        DiceTerm[] terms = {term};
        DiceLimits.check(terms);
        return new Dice(terms, 0);
    }

    /**
     * Reads text such as {@code 7}, {@code d6} or {@code 2d6 + 1d4 - 1}. {@code d%} is {@code 1d100}, and
     * {@code 1d20+-5} is {@code 1d20-5}. A range stands alone: {@code 5..9} is {@code 1d5+4}. Letters may be in either
     * case, and any dash is a minus. A term of dice may take one of these forms, and then be multiplied, as in
     * {@code 2d4*10} or {@code 2d4x10}:
     *
     * <ul>
     *   <li>{@code 4d6kh3} or {@code 4d6k3} keeps the highest three, and {@code 2d20kl1} the lowest one.
     *   <li>{@code 4d6dl1} or {@code 4d6d1} drops the lowest, {@code 3d8dh1} the highest, and {@code 3d6dh1dl1} both.
     *   <li>{@code 2d6ro<=2} throws each die again, once, if it shows 2 or less.
     *   <li>{@code 1d6!} throws again and adds while a die shows its highest face, at most nine more times.
     *   <li>{@code 10d6>=4} counts the dice that show 4 or more.
     *   <li>{@code 4dF} is four Fudge dice, which show -1, 0 or 1.
     * </ul>
     *
     * @throws IllegalArgumentException if the text is not dice
     * @throws PastLimitException if it is past a limit of {@link #of(int, int)} or {@link #plus(Dice)}
     */
    public static Dice parse(String text) {
        return DiceParser.parse(text);
    }

    static Dice number(long value) {
        return new Dice(NO_DICE, value);
    }

    static Dice range(long low, long high) {
        if (low > high) {
            throw new IllegalArgumentException("a range starts with its lower end, as in " + high + ".." + low);
        }
        if (high - low >= DiceLimits.MAX_SIDES) {
            throw new PastLimitException("a range has a limit of 1,000 numbers, not " + (high - low + 1));
        }
        return low == high ? number(low) : new Dice(of(1, (int) (high - low + 1)).terms, low - 1);
    }

    /**
     * Returns the sum of both rolls.
     *
     * @throws PastLimitException if it has more than 100 dice, if its dice can come to more than 1,000,000 with all of them
     *     added, or if its {@link #distribution} would take more than a few seconds once the dice are doubled
     */
    public Dice plus(Dice other) {
        long sum = (long) modifier + other.modifier;
        if (count == 0 || other.count == 0) {
            return count == 0 ? other.plus(modifier) : plus(other.modifier);
        }
        DiceTerm[] merged = merged(terms, other.terms);
        DiceLimits.check(merged);
        return new Dice(merged, sum);
    }

    private static DiceTerm[] merged(DiceTerm[] some, DiceTerm[] others) {
        DiceTerm[] merged = new DiceTerm[some.length + others.length];
        int size = 0;
        for (int mine = 0, theirs = 0; mine < some.length || theirs < others.length; size++) {
            int order = mine == some.length ? 1 : theirs == others.length ? -1 : some[mine].compareTo(others[theirs]);
            merged[size] = order < 0 ? some[mine++] : others[theirs++];
            if (order == 0 && merged[size].canGrow()) {
                merged[size] = merged[size].withCount(merged[size].count() + some[mine++].count());
            }
        }
        return Arrays.copyOf(merged, size);
    }

    /** Returns this roll with a number added. */
    public Dice plus(int amount) {
        return amount == 0 ? this : new Dice(this, (long) modifier + amount);
    }

    /**
     * Returns this roll with each term of dice thrown twice and the fixed number added once: {@code 2d6+3} gives
     * {@code 4d6+3}, {@code 10-1d4} gives {@code 10-2d4}, and {@code 4d6kh3} gives {@code 4d6kh3+4d6kh3}. Any roll within
     * the limits of {@link #plus(Dice)} can be doubled, even if the result is past them.
     */
    public Dice withDiceDoubled() {
        DiceLimits.check(terms);
        return new Dice(merged(terms, terms), modifier);
    }

    /** Returns how many dice are thrown, dropped ones included: 0 for a fixed number. A die that is thrown again counts once. */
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
        double mean = modifier;
        for (DiceTerm term : terms) {
            mean += term.mean();
        }
        return mean;
    }

    /** Throws the dice, the largest first, and returns the total. */
    public int roll(Chance chance) {
        if (chance instanceof FollowedChance followed && min < max) {
            // The solver has one branch for each total, not one for each way that the dice can fall.
            return followed.drawing().total(this);
        }
        if (plainSides != null) {
            int total = min;
            for (int sides : plainSides) {
                total += chance.below(sides);
            }
            return total;
        }
        int total = modifier;
        for (DiceTerm term : terms) {
            total += term.roll(chance);
        }
        return total;
    }

    /**
     * Returns the probability of each total from {@link #min} to {@link #max}. It is 0 for a total that cannot be rolled, such
     * as 25 on {@code 2d4*10}, and above 0 for any other, however rare. One below 1e-140 may be overstated.
     */
    public double[] distribution() {
        return DiceDistribution.of(terms);
    }

    /** About how many multiplications {@link #distribution} takes, beyond those for plain dice. */
    double distributionCost() {
        return DiceDistribution.cost(terms, 1);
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
