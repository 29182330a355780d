package dev.houserules.scenarios.internal.report.text;

import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A table in aligned columns. To fit a width, cells wrap between words, and columns move to a further part below. */
final class TableDrawing {
    private static final int LONGEST_CELL = 100;
    private static final String GAP = "  ";

    /** Where a column is in the table, and the widths of its longest word and its longest cell. */
    private record Column(int index, boolean numeric, int least, int most) {
        Column fitting(Column other) {
            return new Column(
                    index, numeric && other.numeric, Math.max(least, other.least), Math.max(most, other.most));
        }
    }

    private final Table table;
    private final List<Column> columns;
    private final int[] widths;

    private TableDrawing(Table table, List<Column> columns, int width) {
        this.table = table;
        this.columns = columns;
        widths = columns.stream().mapToInt(Column::most).toArray();
        for (int excess = span(IntStream.of(widths)) - width; excess > 0; excess--) {
            IntStream.range(0, widths.length)
                    .filter(i -> widths[i] > columns.get(i).least)
                    .boxed()
                    .max(Comparator.comparingInt(i -> widths[i] - columns.get(i).least))
                    .ifPresent(loosest -> widths[loosest]--);
        }
    }

    /** One part if the table can fit. Otherwise each part repeats the columns that say whose row it is. */
    static List<TableDrawing> parts(Table table, int width) {
        return parts(table, measure(table), width);
    }

    /** The parts of each table in turn, with the same column equally wide in them all. */
    static List<TableDrawing> alike(List<Table> tables, int width) {
        Map<Integer, Column> widest = new HashMap<>();
        tables.forEach(table -> measure(table).forEach(column -> widest.merge(column.index, column, Column::fitting)));
        return tables.stream()
                .flatMap(table ->
                        parts(
                                table,
                                IntStream.range(0, table.headings().size())
                                        .mapToObj(widest::get)
                                        .toList(),
                                width)
                                .stream())
                .toList();
    }

    private static List<TableDrawing> parts(Table table, List<Column> all, int width) {
        // The columns that every part repeats: by default a place and a name, or else just the first column.
        int keys = table.keys() > 0
                ? table.keys()
                : Math.min(all.size(), all.size() > 2 && all.get(0).numeric && !all.get(1).numeric ? 2 : 1);
        List<TableDrawing> parts = new ArrayList<>();
        List<Column> part = new ArrayList<>(all.subList(0, keys));
        for (Column next : all.subList(keys, all.size())) {
            if (part.size() > keys && span(part.stream().mapToInt(Column::least)) + GAP.length() + next.least > width) {
                parts.add(new TableDrawing(table, part, width));
                part = new ArrayList<>(all.subList(0, keys));
            }
            part.add(next);
        }
        parts.add(new TableDrawing(table, part, width));
        return parts;
    }

    void headings(Consumer<String> print) {
        draw(table.headings(), print);
    }

    void rows(Consumer<String> print) {
        table.rows().forEach(row -> draw(row, print));
    }

    private void draw(List<String> row, Consumer<String> print) {
        List<List<String>> cells = new ArrayList<>();
        int height = 1;
        for (int i = 0; i < widths.length; i++) {
            cells.add(Cells.wrapped(Cells.fitted(row.get(columns.get(i).index), LONGEST_CELL), widths[i]));
            height = Math.max(height, cells.get(i).size());
        }
        for (int line = 0; line < height; line++) {
            StringJoiner drawn = new StringJoiner(GAP);
            for (int i = 0; i < widths.length; i++) {
                String text = line < cells.get(i).size() ? cells.get(i).get(line) : "";
                drawn.add(columns.get(i).numeric ? Cells.right(text, widths[i]) : Cells.left(text, widths[i]));
            }
            print.accept(drawn.toString().stripTrailing());
        }
    }

    private static List<Column> measure(Table table) {
        int[] least = new int[table.headings().size()];
        int[] most = new int[least.length];
        Consumer<List<String>> widen = row -> {
            for (int i = 0; i < least.length; i++) {
                String cell = Cells.fitted(row.get(i), LONGEST_CELL);
                int width = Cells.width(cell);
                most[i] = Math.max(most[i], width);
                if (width > least[i]) {
                    for (String word : Cells.words(cell)) {
                        least[i] = Math.max(least[i], Cells.width(word));
                    }
                }
            }
        };
        widen.accept(table.headings());
        table.rows().forEach(widen);
        return IntStream.range(0, least.length)
                .mapToObj(i -> new Column(i, table.isNumeric(i), least[i], most[i]))
                .toList();
    }

    private static int span(IntStream widths) {
        return widths.map(width -> width + GAP.length()).sum() - GAP.length();
    }
}
