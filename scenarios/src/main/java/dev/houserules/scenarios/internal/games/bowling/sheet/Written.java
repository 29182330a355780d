package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;

/** A value and where it was written, for a fault that shows only later. */
public record Written<T>(Node at, T value) {
    public static <T> Optional<Written<T>> of(Fields fields, Key<T> key) {
        return fields.get(key).map(value -> new Written<>(fields.at(key), value));
    }
}
