package dev.houserules.bowling;

import java.util.Collection;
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
 * <pre>{@code
 * Season season = Season.builder(SeasonRules.of(Handicap.NONE))
 *         .addMatch(1, "Reds", "Blues")
 *         .add(1, 1, LineUpEntry.bowled("Ana", 151).withTeam("Reds"))
 *         .add(1, 1, LineUpEntry.bowled("Cy", 140).withTeam("Blues"))
 *         .build();
 * season.standings().get(0).name(); // Reds
 * }</pre>
 *
 * <p>Averages and handicaps are whole numbers, rounded as the {@link Handicap} says. Points are multiples of a quarter, which a {@code double} holds exactly.
 *
 * @see SeasonRules
 * @see SeasonBuilder
 * @see League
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
     * @param lineUp empty if only the opponent bowled this game, or the team forfeited it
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
                    games.stream().flatMap(game -> game.lineUp().stream()).collect(Lists.unmodifiable()));
        }
    }

    /**
     * A week in which something was scored, forfeited or postponed.
     *
     * @param number the week's number
     * @param games its games, in the order added
     * @param teams the teams that take part in it, in the order of their first games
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
     * @param pointsWon the points won, with adjustments
     * @param pointsLost the points lost
     * @param series every score that counted for it, with blinds, vacancies, substitutes and adjustments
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

    /**
     * A game that a team gave up, or for which it had no legal line-up.
     *
     * @param week the week's number
     * @param game which of that week's games it is
     * @param team who forfeited
     */
    public record Forfeit(int week, int game, String team) {}

    /**
     * A match that was left out.
     *
     * @param week the week's number
     * @param team one of its teams
     * @param opponent the other; empty if there was none
     */
    public record Postponement(int week, String team, Optional<String> opponent) {}

    /**
     * A correction to a team's standing. It changes no match.
     *
     * @param team whose it is
     * @param week decides which part of the season it belongs to
     * @param points added to the points won; may be negative
     * @param pins added to the team's pins; may be negative
     * @param note why; may be empty
     */
    public record Adjustment(String team, int week, double points, int pins, String note) {}

    /**
     * One part of a split season.
     *
     * @param number from 1
     * @param firstWeek its first week
     * @param lastWeek its last week
     * @param standings by the points and pins of those weeks alone, first place first
     */
    public record Part(int number, int firstWeek, int lastWeek, List<Team> standings) {
        /** Copies the list. */
        public Part {
            standings = List.copyOf(standings);
        }
    }

    private final SeasonRules rules;
    private final List<Game> games;
    private final List<Week> weeks;
    private final List<Team> standings;
    private final List<Bowler> bowlers;
    private final Map<String, RunningAverage> averages;
    private final List<Part> parts;
    private final List<Adjustment> adjustments;
    private final WeekScore.Notes notes;
    final SeasonSheets sheets;

    Season(
            SeasonRules rules,
            List<Game> games,
            List<Week> weeks,
            Collection<String> teams,
            List<Bowler> bowlers,
            Map<String, RunningAverage> averages,
            List<Adjustment> adjustments,
            WeekScore.Notes notes,
            SeasonSheets sheets) {
        TeamStandings table = new TeamStandings(teams, weeks, adjustments);
        this.rules = rules;
        this.games = games;
        this.weeks = weeks;
        this.standings = table.whole();
        this.parts = table.parts(rules.parts());
        this.adjustments = adjustments;
        this.notes = notes;
        this.sheets = sheets;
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

    /** Returns each part that the rules have, whether or not it has begun. */
    public List<Part> parts() {
        return parts;
    }

    /** Returns the games that were forfeited, week by week. */
    public List<Forfeit> forfeits() {
        return List.copyOf(notes.forfeits());
    }

    /** Returns the matches that were postponed, week by week. */
    public List<Postponement> postponements() {
        return List.copyOf(notes.postponements());
    }

    /** Returns the adjustments, in the order added. */
    public List<Adjustment> adjustments() {
        return adjustments;
    }

    /** Returns the points that a bowler won against those opposite by really bowling. A series goes to whoever had the position last. */
    public double pointsWon(String bowler) {
        return notes.wonByBowlers().getOrDefault(bowler, 0.0);
    }

    /** Returns whether a bowler's average for the coming week is still the entering one. */
    public boolean keepsEnteringAverage(String bowler) {
        RunningAverage average = averages.get(bowler);
        return average != null && average.keepsEntering();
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
        return List.of(rules, games, weeks, standings, bowlers, averages, adjustments, notes);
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
