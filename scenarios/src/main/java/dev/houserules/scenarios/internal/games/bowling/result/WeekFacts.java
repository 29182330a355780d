package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.collect.Maps;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The facts under {@code weeks}. */
public final class WeekFacts {
    public static final String WEEK = "week";

    /** A week, with the season that knows its averages. */
    record Week(Season season, Season.Week week) {}

    private record Bowler(int average, int handicap) {}

    private static final Facts<Bowler> OF_PLAYER = Facts.<Bowler>of("a player's week")
            .with("average", FactTypes.WHOLE, Bowler::average)
            .with("handicap", FactTypes.WHOLE, Bowler::handicap);

    private static final Facts<Season.TeamWeek> OF_TEAM = Facts.<Season.TeamWeek>of("a team's week")
            .with(
                    "scores",
                    FactTypes.list(FactTypes.WHOLE),
                    side -> side.games().stream()
                            .<Number>map(Season.TeamGame::scoreWithHandicap)
                            .toList())
            .withOptional("opponent", FactTypes.name(BowlingResult.TEAM), Season.TeamWeek::opponent)
            .with("points", FactTypes.DECIMAL, side -> points(side.pointsWon()));

    static final FactType<ByName<Week>> WEEKS = FactTypes.byName(
            WEEK,
            Facts.<Week>of("a week")
                    .with("players", FactTypes.byName(BowlingResult.PLAYER, OF_PLAYER), WeekFacts::players)
                    .with(
                            "teams",
                            FactTypes.byName(BowlingResult.TEAM, OF_TEAM),
                            of -> ByName.of(Maps.uniqueIndex(of.week.teams(), Season.TeamWeek::team))));

    private WeekFacts() {}

    static ByName<Week> of(Season season) {
        Map<String, Week> weeks = new LinkedHashMap<>();
        season.weeks().forEach(week -> weeks.put(Integer.toString(week.number()), new Week(season, week)));
        return ByName.of(weeks);
    }

    /** A tie for half a point leaves quarters. */
    static BigDecimal points(double points) {
        return FactTypes.rounded(points, 2);
    }

    /** Those who have a score in the week are listed, but anyone may be asked about. */
    private static ByName<Bowler> players(Week of) {
        int number = of.week.number();
        return new ByName<>(
                of.week.games().stream()
                        .flatMap(game -> game.bowler().stream())
                        .distinct()
                        .toList(),
                name -> Optional.of(new Bowler(of.season.average(name, number), of.season.handicap(name, number))));
    }
}
