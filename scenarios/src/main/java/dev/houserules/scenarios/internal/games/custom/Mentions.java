package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the names that a setup or a result mentions: its strings, its dice and the keys of its maps. */
final class Mentions {
    private Mentions() {}

    /** Throws whatever the game's own accessors and collections throw. */
    static void find(Shape shape, @Nullable Object value, Consumer<String> found) throws Throwable {
        if (value == null) {
            return;
        }
        switch (shape.kind()) {
            case STRING, DICE -> found.accept(Words.composed(value.toString()));
            case OPTIONAL -> find(shape.inner(), ((Optional<?>) value).orElse(null), found);
            case LIST -> {
                for (Object item : (List<?>) value) {
                    find(shape.inner(), item, found);
                }
            }
            case MAP -> {
                for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                    found.accept(Words.composed(BadResultException.requireKey(entry.getKey())));
                    find(shape.inner(), entry.getValue(), found);
                }
            }
            case RECORD -> {
                for (Shape.Part part : shape.parts()) {
                    find(part.shape(), part.valueIn(value), found);
                }
            }
            case WHOLE, DOUBLE, BOOLEAN, ENUM -> {}
        }
    }

    static List<Node.Scalar> unknown(List<Node.Scalar> named, Set<String> known) {
        return named.stream()
                .filter(name -> !known.contains(Words.composed(name.text())))
                .toList();
    }

    /** Whether a value of this shape can mention a name inside a list, where no tally sees it. */
    static boolean canBeInLists(Shape shape) {
        return shape.withAllInside()
                .filter(part -> part.kind() == Shape.Kind.LIST)
                .flatMap(Shape::withAllInside)
                .map(Shape::kind)
                .anyMatch(List.of(Shape.Kind.STRING, Shape.Kind.DICE, Shape.Kind.MAP)::contains);
    }
}
