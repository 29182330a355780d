package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.Estimate;

/** The results in which something happened: how many they are, and their weight. As a tally, it counts those that are true. */
final class Share implements PartTally {
    /** The chance of what is negligible, but not proven impossible. */
    private static final double UNSEEN = 1e-150;

    private long times;
    private double weight;

    /** What rounding took from the last addition, which Kahan's method gives back. */
    private double lost;

    void add(double more) {
        double corrected = more - lost;
        double sum = weight + corrected;
        lost = (sum - weight) - corrected;
        weight = sum;
        times++;
    }

    double weight() {
        return weight;
    }

    @Override
    public void add(Object value, double more) {
        if ((Boolean) value) {
            add(more);
        }
    }

    @Override
    public void merge(PartTally other) {
        times += ((Share) other).times;
        weight += ((Share) other).weight;
    }

    /** The chance, which is 0 or 1 only if that is proven. */
    @Override
    public Number figures(Totals totals) {
        if (totals.basis() == Basis.TRIALS) {
            return Estimate.ofShare(times, totals.results());
        }
        if (totals.basis() == Basis.EVERY_END && (times == 0 || times == totals.results())) {
            return times == 0 ? 0.0 : 1.0;
        }
        return Math.max(UNSEEN, Math.min(weight, Math.nextDown(1.0)));
    }
}
