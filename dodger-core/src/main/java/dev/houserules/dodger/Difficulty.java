package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Locale;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Pace} of every level, and the score that reaches it. Immutable, and checked in full when built.
 *
 * <pre>{@code
 * Difficulty gentle = Difficulty.builder().spawnMs(level -> Math.max(120, 600 - 40 * level)).build();
 * gentle.at(3).spawnMs(); // 480
 * }</pre>
 *
 * @see Formula
 * @see FlightPlan
 * @see Spike
 */
public final class Difficulty {
    private static final int MAX_LEVEL = 1000;
    static final int MAX_SPAWN_MS = 3_600_000;

    private static final Difficulty FORMULA = builder().build();
    private static final Difficulty LINEAR = builder()
            .spawnMs(level -> Math.max(50, 550 - 50 * level))
            .minSpeed(level -> 2 * level - 1)
            .maxSpeed(level -> 2 * level + 8)
            .build();

    private final LevelCurve spawnMs;
    private final LevelCurve minSpeed;
    private final LevelCurve maxSpeed;
    private final int pointsPerLevel;
    private final int maxLevel;

    private Difficulty(Builder from) {
        pointsPerLevel = from.pointsPerLevel;
        maxLevel = from.maxLevel;
        int[] intervals = new int[maxLevel];
        int[] slowest = new int[maxLevel];
        int[] fastest = new int[maxLevel];
        for (int i = 0; i < maxLevel; i++) {
            intervals[i] = checked("spawn-ms", from.spawnMs, i + 1, MAX_SPAWN_MS);
            slowest[i] = checked("min-speed", from.minSpeed, i + 1, Playfield.MAX_SPEED);
            fastest[i] = checked("max-speed", from.maxSpeed, i + 1, Playfield.MAX_SPEED);
            if (slowest[i] > fastest[i]) {
                throw new IllegalDifficultyException(
                        i + 1,
                        false,
                        "min-speed is " + slowest[i] + ", above the max-speed of " + fastest[i],
                        "min-speed",
                        "max-speed");
            }
        }
        spawnMs = LevelCurve.of(from.spawnMs, intervals);
        minSpeed = LevelCurve.of(from.minSpeed, slowest);
        maxSpeed = LevelCurve.of(from.maxSpeed, fastest);
    }

    /** Returns the default: a missile each {@code 500 / level + 50} ms, at {@code 2 * level} to {@code 10 + 3 * level}. */
    public static Difficulty formula() {
        return FORMULA;
    }

    /** Returns a missile each {@code max(50, 550 - 50 * level)} ms, at {@code 2 * level - 1} to {@code 2 * level + 8}. */
    public static Difficulty linear() {
        return LINEAR;
    }

    /** Starts a curve of your own. What is not set is as in {@link #formula}. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this curve. */
    public Builder toBuilder() {
        return builder()
                .spawnMs(spawnMs)
                .minSpeed(minSpeed)
                .maxSpeed(maxSpeed)
                .pointsPerLevel(pointsPerLevel)
                .maxLevel(maxLevel());
    }

    /** Returns the pace of a level, from 1. Those above {@link #maxLevel} play as that one. */
    public Pace at(int level) {
        checkArgument(level >= 1, "levels start at 1, not %s", level);
        int played = Math.min(level, maxLevel);
        return new Pace(spawnMs.applyAsInt(played), minSpeed.applyAsInt(played), maxSpeed.applyAsInt(played));
    }

    /** Returns the level that a score has reached. */
    public int levelFor(long score) {
        checkArgument(score >= 0, "a score cannot be negative");
        return (int) Math.min(Integer.MAX_VALUE, 1 + score / pointsPerLevel);
    }

    /** Returns the points between levels. */
    public int pointsPerLevel() {
        return pointsPerLevel;
    }

    /** Returns the last level at which the pace can change. */
    public int maxLevel() {
        return maxLevel;
    }

    /** Returns the time between missiles in ms, by level. */
    public IntUnaryOperator spawnMs() {
        return level -> at(level).spawnMs();
    }

    /** Returns the speed of the slowest missile, by level. */
    public IntUnaryOperator minSpeed() {
        return level -> at(level).minSpeed();
    }

    /** Returns the speed of the fastest missile, by level. */
    public IntUnaryOperator maxSpeed() {
        return level -> at(level).maxSpeed();
    }

    /** Compares the two level settings and the pace of every level, however the curves were written. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Difficulty that
                && pointsPerLevel == that.pointsPerLevel
                && maxLevel == that.maxLevel
                && IntStream.rangeClosed(1, maxLevel)
                        .allMatch(level -> at(level).equals(that.at(level)));
    }

    @Override
    public int hashCode() {
        return Objects.hash(pointsPerLevel, maxLevel, at(1), at(maxLevel));
    }

    @Override
    public String toString() {
        return at(1) + " at level 1 to " + at(maxLevel) + " at level " + maxLevel + ", " + pointsPerLevel
                + " points a level";
    }

    private static int checked(String setting, IntUnaryOperator curve, int level, int max) {
        int value;
        try {
            value = curve.applyAsInt(level);
        } catch (ArithmeticException e) {
            throw new IllegalDifficultyException(
                    level, e instanceof NumberTooLargeException, setting + " has no value: " + e.getMessage(), setting);
        }
        if (value < 1 || value > max) {
            throw new IllegalDifficultyException(
                    level,
                    value > max,
                    String.format(Locale.ROOT, "%s is %d, outside its limits of 1 to %,d", setting, value, max),
                    setting);
        }
        return value;
    }

    /** Sets a curve's parts, each a function of the level: a {@link Formula}, or a lambda. */
    public static final class Builder {
        private IntUnaryOperator spawnMs = level -> 500 / level + 50;
        private IntUnaryOperator minSpeed = level -> 2 * level;
        private IntUnaryOperator maxSpeed = level -> 10 + 3 * level;
        private int pointsPerLevel = 500;
        private int maxLevel = MAX_LEVEL;

        private Builder() {}

        /** Sets the time between missiles, from 1 to 3,600,000 ms. */
        public Builder spawnMs(IntUnaryOperator byLevel) {
            spawnMs = requireNonNull(byLevel);
            return this;
        }

        /** Sets the slowest missile, at least 1 pixel a tick. */
        public Builder minSpeed(IntUnaryOperator byLevel) {
            minSpeed = requireNonNull(byLevel);
            return this;
        }

        /** Sets the fastest missile, at most 100,000 pixels a tick. */
        public Builder maxSpeed(IntUnaryOperator byLevel) {
            maxSpeed = requireNonNull(byLevel);
            return this;
        }

        /** Sets the points between levels: 500 by default. */
        public Builder pointsPerLevel(int points) {
            checkArgument(points >= 1, "points-per-level is at least 1");
            pointsPerLevel = points;
            return this;
        }

        /** Sets the last level at which the pace can change: 1,000 by default, and at most. */
        public Builder maxLevel(int level) {
            checkArgument(level >= 1 && level <= MAX_LEVEL, "max-level is from 1 to the limit of 1,000");
            maxLevel = level;
            return this;
        }

        /**
         * Works out every level.
         *
         * @throws IllegalDifficultyException at the first that has no value or is past a limit
         */
        public Difficulty build() {
            return new Difficulty(this);
        }
    }
}
