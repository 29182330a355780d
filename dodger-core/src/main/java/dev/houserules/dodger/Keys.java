package dev.houserules.dodger;

import java.util.Locale;

/** The arrow keys held during a tick. */
public enum Keys {
    /** Up and left. */
    UP_LEFT(-1, -1),
    /** Up. */
    UP(0, -1),
    /** Up and right. */
    UP_RIGHT(1, -1),
    /** Left. */
    LEFT(-1, 0),
    /** No key, or opposite ones. */
    NONE(0, 0),
    /** Right. */
    RIGHT(1, 0),
    /** Down and left. */
    DOWN_LEFT(-1, 1),
    /** Down. */
    DOWN(0, 1),
    /** Down and right. */
    DOWN_RIGHT(1, 1);

    private static final Keys[] GRID = values();

    final int dx;
    final int dy;

    Keys(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** Returns these keys and others held together. Opposite keys cancel. */
    public Keys plus(Keys other) {
        return GRID[4 + Integer.signum(dx + other.dx) + 3 * Integer.signum(dy + other.dy)];
    }

    /** Returns the form that scenario files use, such as {@code down+right}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '+');
    }
}
