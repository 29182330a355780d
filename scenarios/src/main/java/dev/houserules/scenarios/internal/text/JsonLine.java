package dev.houserules.scenarios.internal.text;

import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** One JSON object on one line, to and from maps and lists. */
public final class JsonLine {
    private static final int MAX_LENGTH = 4 << 20;
    private static final int MAX_DEPTH = 100;

    // ASCII reads the same whatever encoding the other program assumes.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(JsonFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .build();

    private JsonLine() {}

    /** The values are maps, lists, strings, booleans, Longs, BigDecimals and nulls. */
    public static String write(Map<String, ?> object) {
        StringWriter line = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), line)) {
            write(object, out);
        }
        return line.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator out) {
        if (value instanceof Map<?, ?> map) {
            out.writeStartObject();
            map.forEach((key, entry) -> write(entry, out.writeName(String.valueOf(key))));
            out.writeEndObject();
        } else if (value instanceof List<?> list) {
            out.writeStartArray();
            list.forEach(item -> write(item, out));
            out.writeEndArray();
        } else if (value instanceof String text) {
            out.writeString(text);
        } else {
            out.writeRawValue(value instanceof BigDecimal number ? number.toPlainString() : String.valueOf(value));
        }
    }

    /**
     * Numbers are read as BigDecimals.
     *
     * @throws IllegalArgumentException if it is not one object, with words that can follow a name for the line
     */
    public static Map<String, @Nullable Object> readObject(String line) {
        if (line.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("is past the limit of " + Words.grouped(MAX_LENGTH) + " characters");
        }
        try (JsonParser in = JSON.createParser(ObjectReadContext.empty(), line)) {
            if (in.nextToken() == JsonToken.START_OBJECT) {
                Map<String, @Nullable Object> object = object(in, 1);
                if (in.nextToken() == null) {
                    return object;
                }
            }
        } catch (JacksonException | NumberFormatException e) {
            String place = e instanceof JacksonException syntax && syntax.getLocation() != null
                    ? " near character " + Math.max(1, syntax.getLocation().getColumnNr())
                    : "";
            throw new IllegalArgumentException("is not valid JSON" + place + ": " + shown(line), e);
        }
        throw new IllegalArgumentException(line.isBlank() ? "is empty" : "is not one JSON object: " + shown(line));
    }

    private static String shown(String line) {
        return Words.shortened(line, 200);
    }

    private static Map<String, @Nullable Object> object(JsonParser in, int depth) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (String key = in.nextName(); key != null; key = in.nextName()) {
            if (object.containsKey(key)) {
                throw new IllegalArgumentException("has the key " + Words.quote(key) + " twice in one object");
            }
            in.nextToken();
            object.put(key, value(in, depth));
        }
        return object;
    }

    private static @Nullable Object value(JsonParser in, int depth) {
        if (depth == MAX_DEPTH && in.currentToken().isStructStart()) {
            throw new IllegalArgumentException("is nested past the limit of " + MAX_DEPTH + " levels");
        }
        return switch (in.currentToken()) {
            case START_OBJECT -> object(in, depth + 1);
            case START_ARRAY -> {
                List<@Nullable Object> items = new ArrayList<>();
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(in, depth + 1));
                }
                yield items;
            }
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> in.getDecimalValue();
            case VALUE_TRUE, VALUE_FALSE -> in.getBooleanValue();
            case VALUE_NULL -> null;
            default -> in.getString();
        };
    }
}
