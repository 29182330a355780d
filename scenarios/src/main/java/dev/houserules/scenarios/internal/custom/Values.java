package dev.houserules.scenarios.internal.custom;

import dev.houserules.chance.Dice;
import dev.houserules.scenarios.internal.play.ByName;
import dev.houserules.scenarios.internal.read.Words;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Copies a game's own objects into the values that {@link ShapeFacts} describes, which cannot change or throw later. */
final class Values {
    /** Enough to tell results apart, and few enough that 0.1 + 0.2 is 0.3. */
    private static final MathContext DIGITS = new MathContext(15);

    private Values() {}

    /** A null or an empty Optional gives null. A record gives a map of the components that have a value. */
    static @Nullable Object copy(Shape shape, @Nullable Object value) throws InvocationTargetException {
        if (value == null) {
            return null;
        }
        return switch (shape.kind()) {
            case WHOLE -> ((Number) value).longValue();
            case DOUBLE -> decimal(new BigDecimal(Crash.finite((Double) value)));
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
                    entries.put(Words.composed(Crash.name(entry.getKey())), copy(shape.inner(), entry.getValue()));
                }
                yield new ByName<Object>(entries.keySet(), name -> Optional.ofNullable(entries.get(name)));
            }
            case RECORD -> {
                Map<String, @Nullable Object> parts = new HashMap<>();
                for (Shape.Part part : shape.parts()) {
                    parts.put(part.key(), copy(part.shape(), component(part, value)));
                }
                yield parts;
            }
        };
    }

    static BigDecimal decimal(BigDecimal exact) {
        BigDecimal rounded = exact.round(DIGITS).stripTrailingZeros();
        return rounded.setScale(Math.max(0, rounded.scale()), RoundingMode.UNNECESSARY);
    }

    /** Adds every string and every key of a map in a {@link #copy}. */
    static void addNames(@Nullable Object copy, Set<String> names) {
        if (copy instanceof String || copy instanceof Dice) {
            names.add(copy.toString());
        } else if (copy instanceof ByName<?> map) {
            names.addAll(map.listed());
            map.listed().forEach(name -> addNames(map.lookUp().apply(name).orElse(null), names));
        } else if (copy instanceof Map<?, ?> record) {
            record.values().forEach(part -> addNames(part, names));
        } else if (copy instanceof List<?> list) {
            list.forEach(item -> addNames(item, names));
        }
    }

    private static @Nullable Object component(Shape.Part part, Object record) throws InvocationTargetException {
        try {
            return part.accessor().invoke(record);
        } catch (IllegalAccessException e) {
            throw new LinkageError("the accessor was opened when the game was loaded", e);
        }
    }
}
