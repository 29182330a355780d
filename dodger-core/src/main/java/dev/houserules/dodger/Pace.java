package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.stream.IntStream;

/**
 * How hard one level is.
 *
 * @param spawnMs the time between missiles
 * @param minSpeed the slowest missile, in pixels a tick
 * @param maxSpeed the fastest missile
 */
public record Pace(int spawnMs, int minSpeed, int maxSpeed) {
    /** Checks that there is an interval, and a range of speeds from 1 to 100,000. */
    public Pace {
        checkArgument(
                spawnMs >= 1 && minSpeed >= 1 && minSpeed <= maxSpeed && maxSpeed <= Playfield.MAX_SPEED,
                "a pace needs an interval of 1 ms or more, and speeds in order from 1 to 100,000");
    }

    /** Returns how long the fastest missile is on screen before it reaches a plane at the left edge. */
    public int warningMs() {
        return (Playfield.WIDTH - Playfield.PLANE_WIDTH) * 1000 / (maxSpeed * Playfield.TICKS_PER_SECOND);
    }

    /** Returns the mean number of missiles on screen once the level has settled. */
    public double missilesOnScreen() {
        double ticks = IntStream.rangeClosed(minSpeed, maxSpeed)
                .mapToDouble(speed -> (double) (Playfield.WIDTH + Playfield.MISSILE_WIDTH) / speed)
                .average()
                .orElseThrow();
        return ticks * 1000 / Playfield.TICKS_PER_SECOND / spawnMs;
    }
}
