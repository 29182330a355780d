package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

/**
 * A scripted missile. It appears, and moves, in its tick.
 *
 * @param tick when, from 1
 * @param x where it appears, within 1,000,000 of 0; 800 is the right edge of the screen
 * @param y where it flies, within 1,000,000 of 0
 * @param speed pixels a tick, from 1 to 100,000
 */
public record Launch(int tick, int x, int y, int speed) {
    /** Checks the values. */
    public Launch {
        checkArgument(tick >= 1, "ticks start at 1");
        checkPath(x, y, speed);
    }

    static void checkPath(int x, int y, int speed) {
        checkArgument(
                Math.max(Math.abs((long) x), Math.abs((long) y)) <= 1_000_000, "a position is within 1,000,000 of 0");
        checkArgument(speed >= 1 && speed <= Playfield.MAX_SPEED, "a speed is from 1 to the limit of 100,000");
    }
}
