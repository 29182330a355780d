package dev.houserules.chance;

/** The bounds on {@link Dice}. They leave room to double any roll: its totals still fit an int, and its odds take seconds. */
final class DiceLimits {
    static final int MAX_SIDES = 1000;
    private static final int MAX_DICE = 100;
    private static final int MAX_NUMBER = 1_000_000_000;
    private static final int MAX_REACH = 1_000_000;
    private static final double MAX_COST = 1e9;

    private DiceLimits() {}

    static int number(long number) {
        if (Math.abs(number) > MAX_NUMBER) {
            throw new PastLimitException(number + " is past the limit of 1,000,000,000");
        }
        return (int) number;
    }

    static void checkDice(long count, long sides) {
        if (count < 1 || sides < 1) {
            throw new IllegalArgumentException(
                    "a roll has at least 1 die, of at least 1 side, not " + count + "d" + sides);
        }
        checkCount(count);
        if (sides > MAX_SIDES) {
            throw new PastLimitException("a die has a limit of 1,000 sides, not " + sides);
        }
    }

    static void check(DiceTerm[] terms) {
        int count = 0;
        long reach = 0;
        for (DiceTerm term : terms) {
            count += term.count();
            reach += Math.max(term.max(), -term.min());
        }
        checkCount(count);
        checkReach(reach);
        if (DiceDistribution.cost(terms, 2) > MAX_COST) {
            throw new PastLimitException("the odds of a roll have a limit of 1,000,000,000 steps to work out;"
                    + " use fewer dice, or dice with fewer sides");
        }
    }

    /** The reach of some dice is the sum of how far from 0 each term can be. */
    static void checkReach(long reach) {
        if (reach > MAX_REACH) {
            throw new PastLimitException(
                    "the dice of a roll, added or subtracted, have a limit of 1,000,000 in all, and these can pass it");
        }
    }

    private static void checkCount(long count) {
        if (count > MAX_DICE) {
            throw new PastLimitException("a roll has a limit of 100 dice, not " + count);
        }
    }
}
