package dev.houserules.scenarios.internal.source;

import java.util.List;

/** Stops reading or playing at a fault, or at several that were found together. */
public final class FaultException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<Fault> faults;

    public FaultException(Node at, String reason, String message) {
        this(List.of(new Fault(at, reason, message)));
    }

    public FaultException(List<Fault> faults) {
        super(faults.get(0).text(), null, false, false);
        this.faults = faults;
    }

    /** The first. */
    public Fault fault() {
        return faults.get(0);
    }

    public List<Fault> faults() {
        return faults;
    }
}
