package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.Objects;

/** The missiles in the air, read by index so that a frame allocates nothing. Indices change with each tick or removal. */
public final class Missiles {
    private static final int LIMIT = 5000;

    // One array, five values a missile.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int SPEED = 2;
    private static final int FIRST_X = 3;
    private static final int ID = 4;
    private static final int STRIDE = 5;

    private int[] values = new int[32 * STRIDE];
    private int end;
    private int nextId;
    private boolean overflowed;

    Missiles() {}

    /** Returns how many there are, those not yet on screen included. */
    public int count() {
        return end / STRIDE;
    }

    /** Returns a missile's left edge. */
    public int x(int index) {
        return value(index, X);
    }

    /** Returns a missile's top edge. */
    public int y(int index) {
        return value(index, Y);
    }

    /** Returns how far a missile flies left in a tick. */
    public int speed(int index) {
        return value(index, SPEED);
    }

    /** Returns a number that a missile keeps for life, for matching it to a sprite: 0 for the first, and so on. */
    public int id(int index) {
        return value(index, ID);
    }

    boolean hasOverflowed() {
        return overflowed;
    }

    /** Whether a missile was there, and on screen, some ticks ago. */
    boolean wasVisible(int index, int ticksAgo) {
        long then = x(index) + (long) speed(index) * ticksAgo;
        return then < Playfield.WIDTH && then < value(index, FIRST_X);
    }

    void add(int x, int y, int speed) {
        overflowed = count() == LIMIT;
        if (overflowed) {
            throw new TooManyMissilesException();
        }
        if (end == values.length) {
            values = Arrays.copyOf(values, 2 * end);
        }
        values[end + X] = x;
        values[end + Y] = y;
        values[end + SPEED] = speed;
        values[end + FIRST_X] = x;
        values[end + ID] = nextId++;
        end += STRIDE;
    }

    /** Moves them all, while the plane moves from (x, y) by (dx, dy). Returns how many hit it. */
    int fly(int x, int y, int dx, int dy) {
        int hits = 0;
        for (int at = 0; at < end; at += STRIDE) {
            values[at + X] -= values[at + SPEED];
            hits += hasHit(at, x, y, dx, dy) ? 1 : 0;
        }
        return hits;
    }

    /** Removes those that hit the plane in the last {@link #fly}. */
    void removeHits(int x, int y, int dx, int dy) {
        for (int at = end - STRIDE; at >= 0; at -= STRIDE) {
            if (hasHit(at, x, y, dx, dy)) {
                remove(at);
            }
        }
    }

    /** Removes those wholly past the left edge, and returns how many. */
    int removePassed() {
        int before = end;
        for (int at = end - STRIDE; at >= 0; at -= STRIDE) {
            if (values[at + X] + Playfield.MISSILE_WIDTH < 0) {
                remove(at);
            }
        }
        return (before - end) / STRIDE;
    }

    /** The order of a missile's five values is part of the saved form. */
    void save(FlightValues to) {
        to.putRows("missiles", Arrays.stream(values, 0, end));
        to.put("next-id", nextId);
        to.putFlag("overflowed", overflowed);
    }

    void restore(FlightValues from) {
        int[] saved = from.rows("missiles", STRIDE);
        checkArgument(saved.length <= LIMIT * STRIDE, "the saved missiles are past the limit of 5,000");
        for (int at = 0; at < saved.length; at += STRIDE) {
            Launch.checkPath(saved[at + FIRST_X], saved[at + Y], saved[at + SPEED]);
        }
        values = Arrays.copyOf(saved, Math.max(values.length, saved.length));
        end = saved.length;
        nextId = from.whole("next-id");
        overflowed = from.flag("overflowed");
    }

    void removeIndex(int index) {
        remove(Objects.checkIndex(index, count()) * STRIDE);
    }

    private boolean hasHit(int at, int x, int y, int dx, int dy) {
        int speed = values[at + SPEED];
        return Collisions.hits(
                values[at + X] + speed - x,
                values[at + Y] - y,
                -speed - dx,
                -dy,
                Playfield.MISSILE_WIDTH,
                Playfield.MISSILE_HEIGHT);
    }

    private void remove(int at) {
        end -= STRIDE;
        System.arraycopy(values, end, values, at, STRIDE);
    }

    private int value(int index, int field) {
        return values[Objects.checkIndex(index, count()) * STRIDE + field];
    }
}
