package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.chance.Chance;

/**
 * A model of a player, for comparing difficulties; it predicts no real person. Its pilot flies up and down, sees only
 * what was on screen a reaction time ago, and is late with each change of key by a random amount.
 *
 * @param reactionMs how old its picture of the screen is, from 0 to 10,000
 * @param jitterMs the standard deviation of its timing error, from 0 to 10,000
 */
public record Reflexes(int reactionMs, int jitterMs) {
    /** 450 ms of reaction and 90 ms of jitter. */
    public static final Reflexes NOVICE = new Reflexes(450, 90);

    /** 290 ms of reaction and 50 ms of jitter. */
    public static final Reflexes AVERAGE = new Reflexes(290, 50);

    /** 200 ms of reaction and 25 ms of jitter. */
    public static final Reflexes EXPERT = new Reflexes(200, 25);

    /** Checks the values. */
    public Reflexes {
        checkArgument(
                Math.min(reactionMs, jitterMs) >= 0 && Math.max(reactionMs, jitterMs) <= 10_000,
                "reaction and jitter are from 0 to 10,000 ms");
    }

    /** Returns a pilot for one flight. It draws from its own fork, so it may share the flight's seeded chance. */
    public Pilot pilot(Chance chance) {
        return new ModelPilot(this, chance.fork("pilot"));
    }
}
