package dev.houserules.scenarios.internal.games.bowling.result;

import dev.houserules.bowling.Season;
import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The bowlers of a standings sheet: a table for each team, and one for the substitutes. */
final class BowlerTables {
    private static final String ENTERING = "†";

    /** A week of more games than this is shown as its total, so that two tables fit across a page. */
    private static final int MOST_GAMES = 5;

    private final Season season;
    private final boolean handicapped;
    private final boolean hasPoints;
    private final int week;

    /** Each bowler's scores in the last week, by their columns. */
    private final Map<String, NavigableMap<Integer, Integer>> scores = new HashMap<>();

    private final int games;

    BowlerTables(Season season, boolean handicapped) {
        this.season = season;
        this.handicapped = handicapped;
        hasPoints = SeasonRows.bowlersWinPoints(season);
        week = season.weeks().isEmpty()
                ? 0
                : season.weeks().get(season.weeks().size() - 1).number();
        season.bowlers().forEach(bowler -> scores.put(bowler.name(), lastWeek(bowler)));
        games = scores.values().stream()
                .mapToInt(columns -> columns.isEmpty() ? 0 : columns.lastKey())
                .max()
                .orElse(0);
    }

    /** Someone who bowled for two teams has two games of one number, and the second moves to the next column. */
    private NavigableMap<Integer, Integer> lastWeek(Season.Bowler bowler) {
        NavigableMap<Integer, Integer> columns = new TreeMap<>();
        for (Season.Game game : bowler.games()) {
            if (game.week() == week) {
                columns.put(Math.max(game.number(), columns.isEmpty() ? 1 : columns.lastKey() + 1), game.score());
            }
        }
        return columns;
    }

    String heading() {
        List<String> with = new ArrayList<>();
        if (handicapped) {
            with.add("next week's handicaps");
        }
        if (games > 0) {
            with.add("week " + week + "'s " + (games > MOST_GAMES ? "series" : "games"));
        }
        return "Bowlers" + (with.isEmpty() ? "" : ", with " + String.join(" and ", with));
    }

    /** The footnote that explains the mark, if any bowler has it. */
    Optional<String> key() {
        boolean marked = season.bowlers().stream()
                .anyMatch(bowler -> season.keepsEnteringAverage(bowler.name())
                        && (handicapped || bowler.games().isEmpty()));
        return marked
                ? Optional.of("A number marked " + ENTERING + " comes from an entering average.")
                : Optional.empty();
    }

    /** Teams are in the order of the standings, and their bowlers in the order of the file. */
    List<Table> tables(Set<String> rostered, LineUps lineUps) {
        Map<String, List<Season.Bowler>> byTeam = new LinkedHashMap<>();
        season.standings().forEach(team -> byTeam.put(team.name(), new ArrayList<>()));
        List<Season.Bowler> substitutes = new ArrayList<>();
        List<Season.Bowler> teamless = new ArrayList<>();
        for (Season.Bowler bowler : season.bowlers()) {
            if (!rostered.contains(bowler.name()) && isSubstitute(bowler, lineUps)) {
                substitutes.add(bowler);
            } else {
                bowler.team().map(byTeam::get).orElse(teamless).add(bowler);
            }
        }
        List<Table> tables = new ArrayList<>();
        byTeam.forEach((team, bowlers) -> tables.add(table(team, bowlers)));
        tables.add(table("Substitutes", substitutes));
        tables.add(table(byTeam.isEmpty() ? "Bowler" : "No team", teamless));
        tables.removeIf(table -> table.rows().isEmpty());
        return tables;
    }

    /** A regular who has helped another team out stays with their own. */
    private static boolean isSubstitute(Season.Bowler bowler, LineUps lineUps) {
        List<String> teams = bowler.games().stream()
                .flatMap(game -> game.team().stream())
                .distinct()
                .toList();
        return teams.size() > 1
                && teams.stream()
                                .filter(team -> lineUps.isRegular(bowler.name(), team))
                                .count()
                        != 1;
    }

    private Table table(String title, List<Season.Bowler> bowlers) {
        List<String> headings = new ArrayList<>(List.of(title, "Games", "Pins", "Avg", "Hdcp", "Won"));
        if (games > MOST_GAMES) {
            headings.add("Series");
        } else {
            IntStream.rangeClosed(1, games).forEach(number -> headings.add("G" + number));
        }
        return Table.of(bowlers, this::row, headings);
    }

    private List<?> row(Season.Bowler bowler) {
        String mark = season.keepsEnteringAverage(bowler.name()) ? ENTERING : "";
        OptionalInt average = season.rules().handicap().averageOf(bowler.series());
        List<Object> row = new ArrayList<>(List.of(
                bowler.name(),
                bowler.series().games(),
                bowler.series().total(),
                average.isPresent() ? average.getAsInt() : mark.isEmpty() ? "–" : mark + bowler.nextAverage(),
                handicapped ? mark + bowler.nextHandicap() : "",
                hasPoints ? SeasonNotes.points(season.pointsWon(bowler.name())) : ""));
        Map<Integer, Integer> columns = scores.getOrDefault(bowler.name(), new TreeMap<>());
        if (games > MOST_GAMES) {
            row.add(
                    columns.isEmpty()
                            ? "–"
                            : columns.values().stream().mapToLong(pins -> pins).sum());
        } else {
            IntStream.rangeClosed(1, games)
                    .forEach(number -> row.add(columns.containsKey(number) ? columns.get(number) : "–"));
        }
        return row;
    }
}
