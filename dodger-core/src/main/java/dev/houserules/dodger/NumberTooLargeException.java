package dev.houserules.dodger;

/** A formula that has a value, but one past a limit. Other arithmetic failures have no value at all. */
final class NumberTooLargeException extends ArithmeticException {
    private static final long serialVersionUID = 1;

    NumberTooLargeException(String message) {
        super(message);
    }
}
