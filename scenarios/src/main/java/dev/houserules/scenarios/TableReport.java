package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvReport;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.report.html.HtmlReport;
import dev.houserules.scenarios.internal.report.text.TextPage;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/**
 * Tables and notes that do not come from a scenario, such as a class's marks, drawn as a {@link ScenarioReport} draws its own.
 * Any text may be given: each format shows it as text. Mutable, and not thread-safe.
 */
public final class TableReport {
    private final List<Block> blocks = new ArrayList<>();

    private TableReport() {}

    /** Returns a report with nothing in it yet. */
    public static TableReport empty() {
        return new TableReport();
    }

    /** Adds a heading. */
    public void addHeading(String text) {
        blocks.add(new Block.Heading(requireNonNull(text)));
    }

    /** Adds a paragraph. */
    public void addParagraph(String text) {
        blocks.add(new Block.Prose(requireNonNull(text)));
    }

    /**
     * Adds a table. If it is too wide as text, it is drawn in parts, each of which repeats the first column.
     *
     * @throws IllegalArgumentException if there are no headings, or a row does not have a cell for each
     */
    public void addTable(List<String> headings, List<List<String>> rows) {
        checkArgument(!headings.isEmpty(), "a table needs a heading");
        checkArgument(
                rows.stream().allMatch(row -> row.size() == headings.size()), "each row needs a cell for each heading");
        blocks.add(
                new Table(List.copyOf(headings), rows.stream().map(List::copyOf).toList(), 1));
    }

    /** Adds lines that keep their spacing. A page folds them away under the title. */
    public void addListing(String title, List<String> lines) {
        blocks.add(new Block.Listing(requireNonNull(title), List.copyOf(lines)));
    }

    /**
     * Returns the report as text, with its paragraphs and tables fitted to so many columns.
     *
     * @throws IllegalArgumentException if the width is less than 1
     */
    public String text(boolean color, int width) {
        checkArgument(width >= 1, "a report needs at least one column");
        return TextPage.text(blocks, color, width);
    }

    /** Writes one page, which declares that it is in UTF-8. It flushes the writer and leaves it open. */
    public void writeHtml(String title, Writer out) throws IOException {
        HtmlReport.write(title, blocks, out);
        out.flush();
    }

    /**
     * Writes rows as CSV, with an apostrophe before any string that a spreadsheet would run as a formula. It flushes the writer and
     * leaves it open.
     */
    public static void writeCsv(List<? extends List<?>> rows, Writer out) throws IOException {
        CsvReport.writeRows(rows, out);
        out.flush();
    }
}
