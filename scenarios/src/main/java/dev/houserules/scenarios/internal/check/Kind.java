package dev.houserules.scenarios.internal.check;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A kind of fact: how one is expected, reported and described. */
public abstract class Kind<V> {
    /** Reads an expectation that is not null, or adds a fault. */
    protected abstract Optional<Expectation<V>> read(Node node, String what, Scope scope);

    /** The value as maps, lists, strings, numbers and booleans. */
    public abstract Object plain(V value);

    /** What an expectation may look like. */
    protected abstract Map<String, Object> schema();

    /** The value as a message shows it. */
    protected String shown(V value) {
        return Words.shortened(inYaml(plain(value)), 200);
    }

    private static String inYaml(@Nullable Object plain) {
        if (plain instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + inYaml(entry.getValue()))
                    .collect(joining(", ", "{", "}"));
        }
        return plain instanceof List<?> list
                ? list.stream().map(Kind::inYaml).collect(joining(", ", "[", "]"))
                : String.valueOf(plain);
    }

    /** Whether a fact of this name is expected one level down, in this value. */
    boolean declares(String fact) {
        return false;
    }

    final Map<String, Object> schemaOrNull() {
        return Schemas.anyOf(schema(), Schemas.type("null"));
    }

    /** Whether the file means "no value". */
    boolean meansNull(Node node, Scope scope) {
        return node.isNull();
    }

    /** Reads an expectation of a fact that may have no value. */
    final Optional<Expectation<Optional<V>>> readOptional(Node node, String what, Scope scope) {
        if (node.isBlank()) {
            return scope.faults()
                    .refuse(
                            node,
                            Fault.BAD_VALUE,
                            "`" + what
                                    + "` is expected to be nothing in particular; write its value, or null for none");
        }
        if (meansNull(node, scope)) {
            return Optional.of((actual, subject, checks) ->
                    checks.compare(actual.isEmpty(), node, subject, () -> shown(actual.orElseThrow()), () -> "null"));
        }
        return read(node, what, scope).map(expectation -> (actual, subject, checks) -> {
            if (actual.isPresent()) {
                expectation.check(actual.get(), subject, checks);
            } else {
                checks.compare(false, node, subject, () -> "null", () -> Words.shortened(node.written(), 200));
            }
        });
    }
}
