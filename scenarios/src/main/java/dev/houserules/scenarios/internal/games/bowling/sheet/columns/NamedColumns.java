package dev.houserules.scenarios.internal.games.bowling.sheet.columns;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns that a scenario names, under {@code columns} and under {@code where}. */
public final class NamedColumns {
    /** One column under a key of {@code columns}. An ignored one has no heading. */
    private record Named(Key<?> key, Node.Scalar name, Optional<Heading> heading) {}

    /** Where the named columns are under one header, counting from 0. */
    record Found(Map<Integer, Heading> roles, Set<Integer> ignored, Set<Integer> filtered) {}

    private final List<Named> named;
    private final List<Node.Scalar> where;
    private final Predicate<String> isHeading;

    private NamedColumns(List<Named> named, List<Node.Scalar> where) {
        this.named = named;
        this.where = where;
        this.isHeading = Headings.isAmong(
                Stream.concat(named.stream().map(Named::name), where.stream()).toList());
    }

    /** Takes the keys of one table of {@code games-from}. Empty if its {@code columns} had a fault. */
    public static Optional<NamedColumns> of(Fields table, List<Node.Scalar> where) {
        Fields columns = table.get(ScoreColumnKeys.COLUMNS).orElse(null);
        if (columns == null) {
            return table.has(ScoreColumnKeys.COLUMNS)
                    ? Optional.empty()
                    : Optional.of(new NamedColumns(List.of(), where));
        }
        List<Named> named = new ArrayList<>();
        for (ScoreColumnKeys.RoleKey each : ScoreColumnKeys.ROLES) {
            if (columns.has(each.key()) && columns.get(each.key()).isEmpty()) {
                return Optional.empty();
            }
            int game = 1;
            for (Node.Scalar name : columns.list(each.key())) {
                List<Integer> numbers = each.role() == Role.GAME ? List.of(game++) : List.of();
                named.add(
                        new Named(each.key(), name, Optional.of(new Heading(each.role(), Heading.Fit.NAMED, numbers))));
            }
        }
        columns.list(ScoreColumnKeys.IGNORE)
                .forEach(name -> named.add(new Named(ScoreColumnKeys.IGNORE, name, Optional.empty())));
        return Optional.of(new NamedColumns(named, where));
    }

    NamedColumns withoutWhere() {
        return new NamedColumns(named, List.of());
    }

    /** Whether {@code columns} names nothing. */
    public boolean isEmpty() {
        return named.isEmpty();
    }

    /** How much a cell looks like a heading, of ours or of the scenario's. */
    public int likeness(String text) {
        return isHeading.test(text) ? Heading.KNOWN : Heading.likeness(text);
    }

    /** The headings that {@code columns} names, folded. A position is no heading. */
    Set<String> headings() {
        return named.stream()
                .map(each -> each.name.text())
                .filter(isHeading)
                .map(Words::fold)
                .collect(Collectors.toSet());
    }

    /** Finds the columns. One that is missing, or is named twice, is a fault and is left out. */
    Found find(Headings headings, Faults faults) {
        Found found = new Found(new TreeMap<>(), new HashSet<>(), new HashSet<>());
        Map<Integer, Key<?>> taken = new HashMap<>();
        for (Named each : named) {
            headings.find(each.name, faults).ifPresent(column -> {
                Key<?> other = taken.putIfAbsent(column, each.key);
                if (other != null) {
                    faults.add(each.name, Fault.DUPLICATE, "column " + each.name.shown() + " is already in " + other);
                } else {
                    each.heading.ifPresentOrElse(
                            heading -> found.roles.put(column, heading), () -> found.ignored.add(column));
                }
            });
        }
        where.forEach(name -> headings.find(name, faults).ifPresent(found.filtered::add));
        return found;
    }
}
