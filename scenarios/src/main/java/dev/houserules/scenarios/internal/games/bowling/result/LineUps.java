package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.Season;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** What a season's line-ups say of its teams: how strong each is now, and who its regulars are. */
final class LineUps {
    private record Member(String team, String bowler) {}

    private final Map<String, Season.Bowler> bowlers;
    private final Map<String, List<Season.Game>> latest = new HashMap<>();
    private final Multiset<String> weeksOfTeam = HashMultiset.create();
    private final Multiset<Member> weeksOfMember = HashMultiset.create();

    LineUps(Season season) {
        bowlers = Maps.uniqueIndex(season.bowlers(), Season.Bowler::name);
        season.weeks().forEach(week -> week.teams().forEach(this::add));
    }

    /** A week's line-up is its fullest, and the later of two that are as full. A team's own game has none. */
    private void add(Season.TeamWeek side) {
        side.games().stream()
                .filter(game -> game.lineUp().stream()
                        .anyMatch(place -> place.bowler().isPresent() || place.kind() == LineUpEntry.Kind.VACANCY))
                .max(Comparator.<Season.TeamGame>comparingInt(
                                game -> game.lineUp().size())
                        .thenComparingInt(Season.TeamGame::number))
                .ifPresent(game -> {
                    latest.put(side.team(), game.lineUp());
                    weeksOfTeam.add(side.team());
                });
        side.games().stream()
                .flatMap(game -> game.lineUp().stream())
                .flatMap(place -> place.bowler().stream())
                .distinct()
                .forEach(bowler -> weeksOfMember.add(new Member(side.team(), bowler)));
    }

    /** The sum of next week's averages for the team's latest line-up. */
    String average(String team) {
        return sum(team, Season.Bowler::nextAverage, Season.Game::average);
    }

    /** The sum of next week's handicaps for the team's latest line-up. */
    String handicap(String team) {
        return sum(team, Season.Bowler::nextHandicap, Season.Game::handicap);
    }

    private String sum(String team, ToIntFunction<Season.Bowler> ofBowler, ToIntFunction<Season.Game> ofVacancy) {
        List<Season.Game> lineUp = latest.get(team);
        if (lineUp == null) {
            return latest.isEmpty() ? "" : "–";
        }
        return Long.toString(lineUp.stream()
                .mapToLong(place -> place.bowler()
                        .map(bowlers::get)
                        .map(ofBowler::applyAsInt)
                        .orElseGet(() -> ofVacancy.applyAsInt(place)))
                .sum());
    }

    /** Whether the bowler has been in the team's line-up, if only as a blind, in three quarters of its weeks. */
    boolean isRegular(String bowler, String team) {
        int weeks = weeksOfMember.count(new Member(team, bowler));
        return weeks > 0 && 4 * weeks >= 3 * weeksOfTeam.count(team);
    }
}
