package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The chances that one roll is above, level with or below another. Each is 0 only if it cannot happen. */
record OpposedRoll(double wins, double ties, double loses) {
    private static final OpposedRoll WON = new OpposedRoll(1, 0, 0);
    private static final OpposedRoll TIED = new OpposedRoll(0, 1, 0);
    private static final OpposedRoll LOST = new OpposedRoll(0, 0, 1);

    /** Remembers comparisons, because sampling sets up the same few duels millions of times. Thread-safe. */
    static final class Cache {
        private static final int MAX_KNOWN = 512;

        private record Pair(Dice roll, Dice against) {}

        private final Map<Pair, OpposedRoll> known = new ConcurrentHashMap<>();

        OpposedRoll of(Dice roll, Dice against) {
            if (roll.count() == 0 && against.count() == 0) {
                return OpposedRoll.of(roll, against);
            }
            Pair pair = new Pair(roll, against);
            OpposedRoll chances = known.get(pair);
            if (chances == null) {
                if (known.size() >= MAX_KNOWN) {
                    known.clear();
                }
                chances = OpposedRoll.of(roll, against);
                known.put(pair, chances);
            }
            return chances;
        }
    }

    static OpposedRoll of(Dice roll, Dice against) {
        if (roll.min() > against.max()) {
            return WON;
        }
        if (roll.max() < against.min()) {
            return LOST;
        }
        return roll.min() == roll.max() && against.min() == against.max() ? TIED : compare(roll, against);
    }

    /** Returns the chance that the roll is at least the other: exactly 1 if it always is. */
    double winsOrTies() {
        return loses == 0 ? 1 : Math.min(1, wins + ties);
    }

    /** Only adds and multiplies, because subtracting from 1 would round a rare outcome away. */
    private static OpposedRoll compare(Dice roll, Dice against) {
        double[] mine = roll.distribution();
        double[] theirs = against.distribution();
        int offset = roll.min() - against.min();
        double ties = 0;
        // Ranges that overlap may share no total, as those of 1d4*2 and 1d4*2+1 do not.
        boolean canTie = false;
        for (int i = Math.max(0, -offset); i < mine.length && i + offset < theirs.length; i++) {
            ties += mine[i] * theirs[i + offset];
            canTie |= mine[i] > 0 && theirs[i + offset] > 0;
        }
        return new OpposedRoll(
                roll.max() > against.min() ? possible(above(mine, theirs, offset)) : 0,
                canTie ? possible(ties) : 0,
                against.max() > roll.min() ? possible(above(theirs, mine, -offset)) : 0);
    }

    /** The chance that one roll is above another, whose lowest total is {@code offset} less. */
    private static double above(double[] one, double[] other, int offset) {
        double chance = 0;
        double otherIsLower = 0;
        int next = 0;
        for (int i = 0; i < one.length; i++) {
            while (next < other.length && next < i + offset) {
                otherIsLower += other[next++];
            }
            chance += one[i] * otherIsLower;
        }
        return chance;
    }

    private static double possible(double chance) {
        return Math.min(1, Math.max(chance, Double.MIN_VALUE));
    }
}
