package dev.houserules.scenarios.internal.report;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Rows of text under headings. A column that is blank in every row is left out. A row is made each time it is read, so
 * half a million of them take no memory.
 *
 * @param keys how many columns at the left say whose row it is; 0 leaves that to the writer
 */
public record Table(List<String> headings, List<List<String>> rows, int keys) implements Block {
    private static final Pattern NUMERIC = Pattern.compile("[<>†]?[-+]?[\\d.,]*[%¼½¾]?( ±[\\d.,?]+)?|[–⋮]");

    public Table(List<String> headings, List<List<String>> rows) {
        this(headings, rows, 0);
    }

    public Table keyedBy(int columns) {
        return new Table(headings, rows, columns);
    }

    public static <T> Table of(List<T> things, Function<T, List<?>> cells, String... headings) {
        return of(things, cells, List.of(headings));
    }

    public static <T> Table of(List<T> things, Function<T, List<?>> cells, List<String> headings) {
        List<List<?>> rows = Lists.transform(things, cells::apply);
        List<Integer> used = IntStream.range(0, headings.size())
                .filter(column -> rows.stream()
                        .anyMatch(row -> !row.get(column).toString().isEmpty()))
                .boxed()
                .toList();
        return new Table(headings, Lists.transform(rows, row -> Lists.transform(row, String::valueOf))).select(used);
    }

    /** Just these columns. */
    private Table select(List<Integer> columns) {
        return new Table(
                Lists.transform(columns, headings::get),
                Lists.transform(rows, row -> Lists.transform(columns, row::get)));
    }

    public boolean isNumeric(int column) {
        return rows.stream().allMatch(row -> NUMERIC.matcher(row.get(column)).matches());
    }
}
