package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import java.util.List;

/**
 * How the columns under one header were understood.
 *
 * @param headerRows the rows that bear this header, from 1; none if the table has no header
 */
public record TableLayout(String file, List<Integer> headerRows, List<Column> columns) {
    public record Column(String position, String heading, String meaning) {}

    public TableLayout {
        headerRows = List.copyOf(headerRows);
        columns = List.copyOf(columns);
    }
}
