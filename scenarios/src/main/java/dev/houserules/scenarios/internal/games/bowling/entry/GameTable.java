package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.games.bowling.sheet.ScoreTable;
import dev.houserules.scenarios.internal.games.bowling.sheet.TableLayout;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The rows of a table, read with the keys of a scenario's games, and how its columns were understood. */
public record GameTable(List<Fields> rows, List<TableLayout> layouts) {
    /** The rules are those of a row that names none. */
    public static GameTable read(SourceText source, RuleSet rules, Roster roster, Faults faults) {
        Map<String, String> knownTeams = new HashMap<>();
        roster.players.all().forEach(player -> roster.teamOf(player).ifPresent(team -> knownTeams.put(player, team)));
        List<Fields> rows = new ArrayList<>();
        List<TableLayout> layouts = ScoreTable.read(
                source,
                rules,
                knownTeams,
                faults,
                row -> BowlingKeys.ROW.read(row, "row", faults).ifPresent(rows::add));
        if (rows.stream().allMatch(GameEntry::isNotBowled) && faults.isEmpty()) {
            faults.add(
                    source.start(),
                    Fault.NOTHING_TO_PLAY,
                    "this table has a header but no games, so there is nothing to play");
        }
        return new GameTable(List.copyOf(rows), layouts);
    }
}
