package dev.houserules.dodger;

import dev.houserules.chance.Chance;

/** A {@link DodgePlanner} with human delays. Each change of key comes late, and the pilot notices the resulting error only after its reaction time. */
final class ModelPilot implements Pilot {
    private final Chance chance;
    private final int jitterMs;
    private final DodgePlanner planner;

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
        this.planner = new DodgePlanner(reactionTicks);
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

    /** Adds three uniform draws from -jitter to jitter. The sum is close to normal, with a standard deviation of jitter, and needs no floating point. */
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
