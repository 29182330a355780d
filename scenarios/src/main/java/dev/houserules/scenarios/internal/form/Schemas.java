package dev.houserules.scenarios.internal.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pieces of JSON Schema, as maps that keep their order. */
public final class Schemas {
    private Schemas() {}

    /** A map of keys and values, in turn. */
    public static Map<String, Object> of(Object... pairs) {
        return with(Map.of(), pairs);
    }

    public static Map<String, Object> with(Map<String, Object> schema, Object... pairs) {
        Map<String, Object> more = new LinkedHashMap<>(schema);
        for (int i = 0; i < pairs.length; i += 2) {
            more.put((String) pairs[i], pairs[i + 1]);
        }
        return more;
    }

    public static Map<String, Object> type(String... types) {
        return of("type", types.length == 1 ? types[0] : List.of(types));
    }

    /** An editor takes an unquoted name such as 007 or true for a number or a boolean, so the schema allows those. */
    public static Map<String, Object> text() {
        return type("string", "number", "boolean");
    }

    /** Text that is often a plain number and then means that number, as a formula or a week does. */
    public static Map<String, Object> textOrNumber() {
        return type("string", "number");
    }

    /** A chance that is written as 80%, 80 or 0.8. */
    public static Map<String, Object> chance() {
        return of("type", List.of("number", "string"), "minimum", 0, "maximum", 100);
    }

    /** Text that ends with a percent sign. */
    public static Map<String, Object> percentage() {
        return of("type", "string", "pattern", "% *$");
    }

    public static Map<String, Object> anyOf(Map<String, Object> one, Map<String, Object> other) {
        return of("anyOf", List.of(one, other));
    }

    public static Map<String, Object> array(Map<String, Object> items) {
        return of("type", "array", "items", items);
    }

    public static Map<String, Object> byName(Map<String, Object> values) {
        return of("type", "object", "patternProperties", of("^x-", true), "additionalProperties", values);
    }

    public static Map<String, Object> object(Map<String, Object> properties) {
        return of(
                "type",
                "object",
                "properties",
                properties,
                "patternProperties",
                of("^x-", true),
                "additionalProperties",
                false);
    }
}
