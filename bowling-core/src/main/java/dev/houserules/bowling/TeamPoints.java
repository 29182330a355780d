package dev.houserules.bowling;

import static java.util.stream.Collectors.groupingBy;

import dev.houserules.bowling.Season.Game;
import dev.houserules.bowling.Season.Team;
import dev.houserules.bowling.Season.TeamGame;
import dev.houserules.bowling.Season.TeamWeek;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.LongToDoubleFunction;

/** Turns a season's scored games into points and places. */
final class TeamPoints {
    /** In a bye, how far below their average each bowler may fall. */
    private static final int BYE_ALLOWANCE = 10;

    private static final Comparator<Team> BEST_FIRST = Comparator.comparingDouble(Team::pointsWon)
            .thenComparingLong(team -> team.series().totalWithHandicap())
            .reversed();

    private TeamPoints() {}

    /** Only a team that is among the keys of {@code opponents} plays for points. */
    static List<TeamWeek> ofWeek(List<Game> games, Map<String, Optional<String>> opponents, SeasonRules rules) {
        Map<String, Map<Integer, List<Game>>> lineUps = new LinkedHashMap<>();
        for (Game game : games) {
            game.team()
                    .ifPresent(team -> lineUps.computeIfAbsent(team, name -> new HashMap<>())
                            .computeIfAbsent(game.number(), number -> new ArrayList<>())
                            .add(game));
        }
        List<TeamWeek> sides = new ArrayList<>();
        lineUps.forEach((team, own) -> {
            Optional<String> opponent =
                    opponents.getOrDefault(team, Optional.empty()).filter(lineUps::containsKey);
            Map<Integer, List<Game>> theirs = opponent.map(lineUps::get).orElse(Map.of());
            SortedSet<Integer> numbers = new TreeSet<>(own.keySet());
            numbers.addAll(theirs.keySet());
            List<TeamGame> played = teamGames(numbers, own);
            double won = 0;
            double atStake = 0;
            if (opponents.containsKey(team)) {
                won = opponent.isPresent()
                        ? wonAgainst(played, teamGames(numbers, theirs), rules)
                        : wonAlone(played, rules);
                atStake = (double) rules.gamePoints() * played.size() + rules.seriesPoints();
            }
            sides.add(new TeamWeek(team, opponent, played, won, atStake - won));
        });
        return sides;
    }

    static List<Team> standings(Collection<String> teams, List<Season.Week> weeks) {
        Map<String, List<TeamWeek>> byTeam =
                weeks.stream().flatMap(week -> week.teams().stream()).collect(groupingBy(TeamWeek::team));
        List<Team> sorted = teams.stream()
                .map(team -> unplaced(team, byTeam.getOrDefault(team, List.of())))
                .sorted(BEST_FIRST)
                .toList();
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

    private static Team unplaced(String name, List<TeamWeek> weeks) {
        return new Team(
                name,
                0,
                weeks.stream().mapToDouble(TeamWeek::pointsWon).sum(),
                weeks.stream().mapToDouble(TeamWeek::pointsLost).sum(),
                weeks.stream().map(TeamWeek::series).reduce(Series.EMPTY, Series::plus));
    }

    private static List<TeamGame> teamGames(SortedSet<Integer> numbers, Map<Integer, List<Game>> lineUps) {
        return numbers.stream()
                .map(number -> new TeamGame(number, lineUps.getOrDefault(number, List.of())))
                .toList();
    }

    private static double wonAgainst(List<TeamGame> own, List<TeamGame> theirs, SeasonRules rules) {
        long[] margins = new long[own.size()];
        Arrays.setAll(
                margins, i -> own.get(i).scoreWithHandicap() - theirs.get(i).scoreWithHandicap());
        return won(margins, 0.5, rules);
    }

    private static double wonAlone(List<TeamGame> own, SeasonRules rules) {
        long[] margins = own.stream()
                .mapToLong(game -> game.score()
                        - game.lineUp().stream()
                                .mapToLong(place -> place.average() - BYE_ALLOWANCE)
                                .sum())
                .toArray();
        return won(margins, 1, rules);
    }

    private static double won(long[] margins, double shareIfLevel, SeasonRules rules) {
        LongToDoubleFunction share = margin -> margin > 0 ? 1 : margin == 0 ? shareIfLevel : 0;
        return rules.gamePoints() * Arrays.stream(margins).mapToDouble(share).sum()
                + rules.seriesPoints()
                        * share.applyAsDouble(Arrays.stream(margins).sum());
    }
}
