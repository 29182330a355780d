package dev.houserules.chance;

/** A game whose exact odds the {@link Solver} cannot give. The message can follow "because", and shows any position at fault. */
public final class UnsolvableException extends IllegalArgumentException {
    /** Why. */
    public enum Reason {
        /** There is too much to follow. The game is sound, and can be sampled. */
        PAST_BUDGET,
        /** A step did something else when it was given the same position and the same draws. */
        NOT_REPEATABLE,
        /** Positions that are alike are not {@code equals}. */
        NO_EQUALS,
        /** There is a position from which it can never end. */
        NEVER_ENDS,
        /** It calls {@link Chance#nextLong}, or draws from two forks of one key in a step. It can still be sampled. */
        CANNOT_FOLLOW
    }

    private static final long serialVersionUID = 1;
    private static final int LONGEST_POSITION = 300;

    private final Reason reason;

    UnsolvableException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    static UnsolvableException at(Reason reason, String message, Object position) {
        String shown = String.valueOf(position);
        return new UnsolvableException(
                reason,
                message + " "
                        + (shown.length() > LONGEST_POSITION ? shown.substring(0, LONGEST_POSITION) + "…" : shown));
    }

    static UnsolvableException pastBudget(String what) {
        return new UnsolvableException(Reason.PAST_BUDGET, "it is past the budget of " + what);
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }
}
