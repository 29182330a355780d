package dev.houserules.scenarios.internal.games.bowling.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The role of each column under one header. */
final class Columns {
    private static final Comparator<Heading> BY_NUMBER =
            Comparator.comparing(Heading::numbers, Comparators.lexicographical(Comparator.<Integer>naturalOrder()));

    private final Map<Integer, Heading> headings;
    private final Map<Role, List<Integer>> byRole = new EnumMap<>(Role.class);

    Columns(Map<Integer, Heading> headings) {
        this.headings = Map.copyOf(headings);
        headings.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(BY_NUMBER))
                .forEachOrdered(
                        column -> byRole.computeIfAbsent(column.getValue().role(), role -> new ArrayList<>())
                                .add(column.getKey()));
    }

    boolean has(Role role) {
        return byRole.containsKey(role);
    }

    /** The columns of a role, in the order of their headings' numbers. */
    List<Integer> of(Role role) {
        return byRole.getOrDefault(role, List.of());
    }

    Optional<Role> find(Predicate<Role> wanted) {
        return byRole.keySet().stream().filter(wanted).findFirst();
    }

    /** One of the numbers in a column's heading, from 0. */
    int number(int column, int index) {
        return requireNonNull(headings.get(column)).numbers().get(index);
    }

    /** The columns that hold games known by their totals. */
    List<Integer> scores() {
        return of(has(Role.GAME) ? Role.GAME : Role.SCORE);
    }

    Optional<CsvCell> cell(CsvRow row, Role role) {
        return has(role) ? row.cell(of(role).get(0)) : Optional.empty();
    }

    boolean namesPlayers() {
        return has(Role.PLAYER) || has(Role.FIRST_NAME) || has(Role.LAST_NAME);
    }

    Optional<Node.Scalar> player(CsvRow row) {
        List<CsvCell> parts = Stream.of(Role.PLAYER, Role.FIRST_NAME, Role.LAST_NAME)
                .flatMap(role -> cell(row, role).stream())
                .toList();
        return parts.stream()
                .findFirst()
                .map(first -> parts.size() == 1
                        ? first
                        : first.with(parts.stream().map(CsvCell::text).collect(joining(" "))));
    }
}
