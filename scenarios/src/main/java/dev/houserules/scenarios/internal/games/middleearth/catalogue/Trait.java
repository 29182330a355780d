package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One trait on one kind of thing: its key, and how to set it and read it back.
 *
 * @param <T> what is set: a species' builder, an item's bonus, an attack or a condition
 * @param <S> what is read back: a species, or else the same
 * @param <V> the key's value
 */
record Trait<T, S, V>(Key<V> key, Setter<T, V> setter, Function<S, Optional<Object>> written) {
    /** The catalogue is for a value that names other entries. */
    interface Setter<T, V> {
        T set(T target, V value, CatalogueReader catalogue);
    }

    /** A trait whose value names nothing else. Its getter may give an {@link Optional}. */
    static <T, S, V> Trait<T, S, V> of(Key<V> key, Function<S, ?> get, BiFunction<T, V, T> set) {
        return naming(key, get, (target, value, catalogue) -> set.apply(target, value));
    }

    static <T, S, V> Trait<T, S, V> naming(Key<V> key, Function<S, ?> get, Setter<T, V> set) {
        return new Trait<>(key, set, thing -> WrittenValues.of(get.apply(thing)));
    }

    /** A form of some keys, and then those of the traits that are not among them. */
    static Form form(String noun, List<? extends Trait<?, ?, ?>> traits, Key<?>... first) {
        return Form.of(
                noun,
                Stream.concat(Stream.of(first), traits.stream().map(Trait::key))
                        .distinct()
                        .toArray(Key<?>[]::new));
    }

    /** Sets the trait if the fields have it. */
    T apply(T target, Fields fields, CatalogueReader catalogue) {
        return fields.get(key)
                .map(value -> setter.set(target, value, catalogue))
                .orElse(target);
    }
}
