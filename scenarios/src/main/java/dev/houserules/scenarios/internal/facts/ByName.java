package dev.houserules.scenarios.internal.facts;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A fact for each of some names. An expectation may ask about any name; a report shows those listed.
 *
 * @param covered the names that a {@code *} checks
 */
public record ByName<V>(Collection<String> listed, Function<String, Optional<V>> lookUp, Collection<String> covered) {
    public ByName(Collection<String> listed, Function<String, Optional<V>> lookUp) {
        this(listed, lookUp, listed);
    }

    /** The same, where a {@code *} must not pass over a name just because it has no value. */
    public ByName<V> covering(Collection<String> names) {
        return new ByName<>(listed, lookUp, names);
    }

    public static <V> ByName<V> of(Map<String, ? extends V> values) {
        return new ByName<>(values.keySet(), name -> Optional.ofNullable(values.get(name)));
    }
}
