package dev.houserules.bowling;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A league's handicap: a percentage of what an average falls short of a base, in whole pins. Immutable. */
public final class Handicap {
    /** Scratch: no handicap for anyone. */
    public static final Handicap NONE = new Handicap(0, 0, 0, 0, false);

    private final int base;
    private final int percent;
    private final int min;
    private final int max;
    private final boolean toNearest;

    private Handicap(int base, int percent, int min, int max, boolean toNearest) {
        this.base = base;
        this.percent = percent;
        this.min = min;
        this.max = max;
        this.toNearest = toNearest;
    }

    /** Returns a handicap that is never below 0, such as {@code of(220, 90)} for 90% of 220. */
    public static Handicap of(int base, int percent) {
        if (base < 0 || percent < 1) {
            throw new IllegalArgumentException("a handicap has a base of 0 or more and a percent of 1 or more");
        }
        return new Handicap(base, percent, 0, Integer.MAX_VALUE, false);
    }

    /** Sets whether an average above the base gives a handicap below 0. */
    public Handicap withNegatives(boolean allowed) {
        return new Handicap(base, percent, allowed ? Integer.MIN_VALUE : 0, max, toNearest);
    }

    /** Caps the handicap. */
    public Handicap withMax(int pins) {
        if (pins < 0) {
            throw new IllegalArgumentException("the most handicap cannot be negative");
        }
        return new Handicap(base, percent, min, pins, toNearest);
    }

    /** Sets whether averages and handicaps are rounded to the nearest pin, halves up. By default they are rounded down. */
    public Handicap withRoundingToNearest(boolean toNearest) {
        return new Handicap(base, percent, min, max, toNearest);
    }

    /** Returns whether averages and handicaps are rounded to the nearest pin. */
    public boolean roundsToNearest() {
        return toNearest;
    }

    /** Returns a series' average, rounded in this handicap's way; empty with no games. */
    public OptionalInt averageOf(Series series) {
        return (toNearest && series.games() > 0)
                ? OptionalInt.of((int) ((2 * series.total() + series.games()) / (2L * series.games())))
                : series.average();
    }

    /** Returns the average that gets no handicap: the 220 in 90% of 220. */
    public int base() {
        return base;
    }

    /** Returns the share of the shortfall that is given: the 90 in 90% of 220. */
    public int percent() {
        return percent;
    }

    /** Returns whether an average above the base gives a handicap below 0. */
    public boolean allowsNegatives() {
        return min < 0;
    }

    /** Returns the cap; empty if there is none. */
    public OptionalInt max() {
        return max == Integer.MAX_VALUE ? OptionalInt.empty() : OptionalInt.of(max);
    }

    /** Returns the pins added to each game of a bowler who enters with this average. */
    public int forAverage(int average) {
        return (int) Math.max(
                min, Math.min(max, Math.floorDiv(((long) base - average) * percent + (toNearest ? 50 : 0), 100L)));
    }

    private List<Object> values() {
        return List.of(base, percent, min, max, toNearest);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Handicap that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns it as leagues say it, such as {@code 90% of 220}. */
    @Override
    public String toString() {
        return percent + "% of " + base;
    }
}
