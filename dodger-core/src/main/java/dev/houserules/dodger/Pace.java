package dev.houserules.dodger;

import java.util.stream.IntStream;

/**
 * How hard one level is.
 *
 * @param spawnMs the time between missiles
 * @param minSpeed the slowest missile, in pixels a tick
 * @param maxSpeed the fastest missile
 */
public record Pace(int spawnMs, int minSpeed, int maxSpeed) {
    /** Returns how long the fastest missile is on screen before it reaches a plane at the left edge. */
    public int warningMs() {
        return (Field.WIDTH - Field.PLANE_WIDTH) * 1000 / (maxSpeed * Field.TICKS_PER_SECOND);
    }

    /** Returns the mean number of missiles on screen once the level has settled. */
    public double missilesOnScreen() {
        double ticks = IntStream.rangeClosed(minSpeed, maxSpeed)
                .mapToDouble(speed -> (double) (Field.WIDTH + Field.MISSILE_WIDTH) / speed)
                .average()
                .orElseThrow();
        return ticks * 1000 / Field.TICKS_PER_SECOND / spawnMs;
    }
}
