package dev.houserules.scenarios.internal.games.tournament;

import dev.houserules.brackets.Standing;
import dev.houserules.brackets.TieRule;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** The places of a competition of any format. Only one that is ranked by points shows points and scores. */
public final class StandingsTable {
    private StandingsTable() {}

    public static boolean isByPoints(TournamentFormat format) {
        return format.kind() == TournamentFormat.Kind.ROUND_ROBIN;
    }

    public static boolean hasScores(List<? extends Standing<?>> lines) {
        return lines.stream().anyMatch(line -> line.scored() != 0);
    }

    /** Returns the lines that there was room for. */
    public static <S extends Standing<?>> List<S> describe(List<S> lines, boolean byPoints, Page page) {
        boolean hasScores = byPoints && hasScores(lines);
        List<S> drawn = new ArrayList<>();
        page.some(lines, 32, "place", shown -> {
            drawn.addAll(shown);
            page.add(Table.of(
                    shown,
                    line -> cells(line, byPoints, hasScores),
                    "Place",
                    "Entrant",
                    "Played",
                    "Won",
                    "Drawn",
                    "Lost",
                    "For",
                    "Against",
                    "Diff",
                    "Points",
                    "Buchholz",
                    "Cut 1",
                    "S-B"));
        });
        return drawn;
    }

    private static List<?> cells(Standing<?> line, boolean byPoints, boolean hasScores) {
        long difference = line.scored() - line.conceded();
        return List.of(
                hasPlace(line, byPoints) ? line.place() : "–",
                line.entrant(),
                byPoints ? line.played() : "",
                line.wins(),
                byPoints ? line.draws() : "",
                line.losses(),
                hasScores ? line.scored() : "",
                hasScores ? line.conceded() : "",
                hasScores ? (difference > 0 ? "+" : "") + difference : "",
                byPoints ? number(line.points()) : "",
                figure(line, TieRule.BUCHHOLZ),
                figure(line, TieRule.BUCHHOLZ_CUT_1),
                figure(line, TieRule.SONNEBORN_BERGER));
    }

    public static Map<String, Object> dataRow(Standing<?> line, boolean byPoints) {
        return Map.ofEntries(
                Map.entry("table", "tournament"),
                Map.entry("place", hasPlace(line, byPoints) ? line.place() : ""),
                Map.entry("name", line.entrant().toString()),
                Map.entry("wins", line.wins()),
                Map.entry("draws", line.draws()),
                Map.entry("losses", line.losses()),
                Map.entry("played", line.played()),
                Map.entry("points", number(line.points())),
                Map.entry("scored", line.scored()),
                Map.entry("conceded", line.conceded()));
    }

    /** Points have three decimals at most, so a product of two has six. */
    public static BigDecimal number(double points) {
        return FactTypes.rounded(points, 6);
    }

    /** One who is still in an elimination has no place yet. */
    private static boolean hasPlace(Standing<?> line, boolean byPoints) {
        return byPoints || line.isSettled();
    }

    private static Object figure(Standing<?> line, TieRule rule) {
        OptionalDouble figure = line.figure(rule);
        return figure.isPresent() ? number(figure.getAsDouble()) : "";
    }
}
