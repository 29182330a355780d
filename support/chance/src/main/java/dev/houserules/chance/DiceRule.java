package dev.houserules.chance;

import java.util.Arrays;

/**
 * How the dice of a term are read. A term is the sum of some independent <em>parts</em>, which a rule describes. A part is
 * one die, unless the dice are read together, as {@link KeptDice} are. A rule's text is what follows {@code 2d6}.
 */
interface DiceRule {
    default int diceInAPart() {
        return 1;
    }

    default int min(int sides) {
        return 1;
    }

    default int max(int sides) {
        return sides;
    }

    double mean(int sides);

    int roll(int sides, Chance chance);

    /** The chance of each value from {@link #min} to {@link #max}: 0 if, and only if, it is impossible. */
    double[] odds(int sides);

    /** About how many multiplications {@link #odds} takes. */
    default double cost(int sides) {
        return max(sides);
    }

    private static double[] filled(int values, double chance) {
        double[] odds = new double[values];
        Arrays.fill(odds, chance);
        return odds;
    }

    /** A die counts as it falls. */
    record Plain() implements DiceRule {
        static final Plain DIE = new Plain();

        @Override
        public double mean(int sides) {
            return (sides + 1) / 2.0;
        }

        @Override
        public int roll(int sides, Chance chance) {
            return 1 + chance.below(sides);
        }

        @Override
        public double[] odds(int sides) {
            return filled(sides, 1.0 / sides);
        }

        @Override
        public String toString() {
            return "";
        }
    }

    /** A die of three sides, which show -1, 0 and 1. */
    record Fudge() implements DiceRule {
        static final int SIDES = 3;

        @Override
        public int min(int sides) {
            return -1;
        }

        @Override
        public int max(int sides) {
            return 1;
        }

        @Override
        public double mean(int sides) {
            return 0;
        }

        @Override
        public int roll(int sides, Chance chance) {
            return chance.below(SIDES) - 1;
        }

        @Override
        public double[] odds(int sides) {
            return filled(SIDES, 1.0 / SIDES);
        }

        @Override
        public String toString() {
            return "F";
        }
    }

    /** A die that shows a low face is thrown once more, and the second throw stands. */
    record ThrowAgain(int atMost) implements DiceRule {
        @Override
        public double mean(int sides) {
            // The throws that are replaced have a mean of (atMost + 1) / 2, and their replacements (sides + 1) / 2.
            return (sides + 1 + (double) atMost * (sides - atMost) / sides) / 2;
        }

        @Override
        public int roll(int sides, Chance chance) {
            int face = Plain.DIE.roll(sides, chance);
            return face > atMost ? face : Plain.DIE.roll(sides, chance);
        }

        @Override
        public double[] odds(int sides) {
            double[] odds = filled(sides, (double) (sides + atMost) / (sides * sides));
            Arrays.fill(odds, 0, atMost, (double) atMost / (sides * sides));
            return odds;
        }

        @Override
        public String toString() {
            return "ro<=" + atMost;
        }
    }

    /** A die that shows its highest face is thrown again and added, up to ten throws in all. */
    record Explode() implements DiceRule {
        private static final int MOST_THROWS = 10;

        @Override
        public int min(int sides) {
            return sides == 1 ? MOST_THROWS : 1;
        }

        @Override
        public int max(int sides) {
            return MOST_THROWS * sides;
        }

        @Override
        public double mean(int sides) {
            double meanThrows = 0;
            for (int i = 0; i < MOST_THROWS; i++) {
                meanThrows = 1 + meanThrows / sides;
            }
            return meanThrows * Plain.DIE.mean(sides);
        }

        @Override
        public int roll(int sides, Chance chance) {
            if (sides == 1) {
                return MOST_THROWS;
            }
            int total = 0;
            for (int thrown = 0; thrown < MOST_THROWS && total == thrown * sides; thrown++) {
                total += Plain.DIE.roll(sides, chance);
            }
            return total;
        }

        @Override
        public double[] odds(int sides) {
            double[] odds = new double[max(sides)];
            double chance = 1;
            for (int thrown = 1; thrown <= MOST_THROWS; thrown++) {
                chance /= sides;
                // Only the last throw can end on the highest face.
                Arrays.fill(odds, (thrown - 1) * sides, thrown * sides - (thrown < MOST_THROWS ? 1 : 0), chance);
            }
            return Arrays.copyOfRange(odds, min(sides) - 1, odds.length);
        }

        @Override
        public String toString() {
            return "!";
        }
    }

    /** A die counts 1 if it shows a high face, and otherwise 0. */
    record Success(int atLeast) implements DiceRule {
        @Override
        public int min(int sides) {
            return atLeast == 1 ? 1 : 0;
        }

        @Override
        public int max(int sides) {
            return 1;
        }

        @Override
        public double mean(int sides) {
            return (sides - atLeast + 1.0) / sides;
        }

        @Override
        public int roll(int sides, Chance chance) {
            return Plain.DIE.roll(sides, chance) >= atLeast ? 1 : 0;
        }

        @Override
        public double[] odds(int sides) {
            return atLeast == 1 ? new double[] {1} : new double[] {(atLeast - 1.0) / sides, mean(sides)};
        }

        @Override
        public String toString() {
            return ">=" + atLeast;
        }
    }
}
