package dev.houserules.scenarios.internal.games.bowling;

import dev.houserules.bowling.Season;
import dev.houserules.bowling.Series;
import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The season's best games and series. Each name is listed once in a table, with its best. */
final class HighScores {
    private static final int PLACES = 3;

    /** Those level with the last place are listed too, up to this many rows in all. */
    private static final int MOST_ROWS = 6;

    private record Score(String name, long pins) {}

    private HighScores() {}

    static List<Table> tables(Season season, boolean handicapped) {
        List<Season.TeamWeek> sides =
                season.weeks().stream().flatMap(week -> week.teams().stream()).toList();
        String teamPins = handicapped ? " with handicap" : "";
        List<Table> tables = new ArrayList<>();
        tables.add(best("High game", games(season, Season.Game::score)));
        if (handicapped) {
            tables.add(best("High game with handicap", games(season, game -> (long) game.score() + game.handicap())));
        }
        tables.add(best(
                "Team game" + teamPins,
                sides.stream()
                        .flatMap(side ->
                                side.games().stream().map(game -> new Score(side.team(), game.scoreWithHandicap())))));
        tables.add(best("High series", series(season, Series::total)));
        if (handicapped) {
            tables.add(best("High series with handicap", series(season, Series::totalWithHandicap)));
        }
        tables.add(best(
                "Team series" + teamPins,
                sides.stream().map(side -> new Score(side.team(), side.series().totalWithHandicap()))));
        tables.removeIf(table -> table.rows().isEmpty());
        return tables;
    }

    private static Stream<Score> games(Season season, ToLongFunction<Season.Game> pins) {
        return season.bowlers().stream()
                .flatMap(bowler ->
                        bowler.games().stream().map(game -> new Score(bowler.name(), pins.applyAsLong(game))));
    }

    private static Stream<Score> series(Season season, ToLongFunction<Series> pins) {
        return season.bowlers().stream()
                .flatMap(bowler -> bowler.seriesByWeek().values().stream()
                        .map(week -> new Score(bowler.name(), pins.applyAsLong(week))));
    }

    private static Table best(String title, Stream<Score> scores) {
        Map<String, Long> bests = new LinkedHashMap<>();
        scores.forEachOrdered(score -> bests.merge(score.name, score.pins, Math::max));
        List<Map.Entry<String, Long>> ranked = bests.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_ROWS)
                .toList();
        long least = ranked.size() > PLACES ? ranked.get(PLACES - 1).getValue() : Long.MIN_VALUE;
        return Table.of(
                ranked.stream().filter(best -> best.getValue() >= least).toList(),
                best -> List.of(best.getKey(), best.getValue()),
                title,
                "Pins");
    }
}
