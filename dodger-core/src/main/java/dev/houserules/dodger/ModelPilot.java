package dev.houserules.dodger;

import dev.houserules.chance.Chance;

/** A {@link Planner} with a person's hands: keys come late, and it learns where the plane really went later still. */
final class ModelPilot implements Pilot {
    private final Chance chance;
    private final int jitterMs;
    private final Planner planner;

    /** For each tick within the reaction time, how far the plane fell short of what was meant. */
    private final int[] unseenErrors;

    private int unseenError;
    private int now;
    private Keys meant = Keys.NONE;
    private Keys held = Keys.NONE;
    private int lateTicks;

    ModelPilot(Reflexes reflexes, Chance chance) {
        int reactionTicks = ticks(reflexes.reactionMs());
        this.chance = chance;
        this.jitterMs = reflexes.jitterMs();
        this.planner = new Planner(reactionTicks);
        this.unseenErrors = new int[reactionTicks + 1];
    }

    @Override
    public Keys steer(Flight flight) {
        Keys wanted = planner.choose(flight, Playfield.clampY(flight.planeY() + unseenError));
        if (wanted != meant) {
            meant = wanted;
            lateTicks = lateness();
        }
        if (lateTicks-- <= 0) {
            held = meant;
            lateTicks = 0;
        }
        unseenErrors[now] = (meant.dy - held.dy) * Playfield.PLANE_SPEED;
        unseenError += unseenErrors[now];
        now = (now + 1) % unseenErrors.length;
        unseenError -= unseenErrors[now];
        return held;
    }

    /** Three even draws of ±jitter sum to a near-normal error with that deviation, in integers. */
    private int lateness() {
        int error = 0;
        for (int i = 0; i < 3; i++) {
            error += chance.between(-jitterMs, jitterMs);
        }
        return ticks(Math.abs(error));
    }

    private static int ticks(int ms) {
        return (ms * Playfield.TICKS_PER_SECOND + 500) / 1000;
    }
}
