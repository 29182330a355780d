package dev.houserules.scenarios;

import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fault in a file, a failed expectation or a warning, and where it is. */
public final class Problem {
    private final Fault fault;

    Problem(Fault fault) {
        this.fault = fault;
    }

    /** Returns the file, which may be a table or a catalogue that the scenario names. */
    public String file() {
        return fault.file();
    }

    /** Returns the line, from 1. */
    public int line() {
        return fault.line();
    }

    /** Returns the column, from 1. */
    public int column() {
        return fault.column();
    }

    /** Returns a stable code, such as {@code expectation}, {@code unknown-key} or {@code too-many-pins}. */
    public String reason() {
        return fault.reason();
    }

    /** Returns what is wrong and the likely mend, for people. */
    public String message() {
        return fault.message();
    }

    /** Two problems are equal if they have the same place, reason and message. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(file(), line(), column(), reason(), message());
    }

    /** Returns {@code file:line:column: message}, then the source line with a caret. */
    @Override
    public String toString() {
        return fault.toString();
    }
}
