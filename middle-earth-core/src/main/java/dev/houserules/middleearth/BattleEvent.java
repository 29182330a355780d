package dev.houserules.middleearth;

/** One thing that happens in a {@link Battle}, or in a {@link Duel} that is not plain. Immutable. */
public final class BattleEvent {
    /** What happens. */
    public enum Kind {
        /** The actor's blow misses the target. */
        MISS,
        /** The actor's blow lands. */
        HIT,
        /** The actor's blow is critical. */
        CRITICAL_HIT,
        /** An effect or a condition takes health from the target. */
        HURT,
        /** The target gains health. */
        HEALED,
        /** The target gets the condition that is the cause. */
        INFLICTED,
        /** The target's condition ends. */
        RECOVERED,
        /** A condition keeps the actor from acting. */
        SKIPPED
    }

    private final int round;
    private final Kind kind;
    private final Fighter actor;
    private final Fighter target;
    private final int amount;
    private final String cause;

    BattleEvent(int round, Kind kind, Fighter actor, Fighter target, int amount, String cause) {
        this.round = round;
        this.kind = kind;
        this.actor = actor;
        this.target = target;
        this.amount = amount;
        this.cause = cause;
    }

    /** Returns its round, from 1. */
    public int round() {
        return round;
    }

    /** Returns what happens. */
    public Kind kind() {
        return kind;
    }

    /** Returns who strikes, heals or carries the effect, with the health left afterwards. */
    public Fighter actor() {
        return actor;
    }

    /** Returns who it happens to, with the health left afterwards. That may be the actor. */
    public Fighter target() {
        return target;
    }

    /** Returns the damage, which may be more than the health that was left, or the health gained; otherwise 0. */
    public int amount() {
        return amount;
    }

    /** Returns the name of the attack, the effect or the condition; empty if there is none. */
    public String cause() {
        return cause;
    }

    @Override
    public String toString() {
        return "round " + round + ": " + actor + " " + kind + " " + target + " " + amount
                + (cause.isEmpty() ? "" : " by " + cause);
    }
}
