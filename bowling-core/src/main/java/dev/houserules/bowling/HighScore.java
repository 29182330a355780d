package dev.houserules.bowling;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * A bowler's or a team's best game or series of a season.
 *
 * @param name the bowler or the team
 * @param place from 1; equal scores share a place
 * @param pins the score
 */
public record HighScore(String name, int place, long pins) {
    /** What a list of high scores compares. */
    public enum Kind {
        /** One game that a bowler really bowled. */
        GAME,
        /** A bowler's games of one week. */
        SERIES,
        /** One game of a team's line-up. */
        TEAM_GAME,
        /** A team's games of one week. */
        TEAM_SERIES
    }

    static List<HighScore> rank(Season season, Kind kind, ToLongFunction<Series> pins) {
        Map<String, Long> bests = new LinkedHashMap<>();
        if (kind == Kind.GAME || kind == Kind.SERIES) {
            for (Season.Bowler bowler : season.bowlers()) {
                scores(bowler, kind).forEach(score -> bests.merge(bowler.name(), pins.applyAsLong(score), Math::max));
            }
        } else {
            for (Season.Week week : season.weeks()) {
                for (Season.TeamWeek side : week.teams()) {
                    scores(side, kind).forEach(score -> bests.merge(side.team(), pins.applyAsLong(score), Math::max));
                }
            }
        }
        return Places.rank(
                bests.entrySet(),
                Map.Entry::getValue,
                (best, place) -> new HighScore(best.getKey(), place, best.getValue()));
    }

    private static Iterable<Series> scores(Season.Bowler bowler, Kind kind) {
        if (kind == Kind.SERIES) {
            return bowler.seriesByWeek().values();
        }
        List<Series> games = new ArrayList<>();
        bowler.games().forEach(game -> games.add(Series.of(List.of(game))));
        return games;
    }

    private static Iterable<Series> scores(Season.TeamWeek side, Kind kind) {
        if (kind == Kind.TEAM_SERIES) {
            return List.of(side.series());
        }
        List<Series> games = new ArrayList<>();
        side.games().forEach(game -> games.add(Series.of(game.lineUp())));
        return games;
    }
}
