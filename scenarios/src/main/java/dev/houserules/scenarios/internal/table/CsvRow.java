package dev.houserules.scenarios.internal.table;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Node;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A row of a table that is not empty.
 *
 * @param number from 1, as a spreadsheet counts
 * @param cells those that are not empty, by column from 0
 */
public record CsvRow(int number, NavigableMap<Integer, CsvCell> cells) {
    private static final int MOST_SHOWN = 30;

    public Optional<CsvCell> cell(int column) {
        return Optional.ofNullable(cells.get(column));
    }

    public CsvCell first() {
        return cells.firstEntry().getValue();
    }

    public CsvCell last() {
        return cells.lastEntry().getValue();
    }

    public CsvRow with(int column, CsvCell cell) {
        NavigableMap<Integer, CsvCell> changed = new TreeMap<>(cells);
        changed.put(column, cell);
        return new CsvRow(number, changed);
    }

    /** The row with cells that messages name by their headings. */
    public CsvRow under(CsvRow header) {
        NavigableMap<Integer, CsvCell> named = new TreeMap<>(cells);
        named.replaceAll((column, cell) -> header.cell(column).map(cell::under).orElse(cell));
        return new CsvRow(number, named);
    }

    /** The cells as a message lists them. */
    public String shown() {
        return cells.values().stream().limit(MOST_SHOWN).map(Node::shown).collect(joining(", "))
                + (cells.size() > MOST_SHOWN ? ", …" : "");
    }
}
