package dev.houserules.cli.io;

/** Something the user can mend. It is shown as one line, and the exit status is 2. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UserError(String message) {
        super(message, null, false, false);
    }
}
