package dev.houserules.dodger;

import java.util.function.IntUnaryOperator;

/** One setting of a {@link Difficulty} by level. Its values cannot change once they have been checked. */
final class LevelCurve implements IntUnaryOperator {
    private final IntUnaryOperator source;

    /** What a caller's lambda gave, which it might not give again. A formula always does, so it needs no table. */
    private final int[] table;

    private LevelCurve(IntUnaryOperator source, int[] table) {
        this.source = source;
        this.table = table;
    }

    /** Fixes a function's values up to a level. One that is already fixed that far is shared. */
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
