package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.games.bowling.sheet.ScoreTable;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The games and absences of a table, and how its columns were understood. */
public record GameTable(List<SheetGame> rows, List<TableLayout> layouts) {
    /** Reads one table of {@code games-from}. The rules are those of a row that names none. Empty after a fault. */
    public static Optional<GameTable> read(Fields keys, RuleSet rules, Roster roster, ReadContext reading) {
        List<GameTable> sheets = TableFile.of(keys).stream()
                .flatMap(file ->
                        file.open(reading).stream().map(source -> read(source, file, rules, roster, reading.faults())))
                .toList();
        return sheets.isEmpty()
                ? Optional.empty()
                : Optional.of(new GameTable(
                        sheets.stream().flatMap(sheet -> sheet.rows.stream()).toList(),
                        sheets.stream().flatMap(sheet -> sheet.layouts.stream()).toList()));
    }

    static GameTable read(SourceText source, TableFile file, RuleSet rules, Roster roster, Faults faults) {
        Map<String, String> knownTeams = new HashMap<>();
        roster.players.all().forEach(player -> roster.teamOf(player).ifPresent(team -> knownTeams.put(player, team)));
        List<SheetGame> rows = new ArrayList<>();
        List<TableLayout> layouts = ScoreTable.read(source, file, rules, knownTeams, faults, rows::add);
        if (rows.stream().allMatch(row -> row.game().isEmpty()) && faults.isEmpty()) {
            faults.add(
                    source.start(),
                    Fault.NOTHING_TO_PLAY,
                    "this table has a header but no games, so there is nothing to play");
        }
        return new GameTable(List.copyOf(rows), layouts);
    }
}
