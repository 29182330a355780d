package dev.houserules.dodger;

import java.util.function.IntUnaryOperator;

/** One setting of a {@link Difficulty} by level. Its values cannot change once they have been checked. */
final class LevelCurve implements IntUnaryOperator {
    private final IntUnaryOperator source;

    /** The checked values of a caller's lambda, which might answer differently next time. Empty for a formula, which cannot. */
    private final int[] table;

    private LevelCurve(IntUnaryOperator source, int[] table) {
        this.source = source;
        this.table = table;
    }

    /** Wraps a function with its checked values. A curve that already covers those levels is reused. */
    static LevelCurve of(IntUnaryOperator source, int[] values) {
        if (source instanceof LevelCurve fixed
                && (fixed.source instanceof Formula || fixed.table.length >= values.length)) {
            return fixed;
        }
        return new LevelCurve(source, source instanceof Formula ? new int[0] : values);
    }

    @Override
    public int applyAsInt(int level) {
        return level <= table.length ? table[level - 1] : source.applyAsInt(level);
    }
}
