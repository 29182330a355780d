package dev.houserules.cli.report;

import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.List;

/** The bracket, or the results where it has no shape to draw, and the places. */
final class TournamentStory {
    private static final int MOST_DRAWN = 32;
    private static final int MOST_RUNGS_DRAWN = 7;

    private TournamentStory() {}

    static void tell(TournamentResult play, Page page) {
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
                    shown -> page.table(Table.of(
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
                shown -> page.table(Table.of(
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

    private static void draw(List<Match<?>> results, TournamentFormat.Kind kind, Page page) {
        for (Fixture.Stage stage : Fixture.Stage.values()) {
            List<Match<?>> matches = results.stream()
                    .filter(match -> match.fixture().stage() == stage)
                    .toList();
            if (!matches.isEmpty()) {
                if (stage != Fixture.Stage.MAIN || kind == TournamentFormat.Kind.DOUBLE_ELIMINATION) {
                    page.paragraph(name(stage));
                }
                page.bracket(BracketLayout.of(matches));
            }
        }
    }

    static String name(Fixture.Stage stage) {
        return switch (stage) {
            case MAIN -> "Winners' bracket";
            case LOSERS -> "Losers' bracket";
            case THIRD_PLACE -> "Third place";
            case GRAND_FINAL -> "Grand final";
            case RESET -> "Grand final, again";
        };
    }
}
