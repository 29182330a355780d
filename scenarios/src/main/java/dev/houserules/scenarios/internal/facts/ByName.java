package dev.houserules.scenarios.internal.facts;

import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A fact for each of some names. An expectation may ask about any name; a report shows those listed. */
public record ByName<V>(Collection<String> listed, Function<String, Optional<V>> lookUp) {
    public static <V> ByName<V> of(Map<String, ? extends V> values) {
        return new ByName<>(values.keySet(), name -> Optional.ofNullable(values.get(name)));
    }
}
