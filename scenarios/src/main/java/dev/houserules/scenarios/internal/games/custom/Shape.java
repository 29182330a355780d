package dev.houserules.scenarios.internal.games.custom;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Dice;
import dev.houserules.scenarios.internal.text.Words;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Java type that a file can hold, worked out by reflection once, when a game is loaded.
 *
 * @param element what a list, a map or an Optional holds
 * @param parts a record's components
 */
record Shape(Kind kind, Class<?> type, @Nullable Shape element, List<Part> parts) {
    enum Kind {
        WHOLE(long.class, Long.class, int.class, Integer.class, short.class, Short.class, byte.class, Byte.class),
        DOUBLE(double.class, Double.class),
        BOOLEAN(boolean.class, Boolean.class),
        STRING(String.class),
        DICE(Dice.class),
        LIST(List.class),
        MAP(Map.class),
        OPTIONAL(Optional.class),
        ENUM,
        RECORD;

        @SuppressWarnings("ImmutableEnumChecker") // An immutable list.
        private final List<Class<?>> types;

        Kind(Class<?>... types) {
            this.types = List.of(types);
        }
    }

    /** A component, under the key that files use for it. */
    record Part(String key, Shape shape, Method accessor) {
        /** Such as {@code Setup.holdAt}. */
        String javaName() {
            return accessor.getDeclaringClass().getSimpleName() + "." + accessor.getName();
        }

        /** Throws whatever the game's own accessor throws. */
        @Nullable
        Object valueIn(Object record) throws Throwable {
            try {
                return accessor.invoke(record);
            } catch (InvocationTargetException e) {
                throw e.getTargetException();
            }
        }
    }

    private static final Pattern WORD_START =
            Pattern.compile("(?<=[\\p{Ll}\\d])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})|_");

    /** Throws {@link IllegalArgumentException}, naming the component, if any type in it is not supported. */
    static Shape ofRecord(Class<?> type) {
        if (!type.isRecord()) {
            throw new IllegalArgumentException(type.getName() + " is not a record");
        }
        return of(type, type.getSimpleName(), List.of());
    }

    private static Shape of(Type type, String where, List<Class<?>> enclosing) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            for (Kind kind : List.of(Kind.LIST, Kind.MAP, Kind.OPTIONAL)) {
                if (kind.types.contains(generic.getRawType()) && (kind != Kind.MAP || arguments[0] == String.class)) {
                    return new Shape(
                            kind, kind.types.get(0), of(arguments[arguments.length - 1], where, enclosing), List.of());
                }
            }
        } else if (type instanceof Class<?> plain && plain.getTypeParameters().length == 0) {
            if (plain.isRecord()) {
                return new Shape(Kind.RECORD, plain, null, parts(plain, where, enclosing));
            }
            if (plain.isEnum()) {
                Shape choice = new Shape(Kind.ENUM, plain, null, List.of());
                requireDistinct(choice.constants().stream().map(Enum::name).toList(), plain);
                return choice;
            }
            for (Kind kind : Kind.values()) {
                if (kind.types.contains(plain)) {
                    return new Shape(kind, plain, null, List.of());
                }
            }
        }
        throw new IllegalArgumentException(where + " uses the type " + type.getTypeName()
                + ", which is not supported; use int, long, double, boolean, String, an enum, Dice or a record, or a"
                + " List, an Optional or a Map with String keys of these");
    }

    private static List<Part> parts(Class<?> record, String where, List<Class<?>> enclosing) {
        if (enclosing.contains(record)) {
            throw new IllegalArgumentException(
                    where + " makes " + record.getSimpleName() + " contain itself, which is not supported");
        }
        if (record.getRecordComponents().length == 0 && !enclosing.isEmpty()) {
            throw new IllegalArgumentException(where + " is a record with no components, which is not supported");
        }
        List<Class<?>> within = new ArrayList<>(enclosing);
        within.add(record);
        List<Part> parts = new ArrayList<>();
        for (RecordComponent component : record.getRecordComponents()) {
            String name = record.getSimpleName() + "." + component.getName();
            String key = WORD_START.matcher(component.getName()).replaceAll("-").toLowerCase(Locale.ROOT);
            if (Words.isExtension(key)) {
                throw new IllegalArgumentException(name + " would be the key `" + key
                        + "`, and keys that begin with x- are ignored; give it another name");
            }
            parts.add(new Part(
                    key, of(component.getGenericType(), name, within), opened(component.getAccessor(), record)));
        }
        requireDistinct(parts.stream().map(part -> part.accessor.getName()).toList(), record);
        return List.copyOf(parts);
    }

    /** Files may spell a name in any case and with any separators, so names must differ by more than that. */
    private static void requireDistinct(List<String> names, Class<?> owner) {
        Map<String, String> seen = new HashMap<>();
        for (String name : names) {
            String other = seen.put(Words.fold(name), name);
            if (other != null) {
                throw new IllegalArgumentException(owner.getSimpleName() + " has both " + other + " and " + name
                        + ", which a file could not tell apart");
            }
        }
    }

    private static <T extends AccessibleObject> T opened(T member, Class<?> record) {
        if (!member.trySetAccessible()) {
            throw new IllegalArgumentException(record.getName() + " is hidden by its module; add `opens "
                    + record.getPackageName() + ";` to module-info.java");
        }
        return member;
    }

    /** What a list, a map or an Optional holds. */
    Shape inner() {
        return requireNonNull(element);
    }

    /** The shape at the end of some keys and list indices, looking through Optionals; empty if a record has no such key. */
    Optional<Shape> at(List<Object> path) {
        if (kind == Kind.OPTIONAL) {
            return inner().at(path);
        }
        if (path.isEmpty()) {
            return Optional.of(this);
        }
        String key = Words.fold(path.get(0).toString());
        return parts.stream()
                .filter(part -> Words.fold(part.key).equals(key))
                .map(Part::shape)
                .findFirst()
                .or(() -> Optional.ofNullable(element))
                .flatMap(next -> next.at(path.subList(1, path.size())));
    }

    List<Enum<?>> constants() {
        return Stream.of(type.getEnumConstants())
                .<Enum<?>>map(constant -> (Enum<?>) constant)
                .toList();
    }

    Constructor<?> constructor() {
        try {
            return opened(
                    type.getDeclaredConstructor(parts.stream()
                            .map(part -> part.accessor.getReturnType())
                            .toArray(Class<?>[]::new)),
                    type);
        } catch (NoSuchMethodException e) {
            throw new LinkageError("every record has its canonical constructor", e);
        }
    }

    /** This shape and every one inside it. */
    Stream<Shape> withAllInside() {
        return Stream.concat(
                Stream.of(this),
                Stream.concat(Stream.ofNullable(element), parts.stream().map(Part::shape))
                        .flatMap(Shape::withAllInside));
    }
}
