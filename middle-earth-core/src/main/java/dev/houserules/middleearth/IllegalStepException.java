package dev.houserules.middleearth;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A step that the rules refuse. Nothing has changed, since fighters are immutable. */
public final class IllegalStepException extends IllegalArgumentException {
    /** Why a step was refused. Where several apply, it is the first in this order. */
    public enum Reason {
        /** Fighting, giving to or healing oneself. Fighters are told apart by name. */
        SAME_CHARACTER,
        /** One of those taking part is dead. */
        DEAD_CHARACTER,
        /** The species gains nothing by study. */
        CANNOT_STUDY,
        /** The species has no healing. */
        CANNOT_HEAL,
        /** An innate item cannot be given or combined. */
        INNATE_ITEM,
        /** The item is not held. */
        NOT_OWNED,
        /** There is no glove to set a gem in. */
        NO_GLOVE,
        /** A total would pass 100,000, or 100 dice. */
        PAST_LIMIT,
        /** A duel or championship passed 200,000,000 blows and dice. */
        TOO_LONG
    }

    private static final long serialVersionUID = 1;

    private final Reason reason;
    private final transient @Nullable Fighter fighter;

    IllegalStepException(Reason reason, String message, @Nullable Fighter fighter) {
        super(message);
        this.reason = reason;
        this.fighter = fighter;
    }

    /** Returns the one who could not take the step, as they stood; empty if it was too long. */
    public Optional<Fighter> fighter() {
        return Optional.ofNullable(fighter);
    }

    /** Returns why. */
    public Reason reason() {
        return reason;
    }
}
