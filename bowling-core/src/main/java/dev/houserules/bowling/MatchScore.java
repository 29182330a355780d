package dev.houserules.bowling;

import dev.houserules.bowling.Season.Game;
import dev.houserules.bowling.Season.TeamGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The points that one team wins in a week's match. A game that a team forfeits has an empty line-up. */
final class MatchScore {
    /** With nobody opposite, how far below their average each bowler may fall. */
    private static final int ALLOWANCE = 10;

    /** Scores that are compared as one: a line-up, a bowler's game, or either over the week. */
    private static final class Sum {
        private long withHandicap;
        private long aboveTarget;
        private boolean isEmpty = true;

        Sum add(List<Game> games) {
            for (Game game : games) {
                withHandicap += game.score() + game.handicap();
                aboveTarget += game.score() - (game.average() - ALLOWANCE);
                isEmpty = false;
            }
            return this;
        }

        double against(Sum other) {
            return (Long.signum(withHandicap - other.withHandicap) + 1) / 2.0;
        }

        double alone() {
            return !isEmpty && aboveTarget >= 0 ? 1 : 0;
        }
    }

    /** One team's games, and the numbers of those that it forfeits. */
    record Side(List<TeamGame> games, Set<Integer> forfeits) {
        boolean forfeits(int index) {
            return forfeits.contains(games.get(index).number());
        }

        boolean forfeitsAll() {
            return forfeits.size() == games.size();
        }
    }

    double won;
    double atStake;

    private final Map<String, Double> wonByBowlers;

    /**
     * @param theirs null in a bye
     * @param wonByBowlers gains what each bowler wins by really bowling
     */
    MatchScore(Side own, @Nullable Side theirs, SeasonPoints points, Map<String, Double> wonByBowlers) {
        this.wonByBowlers = wonByBowlers;
        scoreTeam(own, theirs, points);
        if (points.bowlerGame() + points.bowlerSeries() > 0) {
            List<List<Game>> opposite = positions(theirs == null ? List.of() : theirs.games);
            List<List<Game>> positions = positions(own.games);
            for (int i = 0; i < Math.max(positions.size(), opposite.size()); i++) {
                scorePosition(
                        i < positions.size() ? positions.get(i) : List.of(),
                        i < opposite.size() ? opposite.get(i) : List.of(),
                        points);
            }
        }
    }

    private void scoreTeam(Side own, @Nullable Side theirs, SeasonPoints points) {
        Sum ourSeries = new Sum();
        Sum theirSeries = new Sum();
        for (int i = 0; i < own.games.size(); i++) {
            List<Game> ours = own.games.get(i).lineUp();
            List<Game> opposite =
                    theirs == null ? List.of() : theirs.games.get(i).lineUp();
            Sum game = new Sum().add(ours);
            ourSeries.add(ours);
            theirSeries.add(opposite);
            award(
                    points.game(),
                    own.forfeits(i)
                            ? 0
                            : (theirs == null || theirs.forfeits(i))
                                    ? game.alone()
                                    : game.against(new Sum().add(opposite)));
        }
        award(
                points.series(),
                own.forfeitsAll()
                        ? 0
                        : (theirs == null || theirs.forfeitsAll())
                                ? ourSeries.alone()
                                : ourSeries.against(theirSeries));
    }

    private void scorePosition(List<Game> ours, List<Game> theirs, SeasonPoints points) {
        Map<Integer, List<Game>> opposite = new HashMap<>();
        theirs.forEach(game -> opposite.put(game.number(), List.of(game)));
        for (Game game : ours) {
            List<Game> other = opposite.remove(game.number());
            compare(List.of(game), other == null ? List.of() : other, points.bowlerGame());
        }
        atStake += points.bowlerGame() * opposite.size();
        compare(ours, theirs, points.bowlerSeries());
    }

    private void compare(List<Game> ours, List<Game> theirs, double points) {
        Sum sum = new Sum().add(ours);
        double share = (ours.isEmpty() || theirs.isEmpty()) ? sum.alone() : sum.against(new Sum().add(theirs));
        award(points, share);
        if (share > 0 && ours.get(ours.size() - 1).kind() == LineUpEntry.Kind.BOWLED) {
            ours.get(ours.size() - 1)
                    .bowler()
                    .ifPresent(bowler -> wonByBowlers.merge(bowler, points * share, Double::sum));
        }
    }

    private void award(double points, double share) {
        atStake += points;
        won += points * share;
    }

    /** For each position of the line-ups, its games in order. A team's own game has none. */
    private static List<List<Game>> positions(List<TeamGame> games) {
        List<List<Game>> positions = new ArrayList<>();
        for (TeamGame game : games) {
            int position = 0;
            for (Game place : game.lineUp()) {
                if (!WeekScore.isTeamsOwn(place)) {
                    if (position == positions.size()) {
                        positions.add(new ArrayList<>());
                    }
                    positions.get(position++).add(place);
                }
            }
        }
        return positions;
    }
}
