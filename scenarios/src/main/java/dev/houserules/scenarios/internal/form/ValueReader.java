package dev.houserules.scenarios.internal.form;

import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a key's value must be. One declaration both reads it and describes it in the JSON Schema. */
public interface ValueReader<T> {
    /** Returns the value, or adds a fault and returns none. {@code what} is the key, for messages. */
    Optional<T> read(Node node, String what, Faults faults);

    Map<String, Object> schema();

    /** Whether a key belongs one level down, in this value. */
    default boolean declares(String key) {
        return false;
    }

    /** How a value is read, apart from its schema. */
    @FunctionalInterface
    interface Parser<T> {
        Optional<T> read(Node node, String what, Faults faults);
    }

    static <T> ValueReader<T> of(Supplier<Map<String, Object>> schema, Parser<T> reading) {
        return new ValueReader<>() {
            @Override
            public Optional<T> read(Node node, String what, Faults faults) {
                return reading.read(node, what, faults);
            }

            @Override
            public Map<String, Object> schema() {
                return schema.get();
            }
        };
    }

    /** Goes on to build something that checks itself, and refuses with an {@link IllegalArgumentException}. */
    default <U> ValueReader<U> map(Function<T, U> building) {
        ValueReader<T> plain = this;
        return new ValueReader<>() {
            @Override
            public Optional<U> read(Node node, String what, Faults faults) {
                return plain.read(node, what, faults)
                        .flatMap(value -> faults.attempt(node, () -> building.apply(value)));
            }

            @Override
            public Map<String, Object> schema() {
                return plain.schema();
            }

            @Override
            public boolean declares(String key) {
                return plain.declares(key);
            }
        };
    }
}
