package dev.houserules.scenarios.internal.games.results.report;

import com.google.common.collect.Lists;
import dev.houserules.brackets.CompetitionEvent;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TieRule;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.games.tournament.StandingsTable;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A stage in CSV. The column {@code table} says whether a row is a place, a note, a pairing, a result or a bye. */
final class CompetitionRows {
    private static final CsvTable COLUMNS = new CsvTable(
            4,
            StandingsCsv.RESULTS.header()
                    + ",stage,adjustment,buchholz,buchholz-cut-1,sonneborn-berger,round,date,opponent,winner,note");

    private static final Set<String> TABLE_RULINGS =
            Set.of(CompetitionEvent.ADJUSTMENT, CompetitionEvent.ANNULMENT, CompetitionEvent.TIE_ORDER);

    private CompetitionRows() {}

    static Block.DataRows of(StageView stage) {
        return isPlain(stage)
                ? new Block.DataRows(
                        StandingsCsv.RESULTS, () -> Lists.transform(stage.table(), line -> place(stage, line)))
                : new Block.DataRows(COLUMNS, () -> rows(stage));
    }

    /** A lone bracket or round robin with nothing more to tell has only its places, since spreadsheets rely on that. */
    private static boolean isPlain(StageView stage) {
        return stage.name().isEmpty()
                && stage.format().isPresent()
                && stage.table().stream()
                        .allMatch(line -> line.figure(TieRule.SONNEBORN_BERGER).isEmpty())
                && stage.competition().stream()
                        .flatMap(competition -> competition.history().stream())
                        .noneMatch(event -> TABLE_RULINGS.contains(event.kind()));
    }

    private static List<Map<String, Object>> rows(StageView stage) {
        List<Map<String, Object>> rows = new ArrayList<>();
        stage.table().forEach(line -> rows.add(place(stage, line)));
        stage.waitingEntrants().forEach(label -> rows.add(row("waiting", "name", label)));
        stage.competition().ifPresent(competition -> {
            TableNotes.rulings(competition).forEach(note -> rows.add(row("note", "note", note)));
            TableNotes.tiebreaks(stage.table()).forEach(note -> rows.add(row("note", "note", note)));
            competition.ready().forEach(match -> rows.add(match("next", match)));
            if (competition instanceof Swiss<String> swiss) {
                Stream.concat(swiss.byes().stream(), RoundsReport.byesDue(swiss).stream())
                        .distinct()
                        .forEach(bye -> rows.add(bye(bye)));
            }
            boolean hasScores = stage.keepsScores();
            competition.results().forEach(match -> rows.add(result(match, hasScores)));
        });
        stage.name().ifPresent(name -> rows.forEach(row -> row.put("stage", name)));
        return rows;
    }

    private static Map<String, Object> place(StageView stage, Standing<String> line) {
        Map<String, Object> row = new HashMap<>(StandingsTable.dataRow(line, stage.isByPoints()));
        row.put("adjustment", StandingsTable.number(line.adjustment()));
        TieRule.all()
                .forEach(rule ->
                        line.figure(rule).ifPresent(figure -> row.put(rule.name(), StandingsTable.number(figure))));
        return row;
    }

    private static Map<String, Object> match(String table, Match<String> match) {
        Map<String, Object> row = row(table, "name", match.first());
        row.put("opponent", match.second());
        row.put("round", match.fixture().round() == 0 ? "" : match.fixture().round());
        row.put("date", match.fixture().date().orElse(""));
        return row;
    }

    private static Map<String, Object> result(Match<String> match, boolean hasScores) {
        Map<String, Object> row = match("result", match);
        row.put("winner", match.winner().orElse(""));
        Outcome outcome = match.outcome().orElseThrow();
        if (match.isWalkover()) {
            row.put("note", match.winner().isPresent() ? "walkover" : "both forfeited");
        } else if ((hasScores && match.winner().isEmpty()) || outcome.firstScore() != 0 || outcome.secondScore() != 0) {
            row.put("scored", outcome.firstScore());
            row.put("conceded", outcome.secondScore());
        }
        return row;
    }

    private static Map<String, Object> bye(Swiss.Bye<String> bye) {
        Map<String, Object> row = row("bye", "name", bye.entrant());
        row.put("round", bye.round());
        row.put("points", StandingsTable.number(bye.points()));
        row.put("note", bye.isAskedFor() ? "excused" : "");
        return row;
    }

    private static Map<String, Object> row(String table, String column, String value) {
        return new HashMap<>(Map.of("table", table, column, value));
    }
}
