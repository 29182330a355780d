package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.bowling.table.ScoreTable;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the rows of a table with the keys of a scenario's games. */
final class GameTable {
    private GameTable() {}

    static List<Fields> read(SourceText source, Faults faults) {
        List<Fields> rows = new ArrayList<>();
        ScoreTable.read(
                source,
                RuleSet.TEN_PIN,
                Map.of(),
                faults,
                row -> BowlingKeys.ROW.read(row, "row", faults).ifPresent(rows::add));
        if (rows.stream().allMatch(GameTable::isAbsence) && faults.isEmpty()) {
            faults.add(
                    source.start(),
                    Fault.NOTHING_TO_PLAY,
                    "this table has a header but no games, so there is nothing to play");
        }
        return rows;
    }

    /** Whether a row is of a player who has no score in it. */
    static boolean isAbsence(Fields row) {
        return Stream.of(BowlingKeys.ROLLS, BowlingKeys.MARKS, BowlingKeys.LEAVES, BowlingKeys.TOTAL)
                .noneMatch(row::has);
    }
}
