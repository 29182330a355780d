package dev.houserules.dodger;

/** A difficulty or a script put more than 5,000 missiles in the air at once. The flight cannot go on. */
public final class TooManyMissilesException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    TooManyMissilesException() {
        super("the run is past the limit of 5,000 missiles at once");
    }
}
