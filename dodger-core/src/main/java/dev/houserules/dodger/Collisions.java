package dev.houserules.dodger;

/** Checks whether the plane and a flying box collide at any point of their straight moves during one tick. */
final class Collisions {
    private Collisions() {}

    /**
     * Returns whether they overlap at any moment; touching is not overlap. The box starts at (x, y) from the plane's
     * corner, and moves by (dx, dy) relative to it.
     */
    static boolean hits(int x, int y, int dx, int dy, int width, int height) {
        if (!passes(x, dx, width, Playfield.PLANE_WIDTH) || !passes(y, dy, height, Playfield.PLANE_HEIGHT)) {
            return false;
        }
        // They overlap in x at some moment, and in y at some moment. It is a hit only if those moments coincide.
        long alongX = Math.abs(dx);
        long alongY = Math.abs(dy);
        long entersX = gap(x, dx, width, Playfield.PLANE_WIDTH);
        long entersY = gap(y, dy, height, Playfield.PLANE_HEIGHT);
        return dx == 0
                || dy == 0
                || (entersX * alongY < (entersY + height + Playfield.PLANE_HEIGHT) * alongX
                        && entersY * alongX < (entersX + width + Playfield.PLANE_WIDTH) * alongY);
    }

    private static boolean passes(int at, int move, int size, int planeSize) {
        return Math.min(at, at + move) < planeSize && Math.max(at, at + move) > -size;
    }

    /** How far the box has to move before it overlaps on this axis. */
    private static long gap(int at, int move, int size, int planeSize) {
        return move < 0 ? (long) at - planeSize : (long) -size - at;
    }
}
