package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.CsvCell;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.table.CsvRow;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Which columns of a table hold what. What their cells hold decides it, and their headings settle any doubt.
 *
 * @param scores in the order of the sides; or one column that holds both; or none, if there is a winner
 */
record ResultColumns(List<Integer> sides, List<Integer> scores, Optional<Integer> winner) {
    static final Pattern BOTH_SCORES = Pattern.compile("(\\d+)\\s*[-–—:]\\s*(\\d+)");

    /** Such as 18:30 or 01-03. */
    private static final Pattern TIME_OR_DATE = Pattern.compile("([01]?\\d|2[0-3]):[0-5]\\d|0\\d.*|.*\\D0\\d");

    private static final Set<String> PLAIN_SIDE = Set.of("home", "away", "team");

    static Optional<ResultColumns> of(
            Optional<CsvRow> header, List<CsvRow> rows, Predicate<String> isEntrant, Faults faults) {
        List<Column> all = Column.all(header, rows);
        List<Column> open = where(all, column -> !column.isPassedOver());
        Predicate<Column> isNaming = column -> column.mostly(cell -> isEntrant.test(cell.text()));
        Optional<Column> winner =
                open.stream().filter(column -> isWinner(column, isNaming)).findFirst();
        CsvCell blamed = header.orElse(rows.get(0)).first();
        List<Column> sides = sides(where(open, column -> !column.isHeadedAsScore()), winner, isNaming);
        if (sides.size() != 2) {
            return faults.refuse(
                    blamed,
                    Fault.BAD_VALUE,
                    "cannot tell which two columns name the entrants; head them `home` and `away`");
        }
        List<Column> others = where(open, column -> !sides.contains(column) && !winner.equals(Optional.of(column)));
        List<Column> scores = scores(others, sides.get(0));
        boolean needsNone = winner.isPresent()
                ? others.stream().noneMatch(column -> column.mostly(ResultColumns::holdsScore))
                : all.size() == 2;
        boolean isUnplayed = !others.isEmpty()
                && others.stream().allMatch(column -> column.cells().isEmpty());
        if (scores.isEmpty() && !needsNone && !isUnplayed) {
            return faults.refuse(
                    blamed,
                    Fault.BAD_VALUE,
                    "cannot tell which two columns hold the scores; head them `home score` and `away score`,"
                            + " or head one that holds both `score`");
        }
        List<Integer> scoreIndices = scores.stream().map(Column::index).toList();
        return Optional.of(new ResultColumns(
                sides.stream().map(Column::index).toList(),
                scores.size() == 2 && isCrossed(sides, scores)
                        ? List.of(scoreIndices.get(1), scoreIndices.get(0))
                        : scoreIndices,
                winner.map(Column::index)));
    }

    /** "Won by" is one, and "Home won" over numbers is not. So is a "Result" that holds names. */
    private static boolean isWinner(Column column, Predicate<Column> isNaming) {
        boolean holdsScores = column.mostly(ResultColumns::holdsScore);
        return column.isHeaded(Column.WINNER)
                ? !column.isHeadedAsScore()
                        && (!holdsScores
                                || column.heading().size() == 1
                                || column.heading().contains("winner"))
                : column.isHeaded(Column.RESULT) && !holdsScores && isNaming.test(column);
    }

    private static List<Column> sides(List<Column> columns, Optional<Column> winner, Predicate<Column> isNaming) {
        List<Column> besideWinner = where(columns, column -> !winner.equals(Optional.of(column)));
        List<Column> naming = where(besideWinner, isNaming);
        Predicate<Column> holdsWords = column -> column.mostly(cell -> !holdsScore(cell));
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
                        where(columns, holdsWords))
                .filter(choice -> choice.size() == 2)
                .findFirst()
                .orElse(List.of());
    }

    /** The plainest headings decide. Gives none if there is doubt. */
    private static List<Column> scores(List<Column> others, Column firstSide) {
        for (Set<String> words : List.of(Column.SCORE, Column.RESULT, Column.UNIT)) {
            List<Column> headed = where(others, column -> column.isHeaded(words));
            List<Column> both = where(headed, ResultColumns::holdsBoth);
            if (both.size() == 1 && headed.size() == 1) {
                return both;
            }
            if (both.isEmpty() && headed.size() == 2) {
                return headed;
            }
        }
        List<Column> numbers = where(others, column -> column.mostly(ResultColumns::isNumber));
        List<Column> both = where(
                others,
                column -> holdsBoth(column)
                        && (column.isHeadedAsScore()
                                || !column.mostly(cell ->
                                        TIME_OR_DATE.matcher(cell.text()).matches())));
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

    /** Whether the first score's heading is the second side's, as in Home, Away, Away score, Home score. */
    private static boolean isCrossed(List<Column> sides, List<Column> scores) {
        int homeSide = home(sides);
        int homeScore = home(scores);
        return (homeSide >= 0 && homeScore >= 0)
                ? homeSide != homeScore
                : scores.get(0).heading().stream()
                        .anyMatch(word -> sides.get(1).heading().contains(word)
                                && !sides.get(0).heading().contains(word));
    }

    /** Which of two columns alone is headed as the home side's, or -1. */
    private static int home(List<Column> pair) {
        List<Column> home = where(pair, column -> column.isHeaded(Column.HOME));
        return home.size() == 1 ? pair.indexOf(home.get(0)) : -1;
    }

    static boolean holdsScore(CsvCell cell) {
        return isNumber(cell) || BOTH_SCORES.matcher(cell.text()).matches();
    }

    private static boolean holdsBoth(Column column) {
        return column.mostly(cell -> BOTH_SCORES.matcher(cell.text()).matches());
    }

    private static boolean isNumber(CsvCell cell) {
        return ValueReaders.decimal(cell.text()).isPresent();
    }

    private static List<Column> where(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }
}
