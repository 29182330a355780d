package dev.houserules.scenarios.internal.games.bowling.result;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.Season;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A season's rows for CSV: its bowlers, its teams, the last week's matches and each part that has begun. */
final class SeasonRows {
    private SeasonRows() {}

    static List<Map<String, Object>> of(Season season) {
        List<Map<String, Object>> rows = new ArrayList<>();
        for (Season.BowlerStanding standing : season.bowlerStandings()) {
            Season.Bowler bowler = standing.bowler();
            Map<String, Object> row =
                    BowlingReport.dataRow("players", standing.place(), bowler.name(), bowler.series());
            row.put("team", bowler.team().orElse(""));
            row.put("handicap", bowler.nextHandicap());
            bowler.highSeries().ifPresent(pins -> row.put("high-series", pins));
            season.rules().handicap().averageOf(bowler.series()).ifPresent(average -> row.put("average", average));
            if (bowlersWinPoints(season)) {
                row.put("points-won", points(season.pointsWon(bowler.name())));
            }
            rows.add(row);
        }
        season.standings().forEach(team -> rows.add(team("teams", team)));
        if (!season.weeks().isEmpty()) {
            Season.Week last = season.weeks().get(season.weeks().size() - 1);
            last.teams().forEach(side -> rows.add(match(last.number(), side)));
            for (Season.Part part : season.parts()) {
                if (part.firstWeek() <= last.number()) {
                    part.standings().forEach(team -> rows.add(team("part-" + part.number(), team)));
                }
            }
        }
        return rows;
    }

    static boolean bowlersWinPoints(Season season) {
        return season.rules().points().bowlerGame() > 0
                || season.rules().points().bowlerSeries() > 0;
    }

    private static Map<String, Object> team(String table, Season.Team team) {
        Map<String, Object> row = BowlingReport.dataRow(table, team.place(), team.name(), team.series());
        row.put("points-won", points(team.pointsWon()));
        row.put("points-lost", points(team.pointsLost()));
        return row;
    }

    private static Map<String, Object> match(int week, Season.TeamWeek side) {
        return Map.of(
                "table",
                "matches",
                "name",
                side.team(),
                "series",
                side.series().total(),
                "series-with-handicap",
                side.series().totalWithHandicap(),
                "points-won",
                points(side.pointsWon()),
                "points-lost",
                points(side.pointsLost()),
                "week",
                week,
                "opponent",
                side.opponent().orElse(""),
                "scores",
                side.games().stream()
                        .map(game -> Long.toString(game.scoreWithHandicap()))
                        .collect(joining(" ")));
    }

    private static String points(double points) {
        return BigDecimal.valueOf(points).stripTrailingZeros().toPlainString();
    }
}
