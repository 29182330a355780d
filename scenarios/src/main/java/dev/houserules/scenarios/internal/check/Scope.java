package dev.houserules.scenarios.internal.check;

import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.read.Faults;
import java.util.HashMap;
import java.util.Map;

/** What a scenario's expectations may name, and where their faults go. */
public final class Scope {
    private final Faults faults;
    private final Map<String, Names> names = new HashMap<>();

    public Scope(Faults faults) {
        this.faults = faults;
    }

    public Faults faults() {
        return faults;
    }

    public Scope with(String domain, Names known) {
        names.put(domain, known);
        return this;
    }

    Names names(String domain) {
        return requireNonNull(names.get(domain), domain);
    }
}
