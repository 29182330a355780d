package dev.houserules.scenarios.internal.games.results.table;

import static dev.houserules.scenarios.internal.games.results.table.LikelyColumns.where;

import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the columns that the scenario does not name. */
final class ColumnFinder {

    private final TableBody table;
    private final List<Column> all;
    private final Map<Key<?>, List<Integer>> named;
    private final Predicate<String> isEntrant;
    private final Faults faults;

    ColumnFinder(TableBody table, Map<Key<?>, List<Integer>> named, Predicate<String> isEntrant, Faults faults) {
        this.table = table;
        this.all = Column.all(table.headings().header(), table.rows(), isEntrant);
        this.named = named;
        this.isEntrant = isEntrant;
        this.faults = faults;
    }

    /** Empty after a fault. */
    Optional<ResultColumns> find() {
        return named.containsKey(ColumnKeys.SIDES) ? Optional.of(asNamed()) : byHeadings();
    }

    private ResultColumns asNamed() {
        List<Column> sides = named(ColumnKeys.SIDES);
        Optional<Column> winner = first(named(ColumnKeys.WINNER))
                .or(() -> SideOrder.winner(sides).map(sides::get).filter(side -> side.isHeaded(Column.WINNER)));
        List<Column> scores = named(ColumnKeys.SCORES);
        if (scores.isEmpty()
                && winner.isEmpty()
                && unnamed().stream().anyMatch(column -> !column.isPassedOver() && column.mostly(Cells::holdsScore))) {
            faults.warn(
                    top(),
                    "`columns` names no `scores` and no `winner`, so every row is a fixture that is still to be played");
        }
        return new ResultColumns(
                sides,
                scores,
                false,
                winner,
                Optional.empty(),
                named(ColumnKeys.SHOOT_OUT),
                first(named(ColumnKeys.ROUND)),
                first(named(ColumnKeys.DATE)));
    }

    private Optional<ResultColumns> byHeadings() {
        List<Column> free = unnamed();
        List<Column> open = where(free, column -> !column.isPassedOver());
        List<Column> winners = where(open, this::isWinner);
        Optional<Column> winner = first(named(ColumnKeys.WINNER))
                .or(() -> first(where(winners, this::isNaming)))
                .or(() -> first(winners));
        List<Column> mayName = where(
                all, column -> (!column.isPassedOver() && !isNamedBesideWinner(column)) && !column.isHeadedAsScore());
        List<Column> sides = LikelyColumns.sides(mayName, winner, this::isNaming);
        if (sides.size() != 2) {
            return refuse("name the entrants", LikelyColumns.nearestToSides(mayName), open);
        }
        List<Column> others = where(open, column -> !sides.contains(column) && !winner.equals(Optional.of(column)));
        List<Column> scores = named(ColumnKeys.SCORES);
        if (scores.isEmpty()) {
            scores = LikelyColumns.scores(
                    where(others, column -> !isExtraTime(column) && !isShootOut(column)), sides.get(0));
        }
        if (scores.isEmpty()) {
            scores = LikelyColumns.scores(others, sides.get(0));
        }
        if (scores.isEmpty() && needsScores(others, winner)) {
            Optional<CsvCell> date = others.stream()
                    .filter(column -> column.index() > sides.get(0).index())
                    .flatMap(column -> column.cells().stream())
                    .filter(cell -> Cells.is(Cells.SCORE_AS_DATE, cell))
                    .findFirst();
            return date.isPresent()
                    ? faults.refuse(date.get(), Fault.BAD_VALUE, Cells.whyADate(date.get()))
                    : refuse("hold the scores", sides, others);
        }
        boolean isGuessedPair = scores.size() == 2 && !named.containsKey(ColumnKeys.SCORES);
        boolean isWinnerFirst = isGuessedPair
                && SideOrder.winner(sides).isEmpty()
                && SideOrder.winner(scores).isPresent();
        if (isWinnerFirst && winner.isEmpty()) {
            return refuse(
                    "hold the scores of the first side and the second, since no column names the winner",
                    sides,
                    others);
        }
        if (isWinnerFirst
                ? SideOrder.winner(scores).orElseThrow() == 1
                : (isGuessedPair && SideOrder.isCrossed(sides, scores))) {
            scores = List.of(scores.get(1), scores.get(0));
        }
        List<Column> read = Stream.of(sides, scores, winner.stream().toList())
                .flatMap(List::stream)
                .toList();
        List<Column> rest = where(free, column -> !read.contains(column));
        List<Column> labels = where(rest, Column::isPassedOver);
        return Optional.of(new ResultColumns(
                sides,
                scores,
                isWinnerFirst,
                winner,
                first(where(rest, ColumnFinder::isExtraTime)),
                named.containsKey(ColumnKeys.SHOOT_OUT)
                        ? named(ColumnKeys.SHOOT_OUT)
                        : first(where(rest, ColumnFinder::isShootOut)).stream().toList(),
                first(named(ColumnKeys.ROUND))
                        .or(() -> headed(labels, Column.ROUND))
                        .or(() -> headed(labels, Column.MATCHDAY)),
                first(named(ColumnKeys.DATE)).or(() -> headed(labels, Column.DATE))));
    }

    /** A list of fixtures needs none, and nor does a list of winners. */
    private boolean needsScores(List<Column> others, Optional<Column> winner) {
        if (winner.isPresent()) {
            return others.stream().anyMatch(column -> column.mostly(Cells::holdsScore));
        }
        return others.isEmpty()
                ? all.stream()
                        .anyMatch(column -> column.isPassedOver()
                                && column.mostly(Cells::holdsScore)
                                && Stream.of(Column.ROUND, Column.MATCHDAY, Column.DATE, Set.of("time"))
                                        .noneMatch(words -> words.containsAll(column.heading())))
                : others.stream().anyMatch(column -> !column.cells().isEmpty());
    }

    /** Shows a block to start from, which has the likeliest columns. */
    private Optional<ResultColumns> refuse(String doubt, List<Column> sides, List<Column> others) {
        List<Column> pairs = where(others, LikelyColumns::holdsBoth);
        List<Column> numbers = where(others, column -> column.mostly(Cells::isNumber));
        List<Integer> scores = pairs.isEmpty()
                ? twoOf(
                        numbers.subList(Math.max(0, numbers.size() - 2), numbers.size()),
                        twoOf(sides, 0).get(1) + 1)
                : List.of(pairs.get(0).index());
        return faults.refuse(
                top(),
                Fault.BAD_VALUE,
                "cannot tell which two columns " + doubt
                        + "; write `results-from` with a `file` and its `columns`, starting from "
                        + ResultColumns.block(table.headings(), twoOf(sides, 0), scores));
    }

    private static List<Integer> twoOf(List<Column> likely, int otherwise) {
        return likely.size() < 2
                ? List.of(otherwise, otherwise + 1)
                : List.of(likely.get(0).index(), likely.get(1).index());
    }

    private CsvCell top() {
        return table.headings().header().orElse(table.rows().get(0)).first();
    }

    /** A column of times may be headed ET too. */
    private static boolean isExtraTime(Column column) {
        return column.isHeaded(Column.EXTRA_TIME)
                && column.cells().stream().anyMatch(Cells::isPair)
                && !column.mostly(cell -> Cells.is(Cells.TIME_OR_DATE, cell));
    }

    private static boolean isShootOut(Column column) {
        return (column.isHeaded(Column.SHOOT_OUT) || column.heading().equals(Set.of("p")))
                && column.cells().stream().anyMatch(Cells::isPair);
    }

    private boolean isNaming(Column column) {
        return column.mostly(cell -> isEntrant.test(cell.text()));
    }

    /** Tells a column of names where there is no list of entrants. */
    private boolean repeatsSides(Column column) {
        Set<String> names = all.stream()
                .filter(other -> other.index() != column.index() && other.isHeaded(Column.SIDE))
                .flatMap(side -> side.cells().stream())
                .map(CsvCell::text)
                .collect(Collectors.toSet());
        return column.mostly(cell -> names.contains(cell.text()));
    }

    /** "Won by" is one, and "Home won" over numbers is not. So is a "Result" that holds names or letters. */
    private boolean isWinner(Column column) {
        boolean holdsScores = column.mostly(Cells::holdsScore);
        return column.isHeaded(Column.WINNER)
                ? !column.isHeadedAsScore()
                        && (!holdsScores
                                || column.heading().size() == 1
                                || column.heading().contains("winner"))
                : (column.isHeaded(Column.RESULT) || column.isHeaded(Set.of("ftr")))
                        && !holdsScores
                        && (isNaming(column)
                                || column.mostly(cell -> Cells.is(Cells.LETTER, cell) || Cells.is(Cells.DRAW, cell))
                                || repeatsSides(column));
    }

    private List<Column> named(Key<?> key) {
        return named.getOrDefault(key, List.of()).stream()
                .map(index -> first(where(all, column -> column.index() == index))
                        .orElseGet(() -> new Column(index, Set.of(), List.of())))
                .toList();
    }

    private boolean isNamedBesideWinner(Column column) {
        return named.entrySet().stream()
                .anyMatch(key -> !key.getKey().equals(ColumnKeys.WINNER)
                        && key.getValue().contains(column.index()));
    }

    private List<Column> unnamed() {
        return where(all, column -> named.values().stream().noneMatch(indices -> indices.contains(column.index())));
    }

    /** One that has no other word in its heading, if there is one. */
    private static Optional<Column> headed(List<Column> columns, Set<String> words) {
        return columns.stream()
                .filter(column -> column.isHeaded(words))
                .min(Comparator.comparingInt(column -> column.heading().size()));
    }

    private static Optional<Column> first(List<Column> columns) {
        return columns.stream().findFirst();
    }
}
