package dev.houserules.brackets;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;

/** Something that a tournament cannot do as it now stands. The tournament keeps every result that it had. */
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
    private static final int MOST_NAMED = 20;

    private final Reason reason;
    private final int[] fixturesToUndo;

    TournamentStateException(Reason reason, String message, int... fixturesToUndo) {
        super(message);
        this.reason = reason;
        this.fixturesToUndo = fixturesToUndo;
    }

    /** The refusal of a change that these matches, latest first, are in the way of. */
    static TournamentStateException undoFirst(List<? extends Match<?>> played) {
        String named = played.stream().limit(MOST_NAMED).map(Match::toString).collect(joining(", "));
        String more = played.size() > MOST_NAMED ? " and " + (played.size() - MOST_NAMED) + " more" : "";
        int[] fixtures = played.stream()
                .flatMapToInt(match -> IntStream.range(0, match.recorded())
                        .map(each -> match.fixture().index()))
                .toArray();
        return new TournamentStateException(Reason.LATER_MATCHES_PLAYED, "undo " + named + more + " first", fixtures);
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }

    /**
     * Returns the fixtures to pass to {@link Tournament#undo}, in order, to clear the way. A fixture is listed once for each of
     * its games and for its forfeit. Empty unless the reason is {@link Reason#LATER_MATCHES_PLAYED}.
     */
    public List<Integer> fixturesToUndo() {
        return IntStream.of(fixturesToUndo).boxed().collect(Lists.unmodifiable());
    }
}
