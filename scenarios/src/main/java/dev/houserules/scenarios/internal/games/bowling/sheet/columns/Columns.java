package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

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
public final class Columns {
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

    public boolean has(Role role) {
        return byRole.containsKey(role);
    }

    /** The columns of a role, in the order of their headings' numbers. */
    public List<Integer> of(Role role) {
        return byRole.getOrDefault(role, List.of());
    }

    public Optional<Role> find(Predicate<Role> wanted) {
        return byRole.keySet().stream().filter(wanted).findFirst();
    }

    /** The role of the columns that give balls, unless the games are known only by their totals. */
    public Optional<Role> balls() {
        return find(role -> role.isNotation() || role.isPartOfGame());
    }

    /** One of the numbers in a column's heading, from 0. */
    public int number(int column, int index) {
        return requireNonNull(headings.get(column)).numbers().get(index);
    }

    /** The columns that hold games known by their totals. */
    public List<Integer> scores() {
        return of(has(Role.GAME) ? Role.GAME : Role.SCORE);
    }

    public Optional<CsvCell> cell(CsvRow row, Role role) {
        return has(role) ? row.cell(of(role).get(0)) : Optional.empty();
    }

    public boolean namesPlayers() {
        return has(Role.PLAYER) || has(Role.FIRST_NAME) || has(Role.LAST_NAME);
    }

    public Optional<Node.Scalar> player(CsvRow row) {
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
