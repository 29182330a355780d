package dev.houserules.scenarios.internal.read;

import dev.houserules.chance.PastLimitException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects what is wrong with a scenario, so that one run reports it all. */
public final class Faults {
    public static final int MOST_SHOWN = 20;

    /** Enough to sort the first of the file to the front; past it, a ruined file would only waste time. */
    private static final int MOST_KEPT = 200;

    private final Set<Fault> errors = new LinkedHashSet<>();
    private final List<Fault> warnings = new ArrayList<>();
    private final Set<String> warnedOnce = new HashSet<>();

    /** Throws {@link FaultException} once there are far more than will be shown. */
    public void add(Node at, String reason, String message) {
        if (errors.size() == MOST_KEPT) {
            throw new FaultException(at, reason, message);
        }
        errors.add(new Fault(at, reason, message));
    }

    /** Adds a fault, and returns the "no value" of a reader that met one. */
    public <T> Optional<T> refuse(Node at, String reason, String message) {
        add(at, reason, message);
        return Optional.empty();
    }

    /** Builds something whose own checks speak the user's words. */
    public <T> Optional<T> attempt(Node at, Supplier<T> building) {
        try {
            return Optional.of(building.get());
        } catch (IllegalArgumentException e) {
            return refuse(
                    at,
                    e instanceof PastLimitException ? Fault.LIMIT : Fault.BAD_VALUE,
                    String.valueOf(e.getMessage()));
        }
    }

    public void stoppedBy(FaultException last) {
        errors.add(last.fault());
    }

    public void warn(Node at, String message) {
        warnings.add(new Fault(at, Fault.WARNING, message));
    }

    /** Warns at the first place only, of something that is true of many. */
    public void warnOnce(Node at, String message) {
        if (warnedOnce.add(message)) {
            warn(at, message);
        }
    }

    public int count() {
        return errors.size();
    }

    public boolean isEmpty() {
        return errors.isEmpty();
    }

    /** In the order of each file's lines. */
    public List<Fault> errors() {
        return errors.stream()
                .sorted(Comparator.comparing(Fault::file)
                        .thenComparingInt(Fault::line)
                        .thenComparingInt(Fault::column))
                .limit(MOST_SHOWN)
                .toList();
    }

    public List<Fault> warnings() {
        return warnings;
    }
}
