package dev.houserules.cli.io;

import dev.houserules.scenarios.UserText;
import java.util.List;
import java.util.stream.Stream;

/** Something the user can mend. It is shown without a stack trace, and the exit status is 2. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String[] details;

    public UserError(String message) {
        this(message, List.of());
    }

    /** The details are further lines, such as a compiler's errors. */
    public UserError(String message, List<String> details) {
        super(message, null, false, false);
        this.details = details.toArray(String[]::new);
    }

    public void tell(Streams streams) {
        streams.tell("scenario: " + UserText.printable(String.valueOf(getMessage())));
        Stream.of(details).map(UserText::printable).forEach(streams::tell);
    }
}
