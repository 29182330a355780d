package dev.houserules.scenarios.internal.facts;

import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something that a result says, such as a score, or a whole game with its own facts. It may have no value. */
public record Fact<V>(FactType<V> type, @Nullable V value) {
    /** The value as maps, lists, strings, numbers and booleans. */
    public @Nullable Object plain() {
        return value == null ? null : type.plain(value);
    }

    /** The fact under a key or a list index; empty if there is no such fact here. */
    public Optional<Fact<?>> part(Object key) {
        return value == null ? Optional.empty() : type.part(value, key);
    }

    /** Whether the fact at a path below this one tells how the odds were worked out. */
    public boolean describesMethod(List<Object> path) {
        if (path.isEmpty()) {
            return false;
        }
        return path.size() == 1
                ? type instanceof Facts<V> facts && facts.describesMethod(path.get(0))
                : part(path.get(0))
                        .filter(part -> part.describesMethod(path.subList(1, path.size())))
                        .isPresent();
    }

    /** Why the rules refused this game, step or run, if they did. */
    public Optional<Fault> refusal() {
        return value != null && type instanceof Facts<V> facts ? facts.refusal(value) : Optional.empty();
    }

    /** What messages call it, if it has a name of its own. */
    public Optional<String> label() {
        return value != null && type instanceof Facts<V> facts ? facts.label(value) : Optional.empty();
    }

    /** The keys of the parts that are most worth expecting. */
    public List<?> mainKeys() {
        return value == null ? List.of() : type.mainKeys(value);
    }
}
