package dev.houserules.bowling;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A league's season: running averages, each week's matches, and the standings. Immutable.
 *
 * <p>Averages and handicaps are whole numbers, rounded down. Points are whole numbers or halves, which a {@code double} holds exactly.
 */
public final class Season {
    /**
     * One place in a line-up, as it was scored.
     *
     * @param week the week's number
     * @param number which of that week's games it is
     * @param kind where the score came from
     * @param bowler empty for a vacancy and for a team's own game
     * @param team the team that it counts for; empty for a bowler without one
     * @param score the scratch pins
     * @param average the average used that week; for a team's own game, that of its own games
     * @param handicap the pins added to the score
     */
    public record Game(
            int week,
            int number,
            LineUpEntry.Kind kind,
            Optional<String> bowler,
            Optional<String> team,
            int score,
            int average,
            int handicap) {}

    /**
     * One game of a team.
     *
     * @param number which of the week's games it is
     * @param lineUp empty if only the opponent bowled this game
     */
    public record TeamGame(int number, List<Game> lineUp) {
        /** Copies the list. */
        public TeamGame {
            lineUp = List.copyOf(lineUp);
        }

        /** Returns the line-up's scratch pins. */
        public long score() {
            return Series.of(lineUp).total();
        }

        /** Returns the line-up's pins and handicaps, which decide the game. */
        public long scoreWithHandicap() {
            return Series.of(lineUp).totalWithHandicap();
        }
    }

    /**
     * A team's side of a week's match. It has neither won nor lost points unless it was paired or given a bye.
     *
     * @param team the team's name
     * @param opponent empty if it had none, or the other team did not bowl
     * @param games every game that either team bowled, in order
     * @param pointsWon the points won, with half for a tie
     * @param pointsLost the rest of the points that were at stake
     */
    public record TeamWeek(
            String team, Optional<String> opponent, List<TeamGame> games, double pointsWon, double pointsLost) {
        /** Copies the list. */
        public TeamWeek {
            games = List.copyOf(games);
        }

        /** Returns every score of the line-ups, added up. */
        public Series series() {
            return Series.of(
                    games.stream().flatMap(game -> game.lineUp().stream()).toList());
        }
    }

    /**
     * A week in which something was scored.
     *
     * @param number the week's number
     * @param games its games, in the order added
     * @param teams the teams that have a score in it, in the order of their first games
     */
    public record Week(int number, List<Game> games, List<TeamWeek> teams) {
        /** Copies the lists. */
        public Week {
            games = List.copyOf(games);
            teams = List.copyOf(teams);
        }
    }

    /**
     * A team's line in the standings.
     *
     * @param name the team's name
     * @param place from 1, by points won and then by pins with handicap; teams level on both share a place
     * @param pointsWon the points won in all weeks
     * @param pointsLost the points lost in all weeks
     * @param series every score that counted for it, with blinds, vacancies and substitutes
     */
    public record Team(String name, int place, double pointsWon, double pointsLost, Series series) {}

    /**
     * A bowler's season, for whichever teams.
     *
     * @param name the bowler's name
     * @param team the bowler's own team, or else the one most often bowled for
     * @param games the games really bowled, by week and then by number
     * @param nextAverage the average for the coming week, which may still be the entering one
     * @param nextHandicap the handicap for the coming week
     */
    public record Bowler(String name, Optional<String> team, List<Game> games, int nextAverage, int nextHandicap) {
        /** Copies the list. */
        public Bowler {
            games = List.copyOf(games);
        }

        /** Returns the games added up, each with its own week's handicap. */
        public Series series() {
            return Series.of(games);
        }

        /** Returns the series of each week in which the bowler bowled, by the week's number. */
        public SortedMap<Integer, Series> seriesByWeek() {
            SortedMap<Integer, Series> weeks = new TreeMap<>();
            games.forEach(game -> weeks.merge(game.week(), Series.of(List.of(game)), Series::plus));
            return Collections.unmodifiableSortedMap(weeks);
        }

        /** Returns the best week's scratch pins; empty with no games. */
        public OptionalLong highSeries() {
            return seriesByWeek().values().stream().mapToLong(Series::total).max();
        }
    }

    /**
     * A bowler's line in the standings.
     *
     * @param bowler the bowler's season
     * @param place from 1, by pins with handicap; bowlers who are level share a place
     */
    public record BowlerStanding(Bowler bowler, int place) {}

    private final SeasonRules rules;
    private final List<Game> games;
    private final List<Week> weeks;
    private final List<Team> standings;
    private final List<Bowler> bowlers;
    private final Map<String, RunningAverage> averages;

    Season(
            SeasonRules rules,
            List<Game> games,
            List<Week> weeks,
            List<Team> standings,
            List<Bowler> bowlers,
            Map<String, RunningAverage> averages) {
        this.rules = rules;
        this.games = games;
        this.weeks = weeks;
        this.standings = standings;
        this.bowlers = bowlers;
        this.averages = averages;
    }

    /** Starts a season with no games. */
    public static SeasonBuilder builder(SeasonRules rules) {
        return new SeasonBuilder(rules);
    }

    /** Returns the rules that it was scored by. */
    public SeasonRules rules() {
        return rules;
    }

    /** Returns one game for each entry, in the order added. */
    public List<Game> games() {
        return games;
    }

    /** Returns the weeks in the order of their numbers. */
    public List<Week> weeks() {
        return weeks;
    }

    /** Returns the teams, first place first. */
    public List<Team> standings() {
        return standings;
    }

    /** Returns the bowlers in the order of first mention. */
    public List<Bowler> bowlers() {
        return bowlers;
    }

    /** Returns the bowlers, first place first. Those who are level are in the order of first mention. */
    public List<BowlerStanding> bowlerStandings() {
        return Places.rank(bowlers, bowler -> bowler.series().totalWithHandicap(), BowlerStanding::new);
    }

    /** Returns the best scratch score of each bowler or team that has one, highest first. */
    public List<HighScore> highScores(HighScore.Kind kind) {
        return HighScore.rank(this, kind, Series::total);
    }

    /** Returns the best score with handicap of each bowler or team that has one, highest first. */
    public List<HighScore> highScoresWithHandicap(HighScore.Kind kind) {
        return HighScore.rank(this, kind, Series::totalWithHandicap);
    }

    /**
     * Returns a bowler's average for a week. It is the first of these that applies:
     *
     * <ol>
     *   <li>The entering average, while the bowler has fewer than {@link SeasonRules#enteringFor()} games in earlier weeks.
     *   <li>The average of those games.
     *   <li>The average of the bowler's games in this very week.
     *   <li>{@link SeasonRules#vacancy()}.
     * </ol>
     *
     * <p>Only games that were really bowled count, for whichever team. A name that the season does not know has the last of these.
     */
    public int average(String bowler, int week) {
        RunningAverage average = averages.get(bowler);
        return average == null ? rules.vacancy() : average.forWeek(week);
    }

    /** Returns the pins added to each of a bowler's games in a week. */
    public int handicap(String bowler, int week) {
        return rules.handicap().forAverage(average(bowler, week));
    }

    private List<Object> values() {
        return List.of(rules, games, weeks, standings, bowlers, averages);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Season that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return weeks.size() + " weeks of " + standings.size() + " teams and " + bowlers.size() + " bowlers";
    }
}
