package dev.houserules.cli.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.houserules.cli.report.Story;
import dev.houserules.cli.report.Summary;
import dev.houserules.scenarios.internal.PlayedScenario;
import dev.houserules.scenarios.internal.keys.Schemas;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code --html}: one page that needs no network and no script. */
public final class HtmlReport {
    private static final int MOST_PROBLEMS = 100;

    private HtmlReport() {}

    public static void write(List<PlayedScenario> results, boolean verbose, Writer out) throws IOException {
        Summary summary = Summary.of(results);
        Map<String, Object> page = Schemas.of(
                "title",
                results.size() == 1 ? results.get(0).scenario().name() : "Scenario report",
                "summary",
                summary.toString(),
                "overall",
                summary.exitStatus() == 0 ? "passed" : "failed",
                "several",
                results.size() > 1,
                "scenarios",
                Lists.transform(results, result -> scenario(result, results.size() <= 4 || !result.passed(), verbose)));
        try (Reader template =
                new InputStreamReader(requireNonNull(HtmlReport.class.getResourceAsStream("report.mustache")), UTF_8)) {
            Mustache.compiler()
                    .withEscaper(text -> Escapers.HTML.escape(Words.printable(text)))
                    .compile(template)
                    .execute(page, out);
        } catch (MustacheException e) {
            // The template engine wraps a failure to write, such as a full disk.
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            throw e;
        }
    }

    private static Map<String, Object> scenario(PlayedScenario result, boolean open, boolean verbose) {
        HtmlPage page = new HtmlPage(verbose);
        Story.tell(result, page);
        List<Fault> faults = Stream.concat(result.problems().stream(), result.warnings().stream())
                .toList();
        return Schemas.of(
                "name",
                result.scenario().name(),
                "origin",
                Story.origin(result),
                "status",
                result.status(),
                "open",
                open,
                "blocks",
                page.blocks(),
                "untold",
                Math.max(0, faults.size() - MOST_PROBLEMS),
                "anyUntold",
                faults.size() > MOST_PROBLEMS,
                "problems",
                faults.stream()
                        .limit(MOST_PROBLEMS)
                        .map(fault -> Schemas.of(
                                "kind",
                                fault.reason().equals(Fault.WARNING) ? "warning" : "problem",
                                "headline",
                                fault.headline(),
                                "excerpt",
                                fault.excerpt()))
                        .toList());
    }
}
