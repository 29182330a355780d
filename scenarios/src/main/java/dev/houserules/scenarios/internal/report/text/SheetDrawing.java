package dev.houserules.scenarios.internal.report.text;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.StringJoiner;

/** A score sheet in box-drawing characters. */
final class SheetDrawing {
    /** Keeps a long game within the width of an ordinary one. */
    private static final int FRAMES_IN_A_ROW = 10;

    private SheetDrawing() {}

    static List<String> lines(List<Block.Frame> frames) {
        return Lists.partition(frames, FRAMES_IN_A_ROW).stream()
                .flatMap(row -> row(row).stream())
                .toList();
    }

    private static List<String> row(List<Block.Frame> frames) {
        StringJoiner top = new StringJoiner("┬", "┌", "┐");
        StringJoiner marks = new StringJoiner("│", "│", "│");
        StringJoiner totals = new StringJoiner("│", "│", "│");
        StringJoiner bottom = new StringJoiner("┴", "└", "┘");
        for (Block.Frame frame : frames) {
            String written = frame.marks().stream()
                    .map(mark -> mark.circled() ? "(" + mark.text() + ")" : mark.text())
                    .map(Words::printable)
                    .collect(joining(" "));
            String total = Words.printable(frame.total());
            int width = Math.max(Math.max(Cells.width(written), Cells.width(total) - 1), 2 * frame.slots() - 1) + 2;
            top.add(Cells.centred(Integer.toString(frame.number()), width).replace(' ', '─'));
            marks.add(" " + Cells.left(written, width - 1));
            totals.add(Cells.right(total, width - 1) + " ");
            bottom.add("─".repeat(width));
        }
        return List.of(top.toString(), marks.toString(), totals.toString(), bottom.toString());
    }
}
