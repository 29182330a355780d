package dev.houserules.dodger;

import dev.houserules.chance.Chance;

/** The shield that now and then drifts by. There is never more than one. */
public final class Pickup {
    private static final int SPEED = 4;

    private final Chance chance;
    private int wait;
    private int x;
    private int y;

    Pickup(Chance chance) {
        this.chance = chance;
        rest();
    }

    /** Reads what {@link #save} wrote. */
    Pickup(FlightValues from) {
        chance = from.chance("pickup");
        wait = from.whole("pickup-wait", 1, Integer.MAX_VALUE);
        x = from.whole("pickup-x", -Playfield.PICKUP_SIZE - SPEED, Playfield.WIDTH);
        y = from.whole("pickup-y", 0, Playfield.HEIGHT);
    }

    void save(FlightValues to) {
        to.putChance("pickup", chance);
        to.put("pickup-wait", wait);
        to.put("pickup-x", x);
        to.put("pickup-y", y);
    }

    /** Returns its left edge. */
    public int x() {
        return x;
    }

    /** Returns its top edge. */
    public int y() {
        return y;
    }

    boolean isOnScreen() {
        return x > -Playfield.PICKUP_SIZE;
    }

    /** Plays a tick, while the plane moves from (planeX, planeY) by (dx, dy). Returns whether the plane took it. */
    boolean drift(int planeX, int planeY, int dx, int dy) {
        if (--wait == 0) {
            rest();
            x = Playfield.WIDTH;
            y = chance.between(0, Playfield.HEIGHT - Playfield.PICKUP_SIZE);
        }
        if (!isOnScreen()) {
            return false;
        }
        boolean taken =
                Collisions.hits(x - planeX, y - planeY, -SPEED - dx, -dy, Playfield.PICKUP_SIZE, Playfield.PICKUP_SIZE);
        x = taken ? -Playfield.PICKUP_SIZE : x - SPEED;
        return taken;
    }

    private void rest() {
        x = -Playfield.PICKUP_SIZE;
        wait = chance.between(15 * Playfield.TICKS_PER_SECOND, 30 * Playfield.TICKS_PER_SECOND);
    }
}
