package dev.houserules.scenarios.internal.report;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everyone against everyone, shaded. Where the full cells would not fit, a writer shows the brief ones.
 *
 * @param names of the rows, and of the columns in the same order
 * @param briefKey says what the brief cells are
 */
public record CrossTable(List<String> names, List<List<Cell>> rows, String briefKey) implements Block {
    /** More columns than this are hard to read in full, however wide the page. */
    public static final int MOST_IN_FULL = 12;

    /** The heat runs from -1, which is the worst for the row, to 1, the best. */
    public record Cell(String full, String brief, double heat) {}

    /** The full cells, as a plain table. */
    public Table inFull() {
        return new Table(
                Lists.asList("", names.toArray(String[]::new)),
                IntStream.range(0, names.size())
                        .mapToObj(i -> Stream.concat(
                                        Stream.of(names.get(i)),
                                        rows.get(i).stream().map(Cell::full))
                                .toList())
                        .toList());
    }
}
