package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.collect.Maps;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page that a league pins up: the standings, the last week's matches, the high scores, the bowlers and the footnotes. */
final class StandingsSheet {
    private final Season season;
    private final Page page;
    private final boolean handicapped;
    private final boolean hasPoints;

    private StandingsSheet(Season season, Page page) {
        this.season = season;
        this.page = page;
        handicapped = !season.rules().handicap().equals(Handicap.NONE);
        hasPoints = season.standings().stream().anyMatch(team -> team.pointsWon() != 0 || team.pointsLost() != 0);
    }

    static void describe(Season season, SheetDetails details, Page page) {
        page.add(new Block.DataRows(StandingsCsv.SEASON, () -> SeasonRows.of(season)));
        StandingsSheet sheet = new StandingsSheet(season, page);
        LineUps lineUps = new LineUps(season);
        if (season.weeks().isEmpty()) {
            page.paragraph("No week has been bowled yet.");
        } else {
            Season.Week last = season.weeks().get(season.weeks().size() - 1);
            sheet.standings(last.number(), details, lineUps);
            sheet.matches(last);
            sheet.section("Season highs", HighScores.tables(season, sheet.handicapped));
        }
        BowlerTables bowlers = new BowlerTables(season, sheet.handicapped);
        sheet.section(bowlers.heading(), bowlers.tables(details.rostered(), lineUps));
        List<String> notes = Stream.concat(bowlers.key().stream(), SeasonNotes.of(season).stream())
                .toList();
        if (!notes.isEmpty()) {
            page.add(new Block.Footnotes(notes));
        }
    }

    /** The part that has the week comes first. After the last part, as without parts, the whole season does. */
    private void standings(int week, SheetDetails details, LineUps lineUps) {
        String when = "week " + week
                + Optional.ofNullable(details.dates().get(week))
                        .map(date -> " (" + date + ")")
                        .orElse("");
        if (season.standings().isEmpty()) {
            page.paragraph("After " + when + ".");
            return;
        }
        Optional<Season.Part> current = season.parts().stream()
                .filter(part -> part.firstWeek() <= week && week <= part.lastWeek())
                .findFirst();
        List<Season.Team> first = current.map(Season.Part::standings).orElse(season.standings());
        page.heading("Standings after " + when
                + current.map(part -> ": " + name(part)).orElse(""));
        page.add(Table.of(
                first,
                team -> List.of(
                        team.place(),
                        team.name(),
                        points(team.pointsWon()),
                        points(team.pointsLost()),
                        Words.grouped(team.series().total()),
                        handicapped ? Words.grouped(team.series().totalWithHandicap()) : "",
                        lineUps.average(team.name()),
                        handicapped ? lineUps.handicap(team.name()) : ""),
                "Place",
                "Team",
                "Won",
                "Lost",
                "Pins",
                "With handicap",
                "Avg",
                "Hdcp"));

        List<Table> others = new ArrayList<>();
        if (!first.equals(season.standings())) {
            others.add(brief("Whole season", season.standings()));
        }
        season.parts().stream()
                .filter(part -> part.lastWeek() < week)
                .forEach(part -> others.add(brief(weeks(part), part.standings())));
        section("The season so far", others);
    }

    private String name(Season.Part part) {
        int parts = season.parts().size();
        return parts == 2
                ? (part.number() == 1 ? "first half" : "second half")
                : "part " + part.number() + " of " + parts;
    }

    private static String weeks(Season.Part part) {
        return part.firstWeek() == part.lastWeek()
                ? "Week " + part.lastWeek()
                : "Weeks " + part.firstWeek() + " to " + part.lastWeek();
    }

    /** Without pins, three of these fit across a page. */
    private Table brief(String title, List<Season.Team> standings) {
        return Table.of(
                standings,
                team -> List.of(team.name(), team.place(), points(team.pointsWon()), points(team.pointsLost())),
                title,
                "Place",
                "Won",
                "Lost");
    }

    private void matches(Season.Week week) {
        Map<String, Season.TeamWeek> byName = Maps.uniqueIndex(week.teams(), Season.TeamWeek::team);
        Set<String> postponed = season.postponements().stream()
                .filter(match -> match.week() == week.number())
                .flatMap(match -> Stream.concat(Stream.of(match.team()), match.opponent().stream()))
                .collect(Collectors.toSet());
        Set<Season.Forfeit> forfeits = Set.copyOf(season.forfeits());
        Set<String> shown = new HashSet<>();
        List<Table> tables = new ArrayList<>();
        List<Season.TeamWeek> unpaired = new ArrayList<>();
        for (Season.TeamWeek side : week.teams()) {
            Season.TeamWeek other = side.opponent().map(byName::get).orElse(null);
            if (other == null) {
                unpaired.add(side);
            } else if (shown.add(side.team())) {
                shown.add(other.team());
                String title = "Match " + (tables.size() + 1) + (postponed.contains(side.team()) ? ", postponed" : "");
                tables.add(scores(title, week, List.of(side, other), forfeits, postponed));
            }
        }
        if (!unpaired.isEmpty()) {
            tables.add(scores(hasPoints ? "No opponent" : "Team", week, unpaired, forfeits, postponed));
        }
        section("Week " + week.number() + " results" + (handicapped ? ", with handicap" : ""), tables);
    }

    /** A match with no games takes its columns from the others, so that it lines up with them. */
    private Table scores(
            String title,
            Season.Week week,
            List<Season.TeamWeek> sides,
            Set<Season.Forfeit> forfeits,
            Set<String> postponed) {
        boolean noneBowled = sides.stream().allMatch(side -> side.games().isEmpty());
        List<Integer> numbers = (noneBowled ? week.teams() : sides)
                .stream()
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
                        if (forfeits.contains(new Season.Forfeit(week.number(), number, side.team()))) {
                            row.add(0);
                        } else {
                            row.add(game == null || game.lineUp().isEmpty() ? "–" : game.scoreWithHandicap());
                        }
                    }
                    boolean waits = postponed.contains(side.team());
                    row.add(
                            waits && side.series().games() == 0
                                    ? "–"
                                    : side.series().totalWithHandicap());
                    row.add(waits && hasPoints ? "–" : points(side.pointsWon()));
                    return row;
                },
                headings);
    }

    private void section(String heading, List<Table> tables) {
        if (!tables.isEmpty()) {
            page.heading(heading);
            page.add(new Block.Tables(tables));
        }
    }

    private String points(double points) {
        return hasPoints ? SeasonNotes.points(points) : "";
    }
}
