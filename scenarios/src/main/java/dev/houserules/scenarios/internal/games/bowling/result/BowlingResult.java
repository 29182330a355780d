package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.collect.Maps;
import dev.houserules.bowling.BowlerStats;
import dev.houserules.bowling.Pins;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.Series;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.games.bowling.sheet.columns.TableLayout;
import dev.houserules.scenarios.internal.games.tournament.TournamentResult;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * A bowling scenario as it was played.
 *
 * @param entries the games, with the blinds and vacancies among them
 * @param bowlers the players, and anyone else who bowled a Baker frame
 * @param season there is one if the scenario has a {@code league} block
 */
public record BowlingResult(
        List<GameResult> entries,
        List<Line> players,
        List<Line> teams,
        List<Line> bowlers,
        Optional<Season> season,
        SheetDetails details,
        Optional<TournamentResult> tournament,
        List<TableLayout> layouts,
        List<Fault> warnings)
        implements Playthrough {
    public static final String PLAYER = "player";
    public static final String TEAM = "team";

    /** A player's or a team's line in the standings. */
    public record Line(
            String name,
            Optional<String> team,
            int handicap,
            Series series,
            OptionalInt average,
            BowlerStats stats,
            Optional<Long> highSeries,
            Optional<Double> pointsWon,
            Optional<Season.Team> standing) {
        /** The order of the standings, and of the cut for a final. */
        public static final Comparator<Line> MOST_PINS_FIRST =
                Comparator.comparingLong(line -> -line.series().totalWithHandicap());
    }

    private static final Facts<Line> OF_SERIES = Facts.<Line>of("a series")
            .with("series", FactTypes.WHOLE, line -> line.series.total())
            .with("series-with-handicap", FactTypes.WHOLE, line -> line.series.totalWithHandicap())
            .with("games", FactTypes.WHOLE, line -> line.series.games())
            .withMain(line -> List.of("games", "series", "series-with-handicap"));

    private static final Facts<Line> OF_TEAM = OF_SERIES
            .called("a team")
            .withIfPresent(
                    "points-won",
                    FactTypes.DECIMAL,
                    line -> line.standing.map(team -> WeekFacts.points(team.pointsWon())))
            .withIfPresent(
                    "points-lost",
                    FactTypes.DECIMAL,
                    line -> line.standing.map(team -> WeekFacts.points(team.pointsLost())))
            .withIfPresent("place", FactTypes.WHOLE, line -> line.standing.map(Season.Team::place))
            .withMain(line -> line.standing.isPresent()
                    ? List.of("place", "points-won", "points-lost", "series-with-handicap")
                    : List.of("games", "series", "series-with-handicap"));

    private static final Facts<Line> OF_PLAYER = OF_SERIES
            .called("a player")
            .withOptional("average", FactTypes.WHOLE, line -> boxed(line.average))
            .withOptional("high-game", FactTypes.WHOLE, line -> boxed(line.series.highGame()))
            .withIfPresent("high-series", FactTypes.WHOLE, Line::highSeries)
            .withIfPresent("points-won", FactTypes.DECIMAL, line -> line.pointsWon.map(WeekFacts::points))
            .with("handicap", FactTypes.WHOLE, Line::handicap)
            .withOptional("strike-rate", FactTypes.CHANCE, stat(BowlerStats::strikeRate))
            .withOptional("spare-rate", FactTypes.CHANCE, stat(BowlerStats::spareRate))
            .withOptional("split-rate", FactTypes.CHANCE, stat(BowlerStats::splitRate))
            .withOptional(
                    "first-ball-average",
                    FactTypes.DECIMAL,
                    stat(BowlerStats::firstBallAverage).andThen(mean -> mean.map(pins -> FactTypes.rounded(pins, 2))))
            .with(
                    "missed-leaves",
                    FactTypes.list(FactTypes.exactly(
                            ValueReaders.TEXT.map(leave -> Pins.parse(leave.text())), Pins::toString)),
                    line -> line.stats.missedLeaves().keySet().stream().limit(3).toList());

    public static final Facts<BowlingResult> FACTS = Facts.<BowlingResult>of("a bowling scenario")
            .withPart("games", FactTypes.list(GameResult.FACTS), play -> Optional.of(play.entries))
            .with(
                    "players",
                    FactTypes.byName(PLAYER, OF_PLAYER),
                    play -> ByName.of(Maps.uniqueIndex(play.players, Line::name)))
            .with("teams", FactTypes.byName(TEAM, OF_TEAM), play -> ByName.of(Maps.uniqueIndex(play.teams, Line::name)))
            .withIfPresent("weeks", WeekFacts.WEEKS, play -> play.season.map(WeekFacts::of))
            .withIfPresent("parts", PartFacts.PARTS, play -> play.season.flatMap(PartFacts::of))
            .withPart("tournament", TournamentResult.FACTS, BowlingResult::tournament)
            .withMain(play -> List.of("players", "teams"));

    /** The games that were really bowled. */
    public List<GameResult> games() {
        return entries.stream().filter(GameResult::isBowled).toList();
    }

    @Override
    public Fact<?> facts() {
        return new Fact<>(FACTS, this);
    }

    public static Optional<Integer> boxed(OptionalInt value) {
        return value.isPresent() ? Optional.of(value.getAsInt()) : Optional.empty();
    }

    private static Function<Line, Optional<Double>> stat(Function<BowlerStats, OptionalDouble> stat) {
        return line -> stat.apply(line.stats).stream().boxed().findFirst();
    }

    @Override
    public boolean isHandout() {
        return season.isPresent();
    }

    @Override
    public void describe(Page page) {
        BowlingReport.describe(this, page);
        ColumnsReport.describe(layouts, page);
    }
}
