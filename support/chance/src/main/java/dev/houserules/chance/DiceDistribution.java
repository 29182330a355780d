package dev.houserules.chance;

import java.util.Arrays;

/** Works out the chance of each total of some terms. A chance is 0 if, and only if, the total is impossible. */
final class DiceDistribution {
    /** A possible total is given at least this chance before it is multiplied, so that no product rounds to 0. */
    private static final double FLOOR = 1e-150;

    /** Besides the multiplications, adding a part makes a new array and passes over the old one. */
    private static final int PASSES = 4;

    private DiceDistribution() {}

    static double[] of(DiceTerm[] terms) {
        double[] odds = {1};
        // Plain dice go first. They leave no gaps, and adding one takes the same time however many sides it has.
        for (DiceTerm term : terms) {
            for (int die = 0; term.isPlain() && die < term.count(); die++) {
                odds = withDie(odds, term.sides());
            }
        }
        // The extremes of more than 100 dice can be too rare for a double.
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.max(odds[i], Double.MIN_VALUE);
        }
        for (DiceTerm term : terms) {
            if (!term.isPlain()) {
                double[] part = keepPossible(term.rule().odds(term.sides()));
                for (int i = 0; i < term.parts(); i++) {
                    odds = withPart(keepPossible(odds), part, term.factor());
                }
            }
        }
        return odds;
    }

    /** About how many multiplications {@link #of} spends on terms that are not plain, if each is thrown so many times. */
    static double cost(DiceTerm[] terms, int times) {
        double totals = 1;
        for (DiceTerm term : terms) {
            totals += term.isPlain() ? times * (term.max() - term.min()) : 0;
        }
        double cost = 0;
        for (DiceTerm term : terms) {
            if (!term.isPlain()) {
                DiceRule rule = term.rule();
                int values = rule.max(term.sides()) - rule.min(term.sides()) + 1;
                double parts = times * term.parts();
                double growth = (values - 1.0) * Math.abs(term.factor());
                cost += times * rule.cost(term.sides())
                        + parts * (values + PASSES) * (totals + growth * (parts - 1) / 2);
                totals += parts * growth;
            }
        }
        return cost;
    }

    private static double[] withPart(double[] odds, double[] part, int factor) {
        int step = Math.abs(factor);
        double[] next = new double[odds.length + (part.length - 1) * step];
        for (int value = 0; value < part.length; value++) {
            double chance = part[factor > 0 ? value : part.length - 1 - value];
            int shift = value * step;
            for (int i = 0; i < odds.length; i++) {
                next[i + shift] += odds[i] * chance;
            }
        }
        return next;
    }

    private static double[] keepPossible(double[] odds) {
        for (int i = 0; i < odds.length; i++) {
            odds[i] = odds[i] > 0 && odds[i] < FLOOR ? FLOOR : odds[i];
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
}
