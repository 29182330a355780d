package dev.houserules.middleearth;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Dice;
import dev.houserules.chance.PastLimitException;

/** The bounds that keep every sum inside an int. */
final class Limits {
    static final int MAX_VALUE = 100_000;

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

    static int signed(String what, int value) {
        return value(what, value, -MAX_VALUE);
    }

    static Dice attack(Dice attack) {
        signed("an attack", attack.min());
        signed("an attack", attack.max());
        return attack;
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
