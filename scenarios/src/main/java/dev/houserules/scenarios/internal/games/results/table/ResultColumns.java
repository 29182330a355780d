package dev.houserules.scenarios.internal.games.results.table;

import dev.houserules.scenarios.internal.table.Headings;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which columns of a table hold what.
 *
 * @param scores in the order of the sides; or one column that holds both; or none
 * @param isWinnerFirst whether the scores are the winner's and the loser's instead
 * @param shootOut two columns, one or none, as for the scores
 */
record ResultColumns(
        List<Column> sides,
        List<Column> scores,
        boolean isWinnerFirst,
        Optional<Column> winner,
        Optional<Column> extraTime,
        List<Column> shootOut,
        Optional<Column> round,
        Optional<Column> date) {

    ResultColumns withoutScores() {
        return new ResultColumns(sides, List.of(), false, winner, Optional.empty(), List.of(), round, date);
    }

    /** What the report says of each column that is read. */
    Map<Integer, String> meanings() {
        Map<Integer, String> meanings = new HashMap<>();
        name(meanings, sides, "first side", "second side", "");
        name(
                meanings,
                scores,
                isWinnerFirst ? "winner's score" : "first side's score",
                isWinnerFirst ? "loser's score" : "second side's score",
                "both scores");
        name(meanings, shootOut, "first side's shoot-out", "second side's shoot-out", "shoot-out");
        winner.ifPresent(column -> meanings.merge(column.index(), "winner", (side, too) -> side + ", and winner"));
        extraTime.ifPresent(column -> meanings.put(column.index(), "scores after extra time"));
        round.ifPresent(column -> meanings.put(column.index(), "round"));
        date.ifPresent(column -> meanings.put(column.index(), "date"));
        return meanings;
    }

    private static void name(
            Map<Integer, String> meanings, List<Column> columns, String first, String second, String both) {
        for (int i = 0; i < columns.size(); i++) {
            meanings.put(
                    columns.get(i).index(),
                    columns.size() == 1 ? both : List.of(first, second).get(i));
        }
    }

    /** A {@code columns} block on one line, to go beside {@code file}. */
    static String block(Headings headings, List<Integer> sides, List<Integer> scores) {
        Map<String, Object> block = new LinkedHashMap<>();
        block.put(ColumnKeys.SIDES.name(), sides.stream().map(headings::nameOf).toList());
        block.put(
                ColumnKeys.SCORES.name(),
                scores.size() == 1
                        ? headings.nameOf(scores.get(0))
                        : scores.stream().map(headings::nameOf).toList());
        return ColumnKeys.COLUMNS.name() + ": " + YamlWriter.inline(block);
    }
}
