package dev.houserules.scenarios.internal.report;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.text.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.FormatSchema;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.dataformat.csv.CsvFactory;
import tools.jackson.dataformat.csv.CsvSchema;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The data rows of every scenario: the odds if there are any, or else the standings. */
public final class CsvReport {
    private record Part(ReportEntry result, Block.DataRows data) {}

    private CsvReport() {}

    /** Returns how many rows there were under the headings. Each path that a sweep varies adds a column at the end, and so does {@code --set}. */
    public static int write(List<ReportEntry> entries, CsvTable ifNoRows, Writer out) throws IOException {
        List<ReportEntry> results = ReportEntry.eachPlay(entries);
        List<String> added = results.stream()
                .flatMap(result -> addedCells(result).keySet().stream())
                .distinct()
                .toList();
        List<Part> parts = new ArrayList<>();
        for (ReportEntry result : results) {
            for (Block block : result.blocks(Page.Room.NONE)) {
                if (block instanceof Block.DataRows data) {
                    parts.add(new Part(result, data));
                }
            }
        }
        if (parts.stream().anyMatch(part -> part.data.table().equals(CsvTable.ODDS))) {
            parts.removeIf(part -> !part.data.table().equals(CsvTable.ODDS));
        }
        List<String> columns = (parts.isEmpty()
                        ? Stream.of(ifNoRows)
                        : parts.stream()
                                .map(part -> part.data.table())
                                .distinct()
                                .sorted(Comparator.comparingInt(CsvTable::order)))
                .flatMap(table -> table.columns().stream())
                .distinct()
                .toList();
        List<List<?>> rows = new ArrayList<>();
        parts.forEach(part -> rows.addAll(rows(part.result, part.data, columns, added)));
        writeRows(
                Iterables.concat(
                        List.of(Stream.concat(columns.stream(), added.stream()).toList()), rows),
                out);
        return rows.size();
    }

    private static Map<String, Object> addedCells(ReportEntry result) {
        Map<String, Object> cells = new LinkedHashMap<>(result.set());
        if (!result.overrides().isEmpty()) {
            cells.put("changed by --set", result.overridden());
        }
        return cells;
    }

    private static List<List<?>> rows(
            ReportEntry result, Block.DataRows data, List<String> columns, List<String> added) {
        Map<String, Object> shared = Map.of("scenario", result.name(), "file", result.file());

        List<Object> values = added.stream()
                .map(column -> addedCells(result).getOrDefault(column, ""))
                .toList();
        return Lists.transform(
                data.rows().get(),
                row -> Stream.concat(
                                columns.stream()
                                        .map(column -> row.getOrDefault(column, shared.getOrDefault(column, ""))),
                                values.stream())
                        .toList());
    }

    /** Writes any rows. A cell that is text is guarded, so that a spreadsheet does not run it. */
    public static void writeRows(Iterable<? extends List<?>> rows, Writer out) throws IOException {
        ObjectWriteContext plain = new ObjectWriteContext.Base() {
            @Override
            public FormatSchema getSchema() {
                return CsvSchema.emptySchema();
            }
        };
        try (JsonGenerator csv = CsvFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING)
                .build()
                .createGenerator(plain, out)) {
            for (List<?> row : rows) {
                csv.writeStartArray();
                row.forEach(cell ->
                        csv.writeString(cell instanceof String text ? notAFormula(text) : String.valueOf(cell)));
                csv.writeEndArray();
            }
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /** A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first. */
    private static String notAFormula(String text) {
        String shown = Words.printable(text);
        return !shown.isBlank() && "=+-@".indexOf(shown.strip().charAt(0)) >= 0 ? "'" + shown : shown;
    }
}
