package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;

/** The role that each column of a header claims so far, and why the others have lost theirs. */
final class ColumnClaims {
    private final CsvRow header;
    private final Map<Integer, Heading> claims;
    private final Map<Integer, String> reasons = new TreeMap<>();

    private final NamedColumns.Found named;

    ColumnClaims(TableBlock block, NamedColumns.Found named) {
        this.named = named;
        this.header = block.header();
        this.claims = new TreeMap<>(block.headings());
    }

    CsvRow header() {
        return header;
    }

    Columns columns() {
        return new Columns(claims);
    }

    List<Integer> claimed() {
        return List.copyOf(claims.keySet());
    }

    boolean isClaimed(int column) {
        return claims.containsKey(column);
    }

    void put(int column, Heading heading) {
        claims.put(column, heading);
    }

    /** Whether the scenario gives the column its role. */
    boolean isNamed(int column) {
        return named.roles().containsKey(column);
    }

    /** Whether the scenario lists the column under {@code ignore}. */
    boolean isPassedOver(int column) {
        return named.ignored().contains(column);
    }

    /** Whether the column has no role, and the scenario does not speak of it either. */
    boolean isUnexplained(int column) {
        return !isClaimed(column) && !isPassedOver(column) && !named.filtered().contains(column);
    }

    /** A column that the scenario names keeps its role, whatever it holds. */
    void drop(int column, String reason) {
        if (isNamed(column)) {
            return;
        }
        claims.remove(column);
        reasons.put(column, reason);
    }

    /** How each column was understood, once that is chosen. */
    List<TableLayout.Column> explain() {
        List<TableLayout.Column> columns = new ArrayList<>();
        for (int column : new TreeSet<>(Sets.union(header.cells().keySet(), claims.keySet()))) {
            columns.add(new TableLayout.Column(
                    Integer.toString(column + 1),
                    header.cell(column).map(CsvCell::text).orElse(""),
                    meaning(column)));
        }
        return columns;
    }

    private String meaning(int column) {
        if (isClaimed(column)) {
            return claim(column).meaning() + (isNamed(column) ? ", as `columns` says" : "");
        }
        if (named.filtered().contains(column)) {
            return "what `where` chooses rows by";
        }
        String reason = isPassedOver(column) ? "`columns` says so" : reasons.getOrDefault(column, "");
        return reason.isEmpty() ? "ignored" : "ignored: " + reason;
    }

    /** One notice for each reason that columns are ignored for. */
    void warn(Faults faults) {
        Map<String, List<Integer>> ignored = new LinkedHashMap<>();
        header.cells().forEach((column, cell) -> {
            if (isUnexplained(column)) {
                ignored.computeIfAbsent(reasons.getOrDefault(column, ""), reason -> new ArrayList<>())
                        .add(column);
            }
        });
        ignored.forEach((reason, columns) -> faults.warnOnce(
                cell(columns.get(0)),
                "ignoring " + columns.stream().map(this::shown).collect(joining(", "))
                        + (reason.isEmpty() ? "" : ": " + reason)));
        of(Role.GAME).stream()
                .filter(column -> !isNamed(column))
                .map(this::cell)
                .filter(cell -> ScoreCell.number(cell).isPresent())
                .findFirst()
                .ifPresent(cell -> faults.warnOnce(cell, "the columns headed 1, 2 and so on are taken to be games"));
    }

    void dropAll(Role role) {
        dropAll(role, "");
    }

    void dropAll(Role role, String reason) {
        of(role).forEach(column -> drop(column, reason));
    }

    void dropIf(Role role, IntPredicate when) {
        dropIf(role, when, "");
    }

    void dropIf(Role role, IntPredicate when, String reason) {
        for (int column : of(role)) {
            if (when.test(column)) {
                drop(column, reason);
            }
        }
    }

    List<Integer> of(Role role) {
        return claims.keySet().stream()
                .filter(column -> claim(column).role() == role)
                .toList();
    }

    boolean has(Role role) {
        return !of(role).isEmpty();
    }

    boolean isStandard(int column) {
        return isNamed(column) || claim(column).fit() == Heading.Fit.STANDARD;
    }

    Heading claim(int column) {
        return requireNonNull(claims.get(column));
    }

    /** Where to report a fault in a column: at its heading, if it has one. */
    CsvCell cell(int column) {
        return header.cell(column).orElse(header.first());
    }

    /** A column as a message names it. */
    String shown(int column) {
        return header.cell(column)
                .filter(cell -> !cell.text().isEmpty())
                .map(Node::shown)
                .orElse("column " + (column + 1));
    }
}
