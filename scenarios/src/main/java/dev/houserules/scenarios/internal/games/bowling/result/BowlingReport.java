package dev.houserules.scenarios.internal.games.bowling.result;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.houserules.bowling.BowlerStats;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import dev.houserules.bowling.Series;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult.Line;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.games.tournament.TournamentReport;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Score sheets, standings and statistics. */
final class BowlingReport {
    private BowlingReport() {}

    static void describe(BowlingResult play, Page page) {
        play.season()
                .ifPresentOrElse(
                        season -> StandingsSheet.describe(season, play.details(), page),
                        () -> describeGames(play, page));
        play.tournament().ifPresent(tournament -> {
            TournamentReport.describe(tournament, StandingsCsv.STANDINGS, page);
            tournament.champion().ifPresent(champion -> page.proclaim(champion + " is the champion!"));
        });
    }

    private static void describeGames(BowlingResult play, Page page) {
        List<GameResult> sheets = play.games().stream()
                .filter(game -> game.game().isPresent()
                        || game.refusal().isPresent()
                        || game.player().isEmpty())
                .toList();
        if (sheets.size() <= page.room(12)) {
            Map<Integer, Integer> numbers = numbersByPlayer(play.games());
            sheets.forEach(game -> describe(game, numbers.getOrDefault(game.number(), game.number()), page));
        } else {
            summarise(play.games(), page);
        }
        page.add(new Block.DataRows(StandingsCsv.STANDINGS, () -> dataRows("players", play.players(), true)));
        page.add(new Block.DataRows(StandingsCsv.STANDINGS, () -> dataRows("teams", play.teams(), false)));
        standings("Standings", "Player", play.players(), true, page);
        standings("Teams", "Team", play.teams(), false, page);
        statistics(
                play.bowlers().stream().filter(line -> line.stats().racks() > 0).toList(), page);
    }

    /** By a game's number in the file: which of its player's games it is. */
    private static Map<Integer, Integer> numbersByPlayer(List<GameResult> games) {
        Map<String, Integer> bowled = new HashMap<>();
        Map<Integer, Integer> numbers = new HashMap<>();
        for (GameResult game : games) {
            game.player().ifPresent(player -> numbers.put(game.number(), bowled.merge(player, 1, Integer::sum)));
        }
        return numbers;
    }

    private static void describe(GameResult game, int number, Page page) {
        String title = Stream.of(
                        game.player(),
                        game.name().or(() -> Optional.of("game " + number)),
                        game.game()
                                .map(BowlingGame::rules)
                                .filter(rules -> !rules.equals(RuleSet.TEN_PIN))
                                .map(RuleSet::toString))
                .flatMap(Optional::stream)
                .collect(joining(", "));
        if (game.game().isPresent()) {
            page.add(ScoreSheets.of(title, game.game().get()));
        } else {
            page.paragraph(title + ": "
                    + game.refusal()
                            .map(refusal -> "refused at " + refusal.text())
                            .orElseGet(() -> game.score().orElseThrow().toString()));
        }
    }

    private static void summarise(List<GameResult> games, Page page) {
        IntSummaryStatistics scores = games.stream()
                .flatMap(game -> game.score().stream())
                .mapToInt(Integer::intValue)
                .summaryStatistics();
        page.paragraph(Phrases.count(games.size(), "game") + ", " + Words.grouped(scores.getCount()) + " complete"
                + (scores.getCount() == 0
                        ? ""
                        : ": average " + scores.getSum() / scores.getCount() + ", low " + scores.getMin() + ", high "
                                + scores.getMax())
                + ". --verbose shows each sheet.");
    }

    /** Each line's place in sorted standings; equal pins share one. */
    private static Map<Line, Integer> places(List<Line> lines) {
        Map<Line, Integer> places = new LinkedHashMap<>();
        Map<Long, Integer> byPins = new HashMap<>();
        lines.stream()
                .sorted(Line.MOST_PINS_FIRST)
                .forEachOrdered(line -> places.put(
                        line, byPins.computeIfAbsent(line.series().totalWithHandicap(), pins -> places.size() + 1)));
        return places;
    }

    private static List<Map<String, Object>> dataRows(String table, List<Line> lines, boolean ownHandicaps) {
        List<Map<String, Object>> rows = new ArrayList<>();
        places(lines).forEach((line, place) -> {
            Map<String, Object> row = dataRow(table, place, line.name(), line.series());
            row.put("average", text(line.average()));
            row.put("team", line.team().orElse(""));
            row.put("handicap", ownHandicaps ? line.handicap() : "");
            rows.add(row);
        });
        return rows;
    }

    /** The columns that any player or team has, in a map that the caller may add to. */
    static Map<String, Object> dataRow(String table, int place, String name, Series series) {
        return new HashMap<>(Map.of(
                "table",
                table,
                "place",
                place,
                "name",
                name,
                "games",
                series.games(),
                "series",
                series.total(),
                "average",
                text(series.average()),
                "high-game",
                text(series.highGame()),
                "series-with-handicap",
                series.totalWithHandicap()));
    }

    private static void standings(String heading, String who, List<Line> lines, boolean ownHandicaps, Page page) {
        if (lines.stream().allMatch(line -> line.series().games() == 0)) {
            return;
        }
        boolean handicapped = lines.stream()
                .anyMatch(line -> line.series().total() != line.series().totalWithHandicap());
        Map<Line, Integer> places = places(lines);
        page.heading(heading);
        page.some(
                List.copyOf(places.keySet()),
                40,
                "row",
                shown -> page.add(Table.of(
                        shown,
                        line -> List.of(
                                requireNonNull(places.get(line)),
                                line.name(),
                                line.team().orElse(""),
                                line.series().games(),
                                line.series().total(),
                                text(line.average()),
                                text(line.series().highGame()),
                                handicapped && ownHandicaps ? line.handicap() : "",
                                handicapped ? line.series().totalWithHandicap() : ""),
                        "#",
                        who,
                        "Team",
                        "Games",
                        "Series",
                        "Average",
                        "High",
                        "Handicap",
                        "With handicap")));
    }

    private static void statistics(List<Line> lines, Page page) {
        if (lines.isEmpty()) {
            return;
        }
        page.heading("Statistics");
        page.some(
                lines,
                40,
                "row",
                shown -> page.add(Table.of(
                        shown,
                        line -> {
                            BowlerStats stats = line.stats();
                            String missed = stats.missedLeaves().entrySet().stream()
                                    .limit(3)
                                    .map(leave -> leave.getKey() + " (×" + leave.getValue() + ")")
                                    .collect(joining(", "));
                            return List.of(
                                    line.name(),
                                    rate(stats.strikeRate()),
                                    rate(stats.spareRate()),
                                    rate(stats.splitRate()),
                                    Phrases.decimal(stats.firstBallAverage().orElseThrow(), 2),
                                    missed);
                        },
                        "Bowler",
                        "Strikes",
                        "Spares made",
                        "Splits made",
                        "First ball",
                        "Most missed")));
    }

    private static String text(OptionalInt value) {
        return value.isPresent() ? Integer.toString(value.getAsInt()) : "";
    }

    private static String rate(OptionalDouble rate) {
        return rate.isPresent() ? Chances.percent(rate.getAsDouble(), 0) : "";
    }
}
