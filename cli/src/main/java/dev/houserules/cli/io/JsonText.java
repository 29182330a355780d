package dev.houserules.cli.io;

import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Maps, lists and plain values as a JSON document, indented and in ASCII. */
public final class JsonText {
    private JsonText() {}

    public static String of(Object value) {
        return JsonMapper.builder()
                        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .build()
                        .writerWithDefaultPrettyPrinter()
                        .writeValueAsString(value)
                + "\n";
    }
}
