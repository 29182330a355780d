package dev.houserules.scenarios.internal.report;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.IndentedJson;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;

/** One JSON document. A scenario's facts are made as they are written, so a long report takes little memory. */
public final class JsonReport {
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
        IndentedJson.write(
                ImmutableMap.of(
                        "version",
                        1,
                        "summary",
                        counts,
                        "scenarios",
                        Lists.transform(ReportEntry.eachPlay(results), JsonReport::scenario)),
                out);
        out.write(System.lineSeparator());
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
}
