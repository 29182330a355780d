package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import java.util.Optional;
import java.util.function.Function;

/**
 * One trait on one kind of thing: its key, and how to set it and read it back.
 *
 * @param <T> what is set: a species' builder, or an item's bonus
 * @param <S> what is read back: a species, or an item's bonus
 * @param <V> the key's value
 */
record Trait<T, S, V>(Key<V> key, Setter<T, V> setter, Function<S, Optional<Object>> written) {
    /** The catalogue is for a value that names other entries. */
    interface Setter<T, V> {
        T set(T target, V value, CatalogueReader catalogue);
    }

    /** Sets the trait if the fields have it. */
    T apply(T target, Fields fields, CatalogueReader catalogue) {
        return fields.get(key)
                .map(value -> setter.set(target, value, catalogue))
                .orElse(target);
    }
}
