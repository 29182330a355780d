package dev.houserules.cli.report;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Rows of text under headings. A column that is blank in every row is left out. */
public record Table(List<String> headings, List<List<String>> rows) {
    private static final Pattern NUMERIC = Pattern.compile("[<>]?-?[\\d.,]*%?|[–⋮]");

    public static <T> Table of(List<T> things, Function<T, List<?>> cells, String... headings) {
        return of(things, cells, List.of(headings));
    }

    public static <T> Table of(List<T> things, Function<T, List<?>> cells, List<String> headings) {
        List<List<String>> rows = things.stream()
                .map(thing -> cells.apply(thing).stream().map(String::valueOf).toList())
                .toList();
        List<Integer> used = IntStream.range(0, headings.size())
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .toList();
        return new Table(
                used.stream().map(headings::get).toList(),
                rows.stream().map(row -> used.stream().map(row::get).toList()).toList());
    }

    public boolean isNumeric(int column) {
        return rows.stream().allMatch(row -> NUMERIC.matcher(row.get(column)).matches());
    }
}
