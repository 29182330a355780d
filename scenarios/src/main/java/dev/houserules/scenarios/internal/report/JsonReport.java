package dev.houserules.scenarios.internal.report;

import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** One JSON document. A scenario's facts are made as they are written, so a long report takes little memory. */
public final class JsonReport {
    private static final ObjectWriter JSON = JsonMapper.builder(
                    JsonFactory.builder().characterEscapes(new TerminalSafe()).build())
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build()
            .writer()
            .with(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withArrayEmptySeparator("")
                    .withObjectEmptySeparator("")));

    private JsonReport() {}

    public static void write(List<ReportEntry> results, Writer out) throws IOException {
        Summary summary = Summary.of(results);
        Map<String, Object> counts = ImmutableMap.of(
                "passed",
                summary.passed(),
                "failed",
                summary.failed(),
                "invalid",
                summary.invalid(),
                "checks",
                summary.checks());
        try {
            JSON.writeValue(
                    out,
                    ImmutableMap.of(
                            "version",
                            1,
                            "summary",
                            counts,
                            "scenarios",
                            Lists.transform(ReportEntry.eachPlay(results), JsonReport::scenario)));
        } catch (JacksonException e) {
            if (Throwables.getRootCause(e) instanceof IOException failure) {
                throw failure;
            }
            throw e;
        }
        out.write(System.lineSeparator());
    }

    /** Maps, lists and plain values as JSON, laid out as a report is. */
    public static String text(Object value) {
        return JSON.writeValueAsString(value);
    }

    private static Map<String, Object> scenario(ReportEntry result) {
        return ImmutableMap.<String, Object>builder()
                .put("file", result.file())
                .put("name", result.name())
                .put("game", result.game())
                .put("seed", result.seed())
                .put("tags", result.tags())
                .put("status", Words.code(result.status()))
                .put("facts", result.facts().get())
                .put("problems", Lists.transform(result.problems(), JsonReport::problem))
                .put("warnings", Lists.transform(result.warnings(), JsonReport::problem))
                .putAll(result.overrides().isEmpty() ? Map.of() : Map.of("overrides", result.overrides()))
                .putAll(result.moreJson())
                .buildOrThrow();
    }

    private static Map<String, Object> problem(Fault fault) {
        return ImmutableMap.of(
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
