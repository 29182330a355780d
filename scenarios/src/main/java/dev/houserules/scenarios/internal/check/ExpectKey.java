package dev.houserules.scenarios.internal.check;

import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.Schemas;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The {@code expect} key of something with facts, and its part of the JSON Schema. */
public final class ExpectKey implements ValueReader<Node> {
    private final Facts<?> facts;

    private ExpectKey(Facts<?> facts) {
        this.facts = facts;
    }

    /** Its value is kept as written until {@link Scope#expect}, when the scenario's names are known. */
    public static Key<Node> of(Facts<?> facts) {
        return Key.of("expect", new ExpectKey(facts), "Facts of " + facts.noun() + " that must hold.");
    }

    @Override
    public Optional<Node> read(Node node, String what, Faults faults) {
        return Optional.of(node);
    }

    @Override
    public Map<String, Object> schema() {
        return schema(facts);
    }

    @Override
    public boolean declares(String key) {
        return declares(facts, key);
    }

    /** Whether a fact of this name is expected one level down. */
    static boolean declares(FactType<?> type, String fact) {
        if (type instanceof FactType.ListOf<?> list) {
            return declares(list.item(), fact);
        }
        return type instanceof Facts<?> parts
                && parts.member(fact).filter(Facts.Member::expectable).isPresent();
    }

    private static Map<String, Object> schema(FactType<?> type) {
        if (type instanceof Facts<?> parts) {
            Map<String, Object> properties = new LinkedHashMap<>();
            parts.members().stream()
                    .filter(Facts.Member::expectable)
                    .forEachOrdered(fact -> properties.put(fact.name(), orNull(fact.type())));
            return Schemas.with(Schemas.object(properties), "minProperties", 1);
        }
        if (type instanceof FactType.MapOf<?> map) {
            Map<String, Object> schema =
                    Schemas.of("type", "object", "additionalProperties", orNull(map.entry()), "minProperties", 1);
            return map.isByNumber()
                    ? Schemas.with(schema, "propertyNames", Schemas.of("pattern", "^[-+]?[0-9]+$"))
                    : schema;
        }
        if (type instanceof FactType.ListOf<?> list) {
            return Schemas.array(schema(list.item()));
        }
        if (type instanceof FactType.Word<?, ?> word) {
            return word.reader().schema();
        }
        if (type instanceof FactType.Name) {
            return Schemas.text();
        }
        return type instanceof FactType.Numeric ? ExpectedNumber.schema() : ExpectedChance.schema();
    }

    private static Map<String, Object> orNull(FactType<?> type) {
        return Schemas.anyOf(schema(type), Schemas.type("null"));
    }
}
