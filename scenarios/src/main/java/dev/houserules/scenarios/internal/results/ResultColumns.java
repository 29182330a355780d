package dev.houserules.scenarios.internal.results;

import dev.houserules.scenarios.internal.keys.Names;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.CsvCell;
import dev.houserules.scenarios.internal.read.CsvRow;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which columns of a table hold what. What their cells hold decides it, and their headings settle any doubt.
 *
 * @param scores in the order of the sides; or one column that holds both; or none, if there is a winner
 */
record ResultColumns(List<Integer> sides, List<Integer> scores, Optional<Integer> winner) {
    static final Pattern BOTH_SCORES = Pattern.compile("(\\d+)\\s*[-–—:]\\s*(\\d+)");

    private static final Pattern WORD_BREAK =
            Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)");
    private static final Set<String> SIDE_WORDS = words(
            "home away visitor visitors guest team player side name entrant opponent white black winner loser first second");
    private static final Set<String> SCORE_WORDS =
            words("score scores goals points pts pins runs games sets legs frames result for against fthg ftag hg ag");
    private static final Set<String> LABEL_WORDS = words("date time year day matchday week round match game no number"
            + " id group lane court table board attendance seed rank rating half ht extra pen pens penalties");
    private static final Set<String> DRAW_WORDS = words("draw drawn tie tied none");

    private record Column(int index, Set<String> heading, List<CsvCell> cells) {
        boolean isHeaded(Set<String> words) {
            return !Collections.disjoint(heading, words);
        }

        boolean mostly(Predicate<CsvCell> test) {
            return 2 * cells.stream().filter(test).count() >= Math.max(1, cells.size());
        }
    }

    static Optional<ResultColumns> of(Optional<CsvRow> header, List<CsvRow> rows, Names entrants, Faults faults) {
        List<Column> all = Stream.concat(header.stream(), rows.stream())
                .flatMap(row -> row.cells().keySet().stream())
                .distinct()
                .sorted()
                .map(index -> new Column(
                        index,
                        header.flatMap(row -> row.cell(index))
                                .map(cell -> words(cell.text()))
                                .orElse(Set.of()),
                        rows.stream().flatMap(row -> row.cell(index).stream()).toList()))
                .toList();
        Optional<Column> winner = where(all, column -> column.heading.equals(Set.of("winner"))).stream()
                .findFirst();
        CsvCell blamed = header.orElse(rows.get(0)).first();
        List<Column> sides = sides(all, winner, entrants);
        if (sides.size() != 2) {
            return faults.refuse(
                    blamed,
                    Fault.BAD_VALUE,
                    "cannot tell which two columns name the entrants; head them `home` and `away`");
        }
        List<Column> scores =
                scores(where(all, column -> !sides.contains(column) && !winner.equals(Optional.of(column))));
        boolean isOneForBoth = scores.size() == 1;
        if (scores.size() > 2 || (scores.isEmpty() && winner.isEmpty() && all.size() > 2)) {
            return faults.refuse(
                    blamed,
                    Fault.BAD_VALUE,
                    "cannot tell which two columns hold the scores; head them `home score` and `away score`");
        }
        List<Integer> scoreIndices = scores.stream().map(Column::index).toList();
        return Optional.of(new ResultColumns(
                sides.stream().map(Column::index).toList(),
                !isOneForBoth && !scores.isEmpty() && isCrossed(sides, scores)
                        ? List.of(scoreIndices.get(1), scoreIndices.get(0))
                        : scoreIndices,
                winner.map(Column::index)));
    }

    private static List<Column> sides(List<Column> all, Optional<Column> winner, Names entrants) {
        List<Column> unlabelled = where(all, column -> !column.isHeaded(SCORE_WORDS) && !column.isHeaded(LABEL_WORDS));
        List<Column> naming = where(
                unlabelled,
                column -> column.mostly(cell -> entrants.find(cell.text()).isPresent()));
        List<Column> besideWinner = where(naming, column -> !winner.equals(Optional.of(column)));
        // The last two choices find the columns even where names are misspelt, so that each slip gets its own message.
        return Stream.of(
                        besideWinner,
                        where(besideWinner, column -> column.isHeaded(SIDE_WORDS)),
                        where(naming, column -> column.isHeaded(Set.of("winner", "loser"))),
                        where(unlabelled, column -> column.isHeaded(SIDE_WORDS) && !winner.equals(Optional.of(column))),
                        where(unlabelled, column -> column.mostly(cell -> !holdsScore(cell))))
                .filter(choice -> choice.size() == 2)
                .findFirst()
                .orElse(List.of());
    }

    private static List<Column> scores(List<Column> others) {
        List<Column> headed = where(others, column -> column.isHeaded(SCORE_WORDS));
        List<Column> unlabelled = where(others, column -> !column.isHeaded(LABEL_WORDS));
        List<Column> numbers = where(unlabelled, column -> column.mostly(ResultColumns::isNumber));
        // With no heading to say otherwise, 18:30 is a time.
        List<Column> both = where(
                unlabelled,
                column -> column.mostly(cell -> BOTH_SCORES.matcher(cell.text()).matches()
                        && (headed.contains(column) || !cell.text().contains(":"))));
        return Stream.of(where(headed, unlabelled::contains), headed, where(numbers, headed::contains), numbers)
                .filter(choice -> choice.size() == 2 && Collections.disjoint(choice, both))
                .findFirst()
                .orElseGet(() -> both.size() == 1 ? both : numbers.isEmpty() ? headed : numbers);
    }

    /** Whether the first score's heading is the second side's, as in Home, Away, Away score, Home score. */
    private static boolean isCrossed(List<Column> sides, List<Column> scores) {
        return scores.get(0).heading.stream()
                .anyMatch(word -> sides.get(1).heading.contains(word)
                        && !sides.get(0).heading.contains(word));
    }

    static boolean holdsScore(CsvCell cell) {
        return isNumber(cell) || BOTH_SCORES.matcher(cell.text()).matches();
    }

    static boolean saysDraw(CsvCell cell) {
        return DRAW_WORDS.containsAll(words(cell.text()));
    }

    private static boolean isNumber(CsvCell cell) {
        return ValueReaders.decimal(cell.text()).isPresent();
    }

    private static List<Column> where(List<Column> columns, Predicate<Column> test) {
        return columns.stream().filter(test).toList();
    }

    private static Set<String> words(String text) {
        return WORD_BREAK
                .splitAsStream(text)
                .map(Words::fold)
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
    }
}
