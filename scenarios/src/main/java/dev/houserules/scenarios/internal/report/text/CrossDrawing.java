package dev.houserules.scenarios.internal.report.text;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import dev.houserules.scenarios.internal.report.CrossTable;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A cross table in brief, with numbers for its columns' names, so that 20 of them fit 80 columns. */
final class CrossDrawing {
    private static final int LONGEST_NAME = 30;
    private static final int SHORTEST_NAME = 10;

    /** A cell is coloured once it is this far from even. */
    private static final double COLOURED = 0.2;

    private final CrossTable table;
    private final AnsiStyle style;
    private final int[] widths;
    private final int numberWidth;
    private final int nameWidth;
    private final int room;

    CrossDrawing(CrossTable table, AnsiStyle style, int width) {
        this.table = table;
        this.style = style;
        numberWidth = Integer.toString(table.names().size()).length();
        widths = IntStream.range(0, table.names().size())
                .map(column -> 1
                        + table.rows().stream()
                                .mapToInt(row -> Cells.width(row.get(column).brief()))
                                .reduce(numberWidth, Math::max))
                .toArray();
        int spare = width - numberWidth - 1 - IntStream.of(widths).sum();
        int longest = table.names().stream()
                .mapToInt(name -> Cells.width(Words.printable(name)))
                .max()
                .orElse(0);
        nameWidth = Math.min(longest, Ints.constrainToRange(spare, SHORTEST_NAME, LONGEST_NAME));
        room = width - numberWidth - 1 - nameWidth;
    }

    /** The lines of each part. Columns that do not fit move to a further part. */
    List<List<String>> parts() {
        List<List<String>> parts = new ArrayList<>();
        int from = 0;
        int used = 0;
        for (int column = 0; column < widths.length; column++) {
            if (column > from && used + widths[column] > room) {
                parts.add(lines(from, column));
                from = column;
                used = 0;
            }
            used += widths[column];
        }
        parts.add(lines(from, widths.length));
        return parts;
    }

    private List<String> lines(int from, int to) {
        List<String> lines = new ArrayList<>();
        lines.add(style.faint(" ".repeat(numberWidth + 1 + nameWidth)
                + IntStream.range(from, to)
                        .mapToObj(column -> Cells.right(Integer.toString(column + 1), widths[column]))
                        .collect(joining())));
        for (int row = 0; row < widths.length; row++) {
            List<CrossTable.Cell> cells = table.rows().get(row);
            lines.add(style.faint(Cells.right(Integer.toString(row + 1), numberWidth)) + " "
                    + Cells.left(name(row), nameWidth)
                    + IntStream.range(from, to)
                            .mapToObj(column -> cell(cells.get(column), widths[column]))
                            .collect(joining()));
        }
        return lines;
    }

    /** A wide letter takes two columns, so cutting to a count of letters may not be enough. */
    private String name(int row) {
        return IntStream.iterate(nameWidth, letters -> letters > 0, letters -> letters - 1)
                .mapToObj(letters -> Cells.fitted(table.names().get(row), letters))
                .filter(name -> Cells.width(name) <= nameWidth)
                .findFirst()
                .orElse("");
    }

    private String cell(CrossTable.Cell cell, int width) {
        String text = Cells.right(cell.brief(), width);
        return cell.heat() >= COLOURED ? style.gold(text) : cell.heat() <= -COLOURED ? style.cyan(text) : text;
    }
}
