package dev.houserules.scenarios.internal.games.bowling.result;

import dev.houserules.bowling.HighScore;
import dev.houserules.bowling.HighScore.Kind;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.List;

/** The season's best games and series. Each name is listed once in a table, with its best. */
final class HighScores {
    private static final int PLACES = 3;

    /** Those level with the last place are listed too, up to this many rows in all. */
    private static final int MOST_ROWS = 6;

    private HighScores() {}

    static List<Table> tables(Season season, boolean handicapped) {
        String teamPins = handicapped ? " with handicap" : "";
        List<Table> tables = new ArrayList<>();
        tables.add(top("High game", season.highScores(Kind.GAME)));
        if (handicapped) {
            tables.add(top("High game with handicap", season.highScoresWithHandicap(Kind.GAME)));
        }
        tables.add(top("Team game" + teamPins, season.highScoresWithHandicap(Kind.TEAM_GAME)));
        tables.add(top("High series", season.highScores(Kind.SERIES)));
        if (handicapped) {
            tables.add(top("High series with handicap", season.highScoresWithHandicap(Kind.SERIES)));
        }
        tables.add(top("Team series" + teamPins, season.highScoresWithHandicap(Kind.TEAM_SERIES)));
        tables.removeIf(table -> table.rows().isEmpty());
        return tables;
    }

    private static Table top(String title, List<HighScore> scores) {
        return Table.of(
                scores.stream()
                        .filter(score -> score.place() <= PLACES)
                        .limit(MOST_ROWS)
                        .toList(),
                score -> List.of(score.name(), score.pins()),
                title,
                "Pins");
    }
}
