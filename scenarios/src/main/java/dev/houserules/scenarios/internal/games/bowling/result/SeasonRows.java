package dev.houserules.scenarios.internal.games.bowling.result;

import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.Season;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A season's rows for CSV: its bowlers, its teams and the last week's matches. */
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
            rows.add(row);
        }
        for (Season.Team team : season.standings()) {
            Map<String, Object> row = BowlingReport.dataRow("teams", team.place(), team.name(), team.series());
            row.put("points-won", points(team.pointsWon()));
            row.put("points-lost", points(team.pointsLost()));
            rows.add(row);
        }
        if (!season.weeks().isEmpty()) {
            Season.Week last = season.weeks().get(season.weeks().size() - 1);
            last.teams().forEach(side -> rows.add(match(last.number(), side)));
        }
        return rows;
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
