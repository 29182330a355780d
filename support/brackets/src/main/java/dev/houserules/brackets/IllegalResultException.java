package dev.houserules.brackets;

/** A result that cannot be recorded. The tournament has not changed. */
public final class IllegalResultException extends IllegalArgumentException {
    /** Why a result was refused. */
    public enum Reason {
        /** The match is over. */
        ALREADY_PLAYED,
        /** The two have no match now. */
        NOT_READY,
        /** The match is from another tournament, or has changed since it was handed out. */
        STALE_MATCH,
        /** The entrant is not in the match, or not in the tournament. */
        UNKNOWN_ENTRANT,
        /** The entrant is equal to more than one. */
        AMBIGUOUS_ENTRANT
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;

    IllegalResultException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }
}
