package dev.houserules.scenarios.internal.tournament;

import com.google.common.collect.Lists;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import java.util.List;
import java.util.Map;

/** The bracket, or the results where it has no shape to draw, and the places. */
public final class TournamentReport {
    private static final int MOST_DRAWN = 32;
    private static final int MOST_RUNGS_DRAWN = 7;

    private TournamentReport() {}

    public static void describe(TournamentResult play, Page page) {
        page.add(new Block.DataRows(
                CsvTable.STANDINGS, () -> Lists.transform(play.standings(), TournamentReport::dataRow)));
        List<Match<?>> results = play.results();
        page.heading("Tournament: " + play.format());
        if (results.isEmpty()) {
            page.paragraph(play.refusal()
                    .map(refusal -> "Not played: " + refusal.text() + ".")
                    .orElse("Fewer than two were left to enter."));
            return;
        }
        List<Standing<?>> standings = play.standings();
        TournamentFormat.Kind kind = play.format().kind();
        if (kind == TournamentFormat.Kind.ROUND_ROBIN
                || standings.size() > (kind == TournamentFormat.Kind.STEPLADDER ? MOST_RUNGS_DRAWN : MOST_DRAWN)) {
            page.some(
                    results,
                    30,
                    "match",
                    shown -> page.add(Table.of(
                            shown,
                            match -> List.of(
                                    match.fixture().round(),
                                    match.first(),
                                    match.outcome()
                                            .map(outcome -> outcome.firstScore() + " – " + outcome.secondScore())
                                            .orElse(""),
                                    match.second(),
                                    match.winner().map(Object::toString).orElse("(a draw)")),
                            "Round",
                            "First",
                            "Score",
                            "Second",
                            "Winner")));
        } else {
            draw(results, kind, page);
        }
        page.some(
                standings,
                32,
                "place",
                shown -> page.add(Table.of(
                        shown,
                        standing -> List.of(
                                standing.place(),
                                standing.entrant(),
                                standing.wins(),
                                play.format().allowsDraws() ? standing.draws() : "",
                                standing.losses()),
                        "Place",
                        "Entrant",
                        "Won",
                        "Drawn",
                        "Lost")));
        if (standings.get(1).place() == 1) {
            page.paragraph("Those level at the top drew lots.");
        }
    }

    private static Map<String, Object> dataRow(Standing<?> standing) {
        return Map.of(
                "table",
                "tournament",
                "place",
                standing.place(),
                "name",
                standing.entrant().toString(),
                "wins",
                standing.wins(),
                "draws",
                standing.draws(),
                "losses",
                standing.losses());
    }

    private static void draw(List<Match<?>> results, TournamentFormat.Kind kind, Page page) {
        for (Fixture.Stage stage : Fixture.Stage.values()) {
            List<Match<?>> matches = results.stream()
                    .filter(match -> match.fixture().stage() == stage)
                    .toList();
            if (!matches.isEmpty()) {
                if (stage != Fixture.Stage.MAIN || kind == TournamentFormat.Kind.DOUBLE_ELIMINATION) {
                    page.paragraph(name(stage));
                }
                page.add(BracketLayout.of(matches));
            }
        }
    }

    public static String name(Fixture.Stage stage) {
        return switch (stage) {
            case MAIN -> "Winners' bracket";
            case LOSERS -> "Losers' bracket";
            case THIRD_PLACE -> "Third place";
            case GRAND_FINAL -> "Grand final";
            case RESET -> "Grand final, again";
        };
    }
}
