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

    ColumnClaims(TableBlock block) {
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

    void drop(int column, String reason) {
        claims.remove(column);
        reasons.put(column, reason);
    }

    /** How each column was understood, once that is chosen. */
    List<TableLayout.Column> explain() {
        List<TableLayout.Column> columns = new ArrayList<>();
        for (int column : new TreeSet<>(Sets.union(header.cells().keySet(), claims.keySet()))) {
            Heading heading = claims.get(column);
            String reason = reasons.getOrDefault(column, "");
            columns.add(new TableLayout.Column(
                    Integer.toString(column + 1),
                    header.cell(column).map(CsvCell::text).orElse(""),
                    heading != null ? heading.meaning() : reason.isEmpty() ? "ignored" : "ignored: " + reason));
        }
        return columns;
    }

    /** One notice for each reason that columns are ignored for. */
    void warn(Faults faults) {
        Map<String, List<CsvCell>> ignored = new LinkedHashMap<>();
        header.cells().forEach((column, cell) -> {
            if (!claims.containsKey(column)) {
                ignored.computeIfAbsent(reasons.getOrDefault(column, ""), reason -> new ArrayList<>())
                        .add(cell);
            }
        });
        ignored.forEach((reason, cells) -> faults.warnOnce(
                cells.get(0),
                "ignoring " + cells.stream().map(Node::shown).collect(joining(", "))
                        + (reason.isEmpty() ? "" : ": " + reason)));
        of(Role.GAME).stream()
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
        return claim(column).fit() == Heading.Fit.STANDARD;
    }

    Heading claim(int column) {
        return requireNonNull(claims.get(column));
    }

    CsvCell cell(int column) {
        return header.cell(column).orElseThrow();
    }
}
