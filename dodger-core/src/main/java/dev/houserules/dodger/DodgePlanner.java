package dev.houserules.dodger;

import java.util.Arrays;

/** Tries every short climb and dive against the missiles that a pilot has seen, and takes the safest. */
final class DodgePlanner {
    private static final int HORIZON_TICKS = 40;
    private static final int REACH_TICKS = 16;
    private static final int MARGIN = 10;
    private static final int HIT_COST = 1_000_000;
    private static final int NEAR_MISS_COST = 20_000;

    private final int reactionTicks;

    /** The cost of each manoeuvre, from the longest climb to the longest dive. */
    private final long[] costs = new long[2 * REACH_TICKS + 1];

    DodgePlanner(int reactionTicks) {
        this.reactionTicks = reactionTicks;
    }

    Keys choose(Flight flight, int y) {
        // Most ticks need no plan: holding still is safe.
        if (weigh(flight, y, 0) == 0) {
            return Keys.NONE;
        }
        weigh(flight, y, REACH_TICKS);
        int best = 0;
        long least = Long.MAX_VALUE;
        for (int move = -REACH_TICKS; move <= REACH_TICKS; move++) {
            long cost = costs[move + REACH_TICKS]
                    + 8L * Math.abs(move)
                    + Math.abs(yAt(y, move, REACH_TICKS) - Playfield.HEIGHT / 2) / 8;
            if (cost < least) {
                least = cost;
                best = move;
            }
        }
        return best < 0 ? Keys.UP : best > 0 ? Keys.DOWN : Keys.NONE;
    }

    /** Fills in the cost of each climb and dive of up to {@code reach} ticks, and returns the cost of holding still. */
    private long weigh(Flight flight, int y, int reach) {
        Arrays.fill(costs, REACH_TICKS - reach, REACH_TICKS + reach + 1, 0);
        Missiles missiles = flight.missiles();
        for (int i = 0; i < missiles.count(); i++) {
            int below = missiles.y(i) - y;
            int ahead = missiles.x(i) - flight.planeX();
            if (clearance(below, below) >= MARGIN + reach * Playfield.PLANE_SPEED
                    || ahead <= -Playfield.MISSILE_WIDTH
                    || !missiles.wasVisible(i, reactionTicks)) {
                continue;
            }
            int arrives = Math.max(0, ahead - Playfield.PLANE_WIDTH) / missiles.speed(i);
            int leaves = (ahead + Playfield.MISSILE_WIDTH) / missiles.speed(i) + 1;
            for (int move = -reach; move <= reach && arrives <= HORIZON_TICKS; move++) {
                int clearance = clearance(missiles.y(i) - yAt(y, move, arrives), missiles.y(i) - yAt(y, move, leaves));
                costs[move + REACH_TICKS] +=
                        (clearance < 0 ? HIT_COST : clearance < MARGIN ? NEAR_MISS_COST : 0) / (arrives + 1);
            }
        }
        return costs[REACH_TICKS];
    }

    /** The least gap to a missile that goes from one distance below the plane to another; negative for a hit. */
    private static int clearance(int from, int to) {
        return Math.max(Math.min(from, to) - Playfield.PLANE_HEIGHT, -Playfield.MISSILE_HEIGHT - Math.max(from, to));
    }

    private static int yAt(int y, int move, int ticks) {
        return Playfield.clampY(y + Math.max(-ticks, Math.min(ticks, move)) * Playfield.PLANE_SPEED);
    }
}
