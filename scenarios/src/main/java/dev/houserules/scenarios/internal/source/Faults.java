package dev.houserules.scenarios.internal.source;

import dev.houserules.chance.PastLimitException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Collects what is wrong with a scenario, so that one run reports it all. */
public final class Faults {
    public static final int MOST_SHOWN = 20;

    /** Faults are not found in the order of their lines, so more are kept than are shown. */
    private static final int MOST_KEPT = 200;

    /** A fault in an anchored value is met again through each alias, and is reported once. */
    private record Identity(SourceText source, int start, int end, String reason, String message) {}

    private final Map<Identity, Fault> errors = new LinkedHashMap<>();
    private final List<Fault> warnings = new ArrayList<>();
    private final Set<String> warnedOnce = new HashSet<>();
    private int count;

    /** Throws {@link FaultException} once there are far more than will be shown. */
    public void add(Node at, String reason, String message) {
        if (errors.size() == MOST_KEPT) {
            throw new FaultException(at, reason, message);
        }
        keep(new Fault(at, reason, message));
    }

    private void keep(Fault fault) {
        count++;
        Node at = fault.at();
        errors.putIfAbsent(new Identity(at.source(), at.start, at.end, fault.reason(), fault.message()), fault);
    }

    /** Adds a fault, and returns the empty result that a reader gives for a bad value. */
    public <T> Optional<T> refuse(Node at, String reason, String message) {
        add(at, reason, message);
        return Optional.empty();
    }

    /** Builds something. If that throws {@link IllegalArgumentException}, its message becomes a fault. */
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
        keep(last.fault());
    }

    public void warn(Node at, String message) {
        warnings.add(new Fault(at, Fault.WARNING, message));
    }

    /** Gives a warning only at the first place where it applies. */
    public void warnOnce(Node at, String message) {
        if (warnedOnce.add(message)) {
            warn(at, message);
        }
    }

    /** How many faults have been added, including repeats. */
    public int count() {
        return count;
    }

    public boolean isEmpty() {
        return errors.isEmpty();
    }

    /** In the order of each file's lines. */
    public List<Fault> errors() {
        return errors.values().stream()
                .sorted(Comparator.comparing(Fault::file)
                        .thenComparing(fault -> fault.at().source().title())
                        .thenComparingInt(Fault::line)
                        .thenComparingInt(Fault::column))
                .limit(MOST_SHOWN)
                .toList();
    }

    public List<Fault> warnings() {
        return warnings;
    }
}
