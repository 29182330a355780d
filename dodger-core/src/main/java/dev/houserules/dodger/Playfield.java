package dev.houserules.dodger;

/** The measures of the game, in pixels and ticks. A position is a top-left corner, with y downward. */
public final class Playfield {
    /** The width of the screen. */
    public static final int WIDTH = 800;

    /** The height of the screen. */
    public static final int HEIGHT = 600;

    /** Ticks in a second of game time. */
    public static final int TICKS_PER_SECOND = 30;

    /** The width of the plane. */
    public static final int PLANE_WIDTH = 62;

    /** The height of the plane. */
    public static final int PLANE_HEIGHT = 25;

    /** How far the plane moves in a tick, on each axis. */
    public static final int PLANE_SPEED = 5;

    /** The width of a missile. */
    public static final int MISSILE_WIDTH = 20;

    /** The height of a missile. */
    public static final int MISSILE_HEIGHT = 10;

    /** The width and height of a shield pick-up. */
    public static final int PICKUP_SIZE = 24;

    static final int MAX_SPEED = 100_000;

    private Playfield() {}

    static int clampX(int planeX) {
        return Math.max(0, Math.min(WIDTH - PLANE_WIDTH, planeX));
    }

    static int clampY(int planeY) {
        return Math.max(0, Math.min(HEIGHT - PLANE_HEIGHT, planeY));
    }
}
