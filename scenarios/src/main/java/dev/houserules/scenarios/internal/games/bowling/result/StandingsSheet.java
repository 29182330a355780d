package dev.houserules.scenarios.internal.games.bowling.result;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.Season;
import dev.houserules.bowling.Series;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The page that a league pins up: the standings, the last week's matches, the high scores and each team's bowlers. */
final class StandingsSheet {
    private final Season season;
    private final Page page;
    private final boolean handicapped;
    private final boolean hasPoints;

    private StandingsSheet(Season season, Page page) {
        this.season = season;
        this.page = page;
        handicapped = !season.rules().handicap().equals(Handicap.NONE);
        hasPoints = season.standings().stream().anyMatch(team -> team.pointsWon() + team.pointsLost() > 0);
    }

    static void describe(Season season, Page page) {
        page.add(new Block.DataRows(StandingsCsv.SEASON, () -> SeasonRows.of(season)));
        StandingsSheet sheet = new StandingsSheet(season, page);
        if (season.weeks().isEmpty()) {
            page.paragraph("No week has been bowled yet.");
        } else {
            Season.Week last = season.weeks().get(season.weeks().size() - 1);
            sheet.standings(last);
            sheet.matches(last);
            sheet.section("Season highs", HighScores.tables(season, sheet.handicapped));
        }
        sheet.bowlers();
    }

    private void standings(Season.Week last) {
        if (season.standings().isEmpty()) {
            page.paragraph("After week " + last.number() + ".");
            return;
        }
        page.heading("Standings after week " + last.number());
        page.add(Table.of(
                season.standings(),
                team -> List.of(
                        team.place(),
                        team.name(),
                        points(team.pointsWon()),
                        points(team.pointsLost()),
                        Words.grouped(team.series().total()),
                        handicapped ? Words.grouped(team.series().totalWithHandicap()) : ""),
                "Place",
                "Team",
                "Won",
                "Lost",
                "Pins",
                "With handicap"));
    }

    private void matches(Season.Week week) {
        Map<String, Season.TeamWeek> byName = Maps.uniqueIndex(week.teams(), Season.TeamWeek::team);
        Set<String> shown = new HashSet<>();
        List<Table> tables = new ArrayList<>();
        List<Season.TeamWeek> unpaired = new ArrayList<>();
        for (Season.TeamWeek side : week.teams()) {
            if (side.opponent().isEmpty()) {
                unpaired.add(side);
            } else if (shown.add(side.team())) {
                shown.add(side.opponent().get());
                tables.add(scores(
                        "Match " + (tables.size() + 1),
                        List.of(side, requireNonNull(byName.get(side.opponent().get())))));
            }
        }
        if (!unpaired.isEmpty()) {
            tables.add(scores(hasPoints ? "No opponent" : "Team", unpaired));
        }
        section("Week " + week.number() + " results" + (handicapped ? ", with handicap" : ""), tables);
    }

    private Table scores(String title, List<Season.TeamWeek> sides) {
        List<Integer> numbers = sides.stream()
                .flatMap(side -> side.games().stream())
                .map(Season.TeamGame::number)
                .distinct()
                .sorted()
                .toList();
        List<String> headings = new ArrayList<>(List.of(title));
        numbers.forEach(number -> headings.add("G" + number));
        headings.addAll(List.of("Total", "Won"));
        return Table.of(
                sides,
                side -> {
                    Map<Integer, Season.TeamGame> games = Maps.uniqueIndex(side.games(), Season.TeamGame::number);
                    List<Object> row = new ArrayList<>(List.of(side.team()));
                    for (int number : numbers) {
                        Season.TeamGame game = games.get(number);
                        row.add(game == null || game.lineUp().isEmpty() ? "–" : game.scoreWithHandicap());
                    }
                    row.add(side.series().totalWithHandicap());
                    row.add(points(side.pointsWon()));
                    return row;
                },
                headings);
    }

    /** Teams are in the order of the standings, and their bowlers in the order of the file. */
    private void bowlers() {
        Map<Optional<String>, List<Season.Bowler>> byTeam = new LinkedHashMap<>();
        season.standings().forEach(team -> byTeam.put(Optional.of(team.name()), new ArrayList<>()));
        season.bowlers()
                .forEach(bowler -> byTeam.computeIfAbsent(bowler.team(), none -> new ArrayList<>())
                        .add(bowler));
        byTeam.values().removeIf(List::isEmpty);
        List<Table> tables = new ArrayList<>();
        byTeam.forEach((team, bowlers) -> tables.add(Table.of(
                bowlers,
                this::bowlerRow,
                team.orElse(season.standings().isEmpty() ? "Bowler" : "No team"),
                "Games",
                "Pins",
                "Avg",
                "Hdcp")));
        section("Bowlers" + (handicapped ? ", with next week's handicaps" : ""), tables);
    }

    private List<?> bowlerRow(Season.Bowler bowler) {
        Series series = bowler.series();
        return List.of(
                bowler.name(),
                series.games(),
                series.total(),
                series.games() == 0 ? "–" : series.average().orElseThrow(),
                handicapped ? bowler.nextHandicap() : "");
    }

    private void section(String heading, List<Table> tables) {
        if (!tables.isEmpty()) {
            page.heading(heading);
            page.add(new Block.Tables(tables));
        }
    }

    private String points(double points) {
        long whole = (long) points;
        return !hasPoints ? "" : points == whole ? Long.toString(whole) : whole == 0 ? "½" : whole + "½";
    }
}
