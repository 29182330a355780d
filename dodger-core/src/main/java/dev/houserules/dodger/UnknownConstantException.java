package dev.houserules.dodger;

/** A {@link Formula} uses a name that is neither its own nor one of its constants. */
public final class UnknownConstantException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String name;

    UnknownConstantException(String name, String message) {
        super(message);
        this.name = name;
    }

    /** Returns the name as it was written, with any words that are joined to it by {@code -}. */
    public String name() {
        return name;
    }
}
