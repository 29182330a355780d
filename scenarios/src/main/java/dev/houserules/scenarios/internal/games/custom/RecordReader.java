package dev.houserules.scenarios.internal.games.custom;

import com.google.common.primitives.Primitives;
import dev.houserules.scenarios.internal.form.DiceReader;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a record from a map, with a key for each component. Every key is needed unless its component is an Optional. */
final class RecordReader implements ValueReader<Object> {
    /** Text as typed: even {@code No}, {@code 007} or {@code Null}. */
    static final ValueReader<String> STRING = ValueReader.of(
            Schemas::text,
            (node, what, faults) -> node instanceof Node.Scalar text
                            && (!text.isNull() || text.text().startsWith("N"))
                    ? Optional.of(text.text())
                    : ValueReaders.wrong(node, what, "text", faults));

    private static final ValueReader<Double> DOUBLE =
            ValueReader.of(() -> Schemas.anyOf(Schemas.type("number"), Schemas.percentage()), (node, what, faults) -> {
                String text = ValueReaders.textOf(node);
                return ValueReaders.beforePercent(text)
                        .filter(points -> text.endsWith("%"))
                        .map(points -> points.movePointLeft(2))
                        .or(() -> ValueReaders.number(node, what, faults))
                        .map(BigDecimal::doubleValue);
            });

    private final Constructor<?> constructor;
    private final List<Key<?>> keys = new ArrayList<>();
    private final List<Key<?>> needed = new ArrayList<>();
    private final Form form;

    RecordReader(Shape record) {
        this.constructor = record.constructor();
        for (Shape.Part part : record.parts()) {
            Key<?> key = Key.of(part.key(), of(part.shape()), "The value of " + part.javaName() + ".");
            keys.add(key);
            if (part.shape().kind() != Shape.Kind.OPTIONAL) {
                needed.add(key);
            }
        }
        this.form = addedTo(Form.of(""), Words.withArticle(record.type().getSimpleName()));
    }

    /** A form with the record's keys after its own. */
    Form addedTo(Form others, String noun) {
        return others.plus(noun, keys.toArray(Key<?>[]::new)).requiring(needed.toArray(Key<?>[]::new));
    }

    @Override
    public Optional<Object> read(Node node, String what, Faults faults) {
        int before = faults.count();
        return form.read(node, what, faults)
                .filter(fields -> faults.count() == before)
                .flatMap(fields -> build(fields, faults));
    }

    /** Calls the constructor on fields that have no fault. What it throws is a fault of the map. */
    Optional<Object> build(Fields fields, Faults faults) {
        try {
            return Optional.of(constructor.newInstance(keys.stream()
                    .map(key -> fields.has(key) ? fields.get(key).orElseThrow() : Optional.empty())
                    .toArray()));
        } catch (InvocationTargetException e) {
            return refuse(fields.node(), e.getTargetException(), faults);
        } catch (Error e) {
            // What a static initialiser throws does not arrive wrapped.
            return refuse(fields.node(), e, faults);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the constructor was opened when the game was loaded", e);
        }
    }

    private Optional<Object> refuse(Node map, Throwable thrown, Faults faults) {
        String crash = constructor.getDeclaringClass().getSimpleName() + " " + Crash.describe(thrown);
        return thrown instanceof IllegalArgumentException
                ? faults.refuse(map, Fault.BAD_VALUE, Crash.message(thrown).orElse(crash))
                : faults.refuse(map, Fault.GAME_CRASHED, crash);
    }

    @Override
    public Map<String, Object> schema() {
        return form.schema();
    }

    @Override
    public boolean declares(String key) {
        return form.declares(key);
    }

    private static ValueReader<?> of(Shape shape) {
        return switch (shape.kind()) {
            case WHOLE -> whole(Primitives.wrap(shape.type()));
            case DOUBLE -> DOUBLE;
            case BOOLEAN -> ValueReaders.YES_OR_NO;
            case STRING -> STRING;
            case DICE -> DiceReader.DICE;
            case ENUM -> ValueReaders.keyword(shape.constants(), Words::code);
            case LIST -> ValueReaders.list(of(shape.inner())).map(List::copyOf);
            case MAP -> map(of(shape.inner()));
            case OPTIONAL -> optional(of(shape.inner()));
            case RECORD -> new RecordReader(shape);
        };
    }

    private static ValueReader<?> whole(Class<?> type) {
        if (type == Long.class) {
            return ValueReaders.wholeLong(Long.MIN_VALUE, Long.MAX_VALUE);
        }
        if (type == Integer.class) {
            return ValueReaders.whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        return type == Short.class
                ? ValueReaders.whole(Short.MIN_VALUE, Short.MAX_VALUE).map(Integer::shortValue)
                : ValueReaders.whole(Byte.MIN_VALUE, Byte.MAX_VALUE).map(Integer::byteValue);
    }

    @SuppressWarnings("OptionalMapToOptional") // The outer one is empty after a fault, and the inner one is the value.
    private static ValueReader<Optional<?>> optional(ValueReader<?> value) {
        return ValueReader.of(
                () -> Schemas.anyOf(value.schema(), Schemas.type("null")),
                (node, what, faults) -> node.isNull()
                        ? Optional.of(Optional.empty())
                        : value.read(node, what, faults).map(Optional::of));
    }

    /** The keys are the game's own data, so they are kept as typed and in order, even one such as {@code x-wing}. */
    private static ValueReader<Map<String, Object>> map(ValueReader<?> value) {
        return ValueReader.of(
                () -> Schemas.of("type", "object", "additionalProperties", value.schema()), (node, what, faults) -> {
                    if (!(node instanceof Node.Mapping map)) {
                        return ValueReaders.wrong(node, what, "a map of names", faults);
                    }
                    Map<String, Object> values = new LinkedHashMap<>();
                    Set<String> seen = new HashSet<>();
                    for (Node.Entry entry : map.entries()) {
                        String name = entry.key().text();
                        if (ValueReaders.isFirst(entry, seen.add(Words.composed(name)), faults)) {
                            value.read(entry.value(), name, faults).ifPresent(read -> values.put(name, read));
                        }
                    }
                    return Optional.of(Collections.unmodifiableMap(values));
                });
    }
}
