package dev.houserules.scenarios.internal.text;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * Writes maps, collections, optionals, strings, numbers, booleans and null as a JSON document. It avoids Jackson's data binding,
 * which fails to load where a project pins the annotations of an older Jackson 2, as Spring Boot 3 does.
 */
public final class IndentedJson {
    private static final JsonFactory JSON = JsonFactory.builder()
            .characterEscapes(new TerminalSafe())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
            .build();

    private IndentedJson() {}

    public static String text(Object plain) {
        StringWriter text = new StringWriter();
        document(plain, text);
        return text.toString();
    }

    /** Leaves the writer open. */
    public static void write(Object plain, Writer out) throws IOException {
        try {
            document(plain, out);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private static void document(Object plain, Writer out) {
        try (JsonGenerator json = JSON.createGenerator(new Layout(), out)) {
            value(plain, json);
        }
    }

    private static void value(@Nullable Object plain, JsonGenerator json) {
        if (plain instanceof Map<?, ?> map) {
            json.writeStartObject();
            map.forEach((key, entry) -> value(entry, json.writeName(String.valueOf(key))));
            json.writeEndObject();
        } else if (plain instanceof Collection<?> items) {
            json.writeStartArray();
            items.forEach(item -> value(item, json));
            json.writeEndArray();
        } else if (plain instanceof Optional<?> optional) {
            value(optional.orElse(null), json);
        } else if (plain instanceof String text) {
            json.writeString(text);
        } else if (plain instanceof Double number) {
            // JSON has no number for infinity, so Jackson quotes it.
            json.writeNumber(number.doubleValue());
        } else if (plain == null || plain instanceof Number || plain instanceof Boolean) {
            json.writeRawValue(String.valueOf(plain));
        } else {
            throw new IllegalArgumentException(
                    "not a plain value: " + plain.getClass().getName());
        }
    }

    private static final class Layout extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("")
                    .withObjectEmptySeparator(""));
        }
    }

    /** JSON lets the upper control characters through, and some terminals obey them. */
    private static final class TerminalSafe extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        @Override
        public int[] getEscapeCodesForAscii() {
            return standardAsciiEscapesForJSON();
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int c) {
            return Character.isISOControl(c) ? new SerializedString(String.format(Locale.ROOT, "\\u%04X", c)) : null;
        }
    }
}
