package dev.houserules.cli.report;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.Games;
import dev.houserules.scenarios.internal.LoadedScenario;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.read.Fault;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** {@code --format json}: one document, streamed. */
public final class JsonReport {
    private JsonReport() {}

    public static void write(List<PlayedScenario> results, PrintWriter out) {
        Summary summary = Summary.of(results);
        writeValue(
                Schemas.of(
                        "version",
                        1,
                        "summary",
                        Schemas.of(
                                "passed",
                                summary.passed(),
                                "failed",
                                summary.failed(),
                                "invalid",
                                summary.invalid(),
                                "checks",
                                summary.checks()),
                        "scenarios",
                        Lists.transform(results, JsonReport::scenario)),
                out);
    }

    private static Map<String, Object> scenario(PlayedScenario result) {
        LoadedScenario scenario = result.scenario();
        return Schemas.of(
                "file",
                scenario.file(),
                "name",
                scenario.name(),
                "game",
                scenario.game().map(Games::toString),
                "seed",
                result.seed(),
                "tags",
                scenario.tags(),
                "status",
                result.status(),
                "facts",
                result.facts(),
                "problems",
                Lists.transform(result.problems(), JsonReport::problem),
                "warnings",
                Lists.transform(result.warnings(), JsonReport::problem));
    }

    private static Map<String, Object> problem(Fault fault) {
        return Schemas.of(
                "file",
                fault.file(),
                "line",
                fault.line(),
                "column",
                fault.column(),
                "reason",
                fault.reason(),
                "message",
                fault.message());
    }

    public static void writeValue(Object value, PrintWriter out) {
        ObjectWriteContext indented = new ObjectWriteContext.Base() {
            @Override
            public PrettyPrinter getPrettyPrinter() {
                return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                        .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                        .withArrayEmptySeparator("")
                        .withObjectEmptySeparator(""));
            }
        };
        try (JsonGenerator json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .characterEscapes(new TerminalSafe())
                .build()
                .createGenerator(indented, out)) {
            write(value, json);
        }
        out.println();
    }

    private static void write(@Nullable Object value, JsonGenerator json) {
        if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            map.forEach((key, each) -> write(each, json.writeName(key.toString())));
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            list.forEach(each -> write(each, json));
            json.writeEndArray();
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), json);
        } else if (value instanceof Number number) {
            json.writeNumber(number.toString());
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value == null) {
            json.writeNull();
        } else {
            json.writeString(value.toString());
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
