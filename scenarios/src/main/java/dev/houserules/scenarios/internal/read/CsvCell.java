package dev.houserules.scenarios.internal.read;

/** A cell of a table, which messages name by its row and column, as a spreadsheet does. */
public final class CsvCell extends Node.Scalar {
    private final int row;
    private final String heading;

    CsvCell(Node place, String text, int row, String heading) {
        super(place.origin, place.start, place.end, text, false);
        this.row = row;
        this.heading = heading;
    }

    CsvCell under(String newHeading) {
        return new CsvCell(this, text(), row, newHeading);
    }

    @Override
    Node.Scalar moved(int newStart, int newEnd, String other) {
        return new CsvCell(super.moved(newStart, newEnd, other), other, row, heading);
    }

    @Override
    public String calledAs(String key) {
        return "this cell";
    }

    @Override
    String context() {
        return "row " + row + ", column " + heading + ": ";
    }
}
