package dev.houserules.scenarios.internal.games.middleearth.catalogue;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A species, an item, a gem or a condition as it is written, with all that it copies through {@code like}. Whole maps of keys are
 * copied, so a new key needs no code here.
 *
 * @param builtIn the built-in entry that it starts from, if any
 * @param written the keys of each entry that it copies and then its own; a later key replaces an earlier one
 */
record Definition<T>(String name, Optional<T> builtIn, List<Fields> written) {
    static <T> Definition<T> empty(String name) {
        return new Definition<>(name, Optional.empty(), List.of());
    }

    /** A copy under a new name, with these keys replaced. */
    Definition<T> copy(String newName, Fields changes) {
        return new Definition<>(
                newName,
                builtIn,
                Stream.concat(written.stream(), Stream.of(changes)).toList());
    }

    /** The keys that are written in this entry itself. */
    Fields own() {
        return written.get(written.size() - 1);
    }

    /** The last map to set a key, or else this entry's own. */
    Fields mapWith(Key<?> key) {
        return written.stream()
                .filter(fields -> fields.has(key))
                .reduce((earlier, later) -> later)
                .orElse(own());
    }

    boolean has(Key<?> key) {
        return mapWith(key).has(key);
    }

    /** The last value written for a key, or else the built-in entry's. */
    <V> Optional<V> get(Key<V> key, Function<T, V> ofBuiltIn) {
        return mapWith(key).get(key).or(() -> builtIn.map(ofBuiltIn));
    }
}
