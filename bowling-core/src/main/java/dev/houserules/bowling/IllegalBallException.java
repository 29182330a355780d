package dev.houserules.bowling;

import java.util.OptionalInt;

/** A ball that the rules refuse. The message names its frame and its place in the frame. */
public final class IllegalBallException extends IllegalArgumentException {
    /** Why a ball was refused. */
    public enum Reason {
        /** More pins than are standing. */
        TOO_MANY_PINS,
        /** A negative count, or one that no pins left in a five-pin rack add up to. */
        BAD_COUNT,
        /** A ball after the end of the game. */
        GAME_OVER,
        /** A mark or leave that is unreadable, or cannot stand where it is. */
        BAD_MARK
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient BowlingGame game;
    private final int offset;

    IllegalBallException(Reason reason, String message, BowlingGame game, int offset) {
        super(message);
        this.reason = reason;
        this.game = game;
        this.offset = offset;
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }

    /** Returns the game as it stood before the ball. */
    public BowlingGame game() {
        return game;
    }

    /** Returns where the ball starts in the text that was being read, from 0; empty if none was. */
    public OptionalInt offset() {
        return offset < 0 ? OptionalInt.empty() : OptionalInt.of(offset);
    }
}
