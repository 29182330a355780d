package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies a game's own objects into the values that {@link ShapeFacts} describes, which cannot change or throw later. */
final class Values {

    private Values() {}

    /** A null or an empty Optional gives null. A record gives a map of its components, by key. */
    static @Nullable Object copy(Shape shape, @Nullable Object value) throws Throwable {
        if (value == null) {
            return null;
        }
        return switch (shape.kind()) {
            case WHOLE -> ((Number) value).longValue();
            case DOUBLE -> FactTypes.decimal(new BigDecimal(BadResultException.requireFinite((Double) value)));
            case BOOLEAN, ENUM, DICE -> value;
            case STRING -> Words.composed((String) value);
            case OPTIONAL -> copy(shape.inner(), ((Optional<?>) value).orElse(null));
            case LIST -> {
                List<@Nullable Object> items = new ArrayList<>();
                for (Object item : (List<?>) value) {
                    items.add(copy(shape.inner(), item));
                }
                yield Collections.unmodifiableList(items);
            }
            case MAP -> {
                // Sorted, since the order of Map.of differs from run to run.
                Map<String, @Nullable Object> entries = new TreeMap<>();
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    entries.put(
                            Words.composed(BadResultException.requireKey(entry.getKey())),
                            copy(shape.inner(), entry.getValue()));
                }
                yield new ByName<Object>(entries.keySet(), name -> Optional.ofNullable(entries.get(name)));
            }
            case RECORD -> {
                Map<String, @Nullable Object> parts = new HashMap<>();
                for (Shape.Part part : shape.parts()) {
                    parts.put(part.key(), copy(part.shape(), part.valueIn(value)));
                }
                yield parts;
            }
        };
    }
}
