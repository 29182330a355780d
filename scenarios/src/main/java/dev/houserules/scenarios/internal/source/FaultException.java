package dev.houserules.scenarios.internal.source;

/** A fault after which nothing more can be read or played. */
public final class FaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fault fault;

    public FaultException(Node at, String reason, String message) {
        super(message, null, false, false);
        fault = new Fault(at, reason, message);
    }

    public Fault fault() {
        return fault;
    }
}
