package dev.houserules.scenarios.internal.source;

import dev.houserules.scenarios.internal.text.Words;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cell of a table, which messages name by its row and column, as a spreadsheet does. */
public final class CsvCell extends Node.Scalar {
    private final int row;
    private final int column;
    private final @Nullable CsvCell heading;

    /** The row and the column are from 1. */
    public CsvCell(Node place, String text, int row, int column, @Nullable CsvCell heading) {
        super(place.origin, place.start, place.end, text, false);
        this.row = row;
        this.column = column;
        this.heading = heading;
    }

    public CsvCell under(CsvCell newHeading) {
        return new CsvCell(this, text(), row, column, newHeading);
    }

    @Override
    Node.Scalar moved(int newStart, int newEnd, String other) {
        return new CsvCell(super.moved(newStart, newEnd, other), other, row, column, heading);
    }

    @Override
    public String calledAs(String key) {
        return "this cell";
    }

    @Override
    String context() {
        Optional<String> sheet = source().sheet();
        if (sheet.isPresent()) {
            return "sheet " + Words.quote(sheet.get()) + ", cell " + letters(column) + row
                    + (heading == null ? "" : ", under " + heading.shown()) + ": ";
        }
        return "row " + row + ", column " + (heading == null ? Integer.toString(column) : heading.shown()) + ": ";
    }

    /** A for column 1, and AA for column 27. */
    private static String letters(int column) {
        return column == 0 ? "" : letters((column - 1) / 26) + (char) ('A' + (column - 1) % 26);
    }
}
