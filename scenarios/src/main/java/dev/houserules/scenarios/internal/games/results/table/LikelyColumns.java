package dev.houserules.scenarios.internal.games.results.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Picks out the sides and the scores. What the cells hold decides it, and the headings settle any doubt. */
final class LikelyColumns {
    private static final Set<String> PLAIN_SIDE = Set.of("home", "away", "team");

    private LikelyColumns() {}

    static List<Column> sides(List<Column> columns, Optional<Column> winner, Predicate<Column> isNaming) {
        List<Column> besideWinner = where(columns, column -> !winner.equals(Optional.of(column)));
        List<Column> naming = where(besideWinner, isNaming);
        Predicate<Column> holdsWords = column -> column.mostly(cell -> !Cells.holdsScore(cell));
        // Some choices find the columns even where names are misspelt, so that each slip gets its own message.
        return Stream.of(
                        where(
                                besideWinner,
                                holdsWords.and(column -> column.isHeaded(Set.of("home", "away"))
                                        && PLAIN_SIDE.containsAll(column.heading()))),
                        naming,
                        where(naming, column -> column.isHeaded(Column.SIDE)),
                        where(columns, isNaming.and(column -> column.isHeaded(Set.of("winner", "loser")))),
                        where(besideWinner, column -> column.isHeaded(Column.SIDE)),
                        where(besideWinner, holdsWords.and(column -> column.isHeaded(Column.SIDE))),
                        where(columns, holdsWords.and(column -> column.isHeaded(Set.of("winner", "loser")))),
                        where(columns, holdsWords))
                .filter(choice -> choice.size() == 2)
                .findFirst()
                .orElse(List.of());
    }

    /** What to suggest when the sides are in doubt: columns of words, narrowed by their headings while two are left. */
    static List<Column> nearestToSides(List<Column> columns) {
        List<Column> likely = where(columns, column -> column.mostly(cell -> !Cells.holdsScore(cell)));
        for (Set<String> words : List.of(Column.SIDE, Set.of("home", "away", "team", "player"), Set.of("name"))) {
            List<Column> headed = where(likely, column -> column.isHeaded(words));
            likely = headed.size() < 2 ? likely : headed;
        }
        return likely;
    }

    /** The plainest headings decide. Gives none if there is doubt. */
    static List<Column> scores(List<Column> others, Column firstSide) {
        for (Set<String> words : List.of(Column.SCORE, Column.RESULT, Column.UNIT)) {
            List<Column> headed = where(others, column -> column.isHeaded(words));
            List<Column> both = where(headed, LikelyColumns::holdsBoth);
            if (both.size() == 1 && headed.size() == 1) {
                return both;
            }
            if (both.isEmpty() && headed.size() == 2) {
                return headed;
            }
        }
        List<Column> numbers = where(others, column -> column.mostly(Cells::isNumber));
        List<Column> both = where(
                others,
                column -> holdsBoth(column)
                        && (column.isHeadedAsScore() || !column.mostly(cell -> Cells.is(Cells.TIME_OR_DATE, cell))));
        // Until the first game the scores' own columns are empty, and numbers elsewhere are something else.
        List<Column> empty = where(others, column -> column.cells().isEmpty());
        if (both.size() == 1 && numbers.size() < 2 && (both.get(0).index() > firstSide.index() || empty.isEmpty())) {
            return both;
        }
        if (both.isEmpty()
                && numbers.size() == 2
                && numbers.get(1).index() > firstSide.index()
                && (empty.isEmpty() || numbers.get(0).index() > firstSide.index())
                && empty.stream().noneMatch(Column::isHeadedAsScore)) {
            return numbers;
        }
        List<Column> headed = where(others, Column::isHeadedAsScore);
        // A lone heading over cells that are not scores lets each of them get its own message.
        boolean hasRival = !both.isEmpty()
                || where(numbers, column -> column.index() > firstSide.index()).size() > 1;
        return headed.size() == 1 && !hasRival ? headed : List.of();
    }

    static boolean holdsBoth(Column column) {
        return column.mostly(Cells::isPair);
    }

    static List<Column> where(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }
}
