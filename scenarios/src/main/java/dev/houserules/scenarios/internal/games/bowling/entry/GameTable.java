package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.games.bowling.sheet.Balls;
import dev.houserules.scenarios.internal.games.bowling.sheet.ScoreTable;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.NamedColumns;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.TableFile;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The games and absences of a table, and how its columns were understood. */
public record GameTable(List<SheetGame> rows, List<TableLayout> layouts) {
    /** Reads one table of {@code games-from}, with its sheets as one. Empty after a fault. */
    public static Optional<GameTable> read(Fields keys, RuleSet rules, Roster roster, ReadContext reading) {
        List<GameTable> sheets = readAll(List.of(keys), rules, roster, reading);
        return sheets.isEmpty()
                ? Optional.empty()
                : Optional.of(new GameTable(
                        sheets.stream().flatMap(sheet -> sheet.rows.stream()).toList(),
                        sheets.stream().flatMap(sheet -> sheet.layouts.stream()).toList()));
    }

    /** Reads each file or sheet of {@code games-from}. The rules are those of a row that names none. */
    static List<GameTable> readAll(List<Fields> list, RuleSet rules, Roster roster, ReadContext reading) {
        List<GameTable> tables = new ArrayList<>();
        IdentityHashMap<SourceText, Set<Integer>> counted = new IdentityHashMap<>();
        for (Fields keys : list) {
            TableFile file = TableFile.of(keys).orElse(null);
            NamedColumns named =
                    file == null ? null : NamedColumns.of(keys, file.columns()).orElse(null);
            if (file == null || named == null) {
                continue;
            }
            for (SourceText source : file.open(reading)) {
                GameTable table = read(source, file, named, rules, roster, reading.faults());
                // One file may be listed again for other rows or other columns, but no game may be read twice.
                Set<Integer> cells = list.size() > 1 ? table.cellsOfGames() : Set.of();
                Set<Integer> before = counted.computeIfAbsent(source, unseen -> new HashSet<>());
                if (cells.stream().noneMatch(before::contains)) {
                    before.addAll(cells);
                    tables.add(table);
                } else {
                    reading.faults()
                            .add(
                                    file.name(),
                                    Fault.DUPLICATE,
                                    file.name().shown() + " is listed twice, so its games would count twice");
                }
            }
        }
        return tables;
    }

    /** Where each game is written in the file's text. */
    private Set<Integer> cellsOfGames() {
        return rows.stream()
                .flatMap(row -> row
                        .game()
                        .map(game ->
                                game.balls().map(Balls::at).orElse(row.place().at()))
                        .stream())
                .map(at -> at.start)
                .collect(Collectors.toSet());
    }

    private static GameTable read(
            SourceText source, TableFile file, NamedColumns named, RuleSet rules, Roster roster, Faults faults) {
        Map<String, String> knownTeams = new HashMap<>();
        roster.players.all().forEach(player -> roster.teamOf(player).ifPresent(team -> knownTeams.put(player, team)));
        List<SheetGame> rows = new ArrayList<>();
        List<TableLayout> layouts = ScoreTable.read(source, file, named, rules, knownTeams, faults, rows::add);
        if (rows.stream().allMatch(row -> row.game().isEmpty()) && faults.isEmpty()) {
            faults.add(
                    source.start(),
                    Fault.NOTHING_TO_PLAY,
                    "this table has a header but no games, so there is nothing to play");
        }
        return new GameTable(List.copyOf(rows), layouts);
    }
}
