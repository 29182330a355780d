package dev.houserules.bowling;

import dev.houserules.bowling.Season.Team;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Adds up the teams' weeks and adjustments, and places them. */
final class TeamStandings {
    private static final Comparator<Team> BEST_FIRST = Comparator.comparingDouble(Team::pointsWon)
            .thenComparingLong(team -> team.series().totalWithHandicap())
            .reversed();

    private final List<String> teams;
    private final List<Season.Week> weeks;
    private final List<Season.Adjustment> adjustments;

    TeamStandings(Collection<String> teams, List<Season.Week> weeks, List<Season.Adjustment> adjustments) {
        this.teams = List.copyOf(teams);
        this.weeks = weeks;
        this.adjustments = adjustments;
    }

    List<Team> whole() {
        return of(week -> true);
    }

    List<Season.Part> parts(List<Integer> lastWeeks) {
        List<Season.Part> parts = new ArrayList<>();
        for (int last : lastWeeks) {
            int first = parts.isEmpty() ? 1 : lastWeeks.get(parts.size() - 1) + 1;
            parts.add(new Season.Part(
                    parts.size() + 1, first, last, of(week -> (first == 1 || week >= first) && week <= last)));
        }
        return List.copyOf(parts);
    }

    private List<Team> of(IntPredicate counts) {
        Map<String, Team> totals = new LinkedHashMap<>();
        teams.forEach(team -> totals.put(team, new Team(team, 0, 0, 0, Series.EMPTY)));
        for (Season.Week week : weeks) {
            if (counts.test(week.number())) {
                week.teams()
                        .forEach(side -> add(totals, side.team(), side.pointsWon(), side.pointsLost(), side.series()));
            }
        }
        for (Season.Adjustment change : adjustments) {
            if (counts.test(change.week())) {
                add(totals, change.team(), change.points(), 0, Series.ofPins(change.pins()));
            }
        }
        List<Team> sorted = new ArrayList<>(totals.values());
        sorted.sort(BEST_FIRST);
        List<Team> placed = new ArrayList<>();
        int place = 1;
        for (Team team : sorted) {
            if (BEST_FIRST.compare(sorted.get(place - 1), team) != 0) {
                place = placed.size() + 1;
            }
            placed.add(new Team(team.name(), place, team.pointsWon(), team.pointsLost(), team.series()));
        }
        return List.copyOf(placed);
    }

    private static void add(Map<String, Team> totals, String team, double won, double lost, Series series) {
        totals.computeIfPresent(
                team,
                (name, sum) -> new Team(
                        name,
                        0,
                        sum.pointsWon() + won,
                        sum.pointsLost() + lost,
                        sum.series().plus(series)));
    }
}
