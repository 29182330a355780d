package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.form.ValueReaders.Named;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.table.CsvRow;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table that a scenario names, the sheets to read if it is a workbook, and the values that a row must have to be kept. */
public record TableFile(Node.Scalar name, List<Node.Scalar> sheets, List<Named<Node.Scalar>> where) {
    private static final Key<Node.Scalar> FILE =
            Key.of("file", ValueReaders.TEXT, "The table's file, from the scenario's folder.");
    private static final Key<List<Node.Scalar>> SHEET = Key.of(
            "sheet",
            ValueReaders.oneOrList(ValueReaders.TEXT),
            "The sheet of an .xlsx workbook, or a list of them. Without it, the only one that is not hidden or empty is read.");
    private static final Key<List<Named<Node.Scalar>>> WHERE = Key.of(
            "where",
            ValueReaders.byName(ValueReaders.TEXT),
            "Keeps only the rows that have these values. Each key is a heading, or a position counting from 1.");

    /** Reads a file's name alone, or a map of {@code file}, {@code sheet}, {@code where} and a game's own keys. */
    public static ValueReader<Fields> reader(String noun, Key<?>... more) {
        return nameOr(Form.of(noun, FILE, SHEET, WHERE).plus(noun, more).requiring(FILE));
    }

    /** Reads a file's name alone, or a map of {@code file} and {@code sheet}. */
    public static ValueReader<Fields> readerOfWhole(String noun) {
        return nameOr(Form.of(noun, FILE, SHEET).requiring(FILE));
    }

    private static ValueReader<Fields> nameOr(Form form) {
        return ValueReaders.wordOrMap(
                ValueReader.of(
                        ValueReaders.TEXT::schema,
                        (node, what, faults) -> ValueReaders.TEXT
                                .read(node, what, faults)
                                .flatMap(name -> form.read(FILE.alone(name.text(), name), what, faults))),
                form);
    }

    /** Takes what {@link #reader} read. Empty after a fault. */
    public static Optional<TableFile> of(Fields fields) {
        return fields.get(FILE).map(name -> new TableFile(name, fields.list(SHEET), fields.list(WHERE)));
    }

    /** The text of the file, or of each of its sheets, for the reader of CSV. What is refused is left out. */
    public List<SourceText> open(ReadContext reading) {
        return reading.open(name, sheets);
    }

    /** Takes what {@link #readerOfWhole} read. Empty after a fault. */
    public static Optional<TableFile> ofWhole(Fields fields) {
        return fields.get(FILE).map(name -> new TableFile(name, fields.list(SHEET), List.of()));
    }

    /** A table's value in a saved scenario, with another file's name and its other keys as they were. */
    public static Object renamed(@Nullable Object saved, String file) {
        if (!(saved instanceof Map<?, ?> keys)) {
            return file;
        }
        Map<Object, Object> renamed = new LinkedHashMap<>(keys);
        renamed.replaceAll((key, value) -> Words.fold(key.toString()).equals(FILE.name()) ? file : value);
        return renamed;
    }

    /** The columns that {@code where} names. */
    public List<Node.Scalar> columns() {
        return where.stream().map(Named::name).toList();
    }

    /** The rows that {@code where} keeps. Keeping none is a fault. */
    public Optional<List<CsvRow>> keep(List<CsvRow> rows, Headings headings, Faults faults) {
        List<CsvRow> kept = rows;
        for (Named<Node.Scalar> wanted : where) {
            Optional<Integer> column = headings.find(wanted.name(), faults);
            if (column.isEmpty()) {
                return Optional.empty();
            }
            Function<CsvRow, String> value = row ->
                    Words.composed(row.cell(column.get()).map(CsvCell::text).orElse(""));
            String text = Words.composed(wanted.value().text().strip());
            List<CsvRow> before = kept;
            kept = before.stream().filter(row -> value.apply(row).equals(text)).toList();
            if (kept.isEmpty()) {
                List<String> found = before.stream()
                        .map(value)
                        .filter(each -> !each.isEmpty())
                        .distinct()
                        .toList();
                return faults.refuse(
                        wanted.value(),
                        Fault.BAD_VALUE,
                        WHERE + " keeps no rows: none"
                                + (before.size() < rows.size() ? " of those left" : "") + " has "
                                + wanted.value().shown()
                                + " in column " + wanted.name().shown()
                                + (found.isEmpty() ? "" : Words.hint(text, found)));
            }
        }
        return Optional.of(kept);
    }
}
