package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Dice;
import dev.houserules.chance.PastLimitException;

/** The bounds that keep every sum inside an int. */
final class Limits {
    static final int MAX_VALUE = 100_000;
    static final int MAX_BLOWS = 20;
    static final double MIN_HIT_CHANCE = 0.01;

    /** Blows and dice in one duel or championship. */
    static final long MAX_WORK = 200_000_000;

    private Limits() {}

    static int value(String what, long value, int min) {
        if (value > MAX_VALUE) {
            throw new PastLimitException(what + " of " + value + " is past the limit of 100,000");
        }
        checkArgument(value >= min, "%s cannot be below %s", what, min);
        return (int) value;
    }

    static void check(boolean within, String name, String limit) {
        if (!within) {
            throw new PastLimitException(name + " is " + limit);
        }
    }

    static double share(String what, double share, int least) {
        check(share >= least && share <= 1, what, "limited to " + 100 * least + "% to 100%");
        return share + 0.0; // -0.0 would not equal 0.0
    }

    static double multiple(String what, double share) {
        check(share >= 0 && share <= 100, what, "limited to 0% to 10,000%");
        return share + 0.0;
    }

    static double hitChance(double chance) {
        check(chance >= MIN_HIT_CHANCE && chance <= 1, "a hit chance", "limited to 1% to 100%");
        return chance;
    }

    static int blows(int blows) {
        check(blows >= 1 && blows <= MAX_BLOWS, "the number of blows", "limited to 1 to 20");
        return blows;
    }

    static int signed(String what, int value) {
        return value(what, value, -MAX_VALUE);
    }

    static Dice attack(Dice attack) {
        return roll("an attack", attack);
    }

    static Dice roll(String what, Dice dice) {
        signed(what, dice.min());
        signed(what, dice.max());
        return dice;
    }

    static int sum(int one, int other) {
        long sum = (long) one + other;
        check(Math.abs(sum) <= 1_000_000_000, "a sum", "past the limit of 1,000,000,000");
        return (int) sum;
    }

    static String name(String name) {
        checkArgument(!name.isBlank(), "a name cannot be blank");
        return name;
    }

    static void work(long work) {
        if (work > MAX_WORK) {
            throw new IllegalStepException(
                    IllegalStepException.Reason.TOO_LONG,
                    "the fighting is past the limit of 200,000,000 blows and dice",
                    null);
        }
    }
}
