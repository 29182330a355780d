package dev.houserules.chance;

/**
 * A value that makes sense but is beyond what the engines take, such as a roll of 101 dice. The message names the limit.
 * A value that makes no sense, such as a die with no sides, is a plain {@link IllegalArgumentException}.
 */
public final class PastLimitException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Makes one with a message that names the limit. */
    public PastLimitException(String message) {
        super(message);
    }
}
