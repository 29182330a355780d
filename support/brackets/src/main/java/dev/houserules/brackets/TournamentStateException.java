package dev.houserules.brackets;

import java.util.List;
import java.util.stream.IntStream;

/** Something that a tournament cannot do as it now stands. */
public final class TournamentStateException extends IllegalStateException {
    /** Why it was refused. */
    public enum Reason {
        /** There is no such game, forfeit or withdrawal to take back or correct. */
        NOTHING_RECORDED,
        /** The change would alter who plays in later matches that have results. */
        LATER_MATCHES_PLAYED,
        /** An elimination has no final places until its last match. */
        NOT_COMPLETE,
        /** 1,000 games did not settle a match. */
        ENDLESS_DRAW
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final int[] fixturesToUndo;

    TournamentStateException(Reason reason, String message, int... fixturesToUndo) {
        super(message);
        this.reason = reason;
        this.fixturesToUndo = fixturesToUndo;
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }

    /** Returns the {@link Fixture#index} of each later match that is in the way, in the order in which to undo them. */
    public List<Integer> fixturesToUndo() {
        return IntStream.of(fixturesToUndo).boxed().toList();
    }
}
