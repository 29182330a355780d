package dev.houserules.scenarios.internal.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import com.samskivert.mustache.Escapers;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.MustacheException;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.ReportEntry;
import dev.houserules.scenarios.internal.report.Summary;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One page that needs no network and no script. */
public final class HtmlReport {
    private static final int MOST_PROBLEMS = 100;

    record Document(
            String title,
            String summary,
            String overall,
            boolean several,
            boolean handout,
            boolean standsAlone,
            List<Section> scenarios) {}

    record Section(
            String name,
            String origin,
            String status,
            boolean standsAlone,
            boolean open,
            List<Map<String, Object>> blocks,
            List<Notice> problems,
            int untold) {
        boolean anyUntold() {
            return untold > 0;
        }
    }

    record Notice(String kind, String headline, List<String> excerpt) {}

    private HtmlReport() {}

    public static void write(List<ReportEntry> results, Page.Room room, Writer out) throws IOException {
        Summary summary = Summary.of(results);
        boolean standsAlone = !results.isEmpty() && results.stream().allMatch(ReportEntry::standsAlone);
        Document page = new Document(
                results.size() == 1 ? results.get(0).name() : standsAlone ? "Standings" : "Scenario report",
                summary.toString(),
                summary.allPassed() ? "passed" : "failed",
                results.size() > 1,
                !results.isEmpty() && results.stream().allMatch(ReportEntry::isHandout),
                standsAlone,
                Lists.transform(results, result -> section(result, results.size() <= 4 || !result.passed(), room)));
        write(page, out);
    }

    /** A page of blocks that come from no scenario. */
    public static void write(String title, List<Block> blocks, Writer out) throws IOException {
        Section all = new Section(title, "", "", true, true, HtmlBlocks.of(blocks), List.of(), 0);
        write(new Document(title, "", "", false, true, true, List.of(all)), out);
    }

    private static void write(Document page, Writer out) throws IOException {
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

    private static Section section(ReportEntry result, boolean open, Page.Room room) {
        List<Fault> faults = Stream.concat(
                        result.problemsBesideBlocks().stream(),
                        result.isHandout() ? Stream.<Fault>empty() : result.warnings().stream())
                .toList();
        return new Section(
                result.name(),
                result.origin(),
                Words.code(result.status()),
                result.standsAlone(),
                open,
                HtmlBlocks.of(result.blocks(room)),
                faults.stream()
                        .limit(MOST_PROBLEMS)
                        .map(fault -> new Notice(
                                fault.reason().equals(Fault.WARNING) ? "warning" : "problem",
                                fault.headline(),
                                fault.excerpt()))
                        .toList(),
                Math.max(0, faults.size() - MOST_PROBLEMS));
    }
}
