package dev.houserules.scenarios.internal.run.plan;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the sessions of all games share: the first keys of a save, and how a fault in a move is refused. */
public final class SavedScenario {
    private SavedScenario() {}

    /** The keys that open a save, in a map that keeps its order and can be added to. */
    public static Map<String, Object> opening(String name, String game) {
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("name", name);
        keys.put("game", game);
        keys.put("version", 1);
        return keys;
    }

    /** Throws the first fault, if there is one, as an {@link IllegalArgumentException}. */
    public static void refuseAny(Faults faults) {
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(faults.errors().get(0).message());
        }
    }

    /** What a file has, as values to save again: aliases are written out, and x- keys are left behind. */
    public static Object valueOf(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.text().matches("0|-?[1-9]\\d{0,8}") ? Integer.valueOf(scalar.text()) : scalar.text();
        }
        return node instanceof Node.Mapping
                ? mapOf(node)
                : itemsOf(node).stream().map(SavedScenario::valueOf).toList();
    }

    /** The entries of a map, in a copy that can be changed; none if it is not a map. */
    public static Map<String, Object> mapOf(Node node) {
        Map<String, Object> values = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>();
        for (Node.Entry entry : node instanceof Node.Mapping map ? map.entries() : List.<Node.Entry>of()) {
            if (!Words.isExtension(entry.key().text())
                    && seen.add(Words.fold(entry.key().text()))) {
                values.put(entry.key().text(), valueOf(entry.value()));
            }
        }
        return values;
    }

    /** The entries of a list; none if it is not a list. */
    public static List<Node> itemsOf(Node node) {
        return node instanceof Node.Sequence list ? list.items() : List.of();
    }

    /** A deep copy of maps, lists and single values, which the caller can no longer change. */
    public static Object frozen(Object value) {
        if (value instanceof Map<?, ?> map) {
            ImmutableMap.Builder<String, Object> copy = ImmutableMap.builder();
            map.forEach((key, each) -> copy.put(key.toString(), frozen(each)));
            return copy.buildOrThrow();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(SavedScenario::frozen).toList();
        }
        checkArgument(
                value instanceof String || value instanceof Number || value instanceof Boolean,
                "a scenario holds only maps, lists, text, numbers and booleans, not %s",
                value);
        return value;
    }
}
