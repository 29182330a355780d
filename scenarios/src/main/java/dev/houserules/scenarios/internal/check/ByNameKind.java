package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A map from the scenario's own names, matched on those that an expectation names. An x- key is a name too. */
final class ByNameKind<V> extends Kind<ByName<V>> {
    private final String domain;
    private final Kind<V> value;

    ByNameKind(String domain, Kind<V> value) {
        this.domain = domain;
        this.value = value;
    }

    @Override
    protected Optional<Expectation<ByName<V>>> read(Node node, String what, Scope scope) {
        Faults faults = scope.faults();
        if (!(node instanceof Node.Mapping map)) {
            return ValueReaders.wrong(node, what, "a map of names", faults);
        }
        Names names = scope.names(domain);
        if (map.entries().isEmpty()) {
            return faults.refuse(node, Fault.BAD_VALUE, "`" + what + "` is empty, so it expects nothing");
        }
        Set<String> seen = new HashSet<>();
        Map<String, Expectation<Optional<V>>> expected = new LinkedHashMap<>();
        for (Node.Entry entry : map.entries()) {
            names.resolve(entry.key(), faults)
                    .filter(name -> ValueReaders.isFirst(entry, seen.add(name), faults))
                    .ifPresent(name -> value.readOptional(entry.value(), name, scope)
                            .ifPresent(expectation -> expected.put(name, expectation)));
        }
        return Optional.of((actual, subject, checks) -> expected.forEach(
                (name, expectation) -> expectation.check(actual.lookUp().apply(name), subject + "." + name, checks)));
    }

    @Override
    public Object plain(ByName<V> values) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        values.listed()
                .forEach(name -> plain.put(
                        name, values.lookUp().apply(name).map(value::plain).orElse(null)));
        return plain;
    }

    @Override
    protected Map<String, Object> schema() {
        return Schemas.of("type", "object", "additionalProperties", value.schemaOrNull(), "minProperties", 1);
    }
}
