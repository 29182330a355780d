package dev.houserules.scenarios.internal.report.text;

import dev.houserules.scenarios.internal.report.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A bracket in box-drawing characters. */
final class BracketDrawing {
    private static final int LONGEST_NAME = 20;

    private BracketDrawing() {}

    static List<String> lines(Block.Bracket bracket) {
        List<StringBuilder> rows =
                Stream.generate(StringBuilder::new).limit(bracket.rows()).toList();
        for (int column = 0; column < bracket.columns(); column++) {
            int wanted = column;
            List<Block.BracketLine> lines = bracket.lines().stream()
                    .filter(line -> line.column() == wanted)
                    .toList();
            int width = lines.stream()
                            .mapToInt(line ->
                                    Cells.width(name(line)) + line.score().length())
                            .max()
                            .orElseThrow()
                    + 4;
            String[] cells = new String[rows.size()];
            Arrays.fill(cells, " ".repeat(width + 2));
            for (Block.BracketLine line : lines) {
                for (int row = Math.min(line.row(), line.joinsRow());
                        row <= Math.max(line.row(), line.joinsRow());
                        row++) {
                    cells[row] = " ".repeat(width) + (row == line.joinsRow() ? "├─" : "│ ");
                }
                String rule = "─"
                        .repeat(width - Cells.width(name(line)) - line.score().length() - 3);
                cells[line.row()] = " " + name(line)
                        + (line.row() == line.joinsRow()
                                ? ""
                                : (line.score().isEmpty() ? " ─" : " " + line.score() + " ")
                                        + rule
                                        + (line.row() < line.joinsRow() ? "┐ " : "┘ "));
            }
            for (int row = 0; row < cells.length; row++) {
                rows.get(row).append(cells[row]);
            }
        }
        return rows.stream().map(row -> row.substring(1).stripTrailing()).toList();
    }

    private static String name(Block.BracketLine line) {
        return Cells.fitted(line.name(), LONGEST_NAME);
    }
}
