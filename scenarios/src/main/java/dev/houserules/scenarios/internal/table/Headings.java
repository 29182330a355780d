package dev.houserules.scenarios.internal.table;

import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the columns that a scenario names.
 *
 * @param width how many columns the table has
 */
public record Headings(Optional<CsvRow> header, int width) {
    private static final Pattern POSITION = Pattern.compile("\\d{1,9}");

    public static Headings of(Optional<CsvRow> header, List<CsvRow> rows) {
        return new Headings(
                header,
                Stream.concat(header.stream(), rows.stream())
                        .mapToInt(row -> row.cells().lastKey() + 1)
                        .max()
                        .orElse(0));
    }

    /** The heading of a column, counting from 0. */
    public Optional<String> text(int column) {
        return header.flatMap(row -> row.cell(column)).map(CsvCell::text);
    }

    /** What a scenario would write for a column: its heading, or its position if the heading would not single it out. */
    public Object nameOf(int column) {
        return text(column)
                .filter(text -> headed(text).size() == 1)
                .<Object>map(text -> text)
                .orElse(column + 1);
    }

    /** The column, counting from 0, that has this heading, or this position counting from 1. A number in quotes is tried as a heading first. */
    public Optional<Integer> find(Node.Scalar name, Faults faults) {
        List<Integer> headed = headed(name.text());
        if (POSITION.matcher(name.text()).matches()) {
            int position = Integer.parseInt(name.text());
            if (position >= 1 && position <= width && (name.isUnquoted() || headed.isEmpty())) {
                return Optional.of(position - 1);
            }
            if (headed.isEmpty()) {
                return faults.refuse(
                        name,
                        Fault.BAD_VALUE,
                        "there is no column " + position + "; the table's columns count from 1 to " + width);
            }
        }
        if (headed.size() > 1) {
            return faults.refuse(
                    name,
                    Fault.BAD_VALUE,
                    "more than one column is headed " + name.shown() + "; write its position, such as "
                            + (headed.get(0) + 1) + " or " + (headed.get(1) + 1));
        }
        return headed.isEmpty()
                ? faults.refuse(
                        name, Fault.UNKNOWN_NAME, "the table has no column headed " + name.shown() + hint(name.text()))
                : Optional.of(headed.get(0));
    }

    private String hint(String typed) {
        return header.map(row -> Words.hint(
                        typed, row.cells().values().stream().map(CsvCell::text).toList()))
                .orElse("; it has no headings, so write a position, counting from 1");
    }

    private List<Integer> headed(String name) {
        List<Integer> exact = headed(name, Words::composed);
        return exact.isEmpty() ? headed(name, Words::fold) : exact;
    }

    private List<Integer> headed(String name, UnaryOperator<String> spelling) {
        String wanted = spelling.apply(name);
        return header.stream()
                .flatMap(row -> row.cells().entrySet().stream())
                .filter(cell -> spelling.apply(cell.getValue().text()).equals(wanted))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Tests whether a cell's text is one of these names. Positions are left out, since any number would match. */
    public static Predicate<String> isAmong(List<Node.Scalar> names) {
        Set<String> folded = names.stream()
                .map(Node.Scalar::text)
                .filter(text -> !POSITION.matcher(text).matches())
                .map(Words::fold)
                .collect(Collectors.toSet());
        return text -> !folded.isEmpty() && folded.contains(Words.fold(text));
    }
}
