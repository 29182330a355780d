package dev.houserules.scenarios.internal.games.tournament;

import com.google.common.collect.Lists;
import dev.houserules.brackets.Fixture;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The bracket, or the results where it has no shape to draw, and the places. */
public final class TournamentReport {
    private static final int MOST_DRAWN = 32;
    private static final int MOST_RUNGS_DRAWN = 7;

    private TournamentReport() {}

    public static void describe(TournamentResult play, CsvTable csv, Page page) {
        boolean byPoints = StandingsTable.isByPoints(play.format());
        page.add(new Block.DataRows(
                csv, () -> Lists.transform(play.table(), line -> StandingsTable.dataRow(line, byPoints))));
        page.heading("Tournament: " + play.format());
        if (play.bracket().isEmpty()) {
            page.paragraph(play.refusal()
                    .map(refusal -> "Not played: " + refusal.text() + ".")
                    .orElse("Fewer than two were left to enter."));
            return;
        }
        matches(play.bracket().get(), page);
        play.refusal().ifPresent(refusal -> page.paragraph("Not finished: " + refusal.text() + "."));
        List<Standing<?>> lines = play.table();
        StandingsTable.describe(lines, byPoints, page);
        if (play.champion().isPresent() && lines.get(1).place() == 1) {
            page.paragraph("Those level at the top drew lots.");
        }
    }

    /** The matches that can be played side by side now. In a round robin, that leaves out an entrant's later ones. */
    public static void nextMatches(Tournament<?> tournament, Page page) {
        BitSet busy = new BitSet();
        List<String> next = new ArrayList<>();
        for (Match<?> match : tournament.ready()) {
            if (!busy.get(match.firstIndex()) && !busy.get(match.secondIndex())) {
                busy.set(match.firstIndex());
                busy.set(match.secondIndex());
                next.add(match + leg(match));
            }
        }
        page.some(next, 16, "match", shown -> page.paragraph("Next to play: " + String.join("; ", shown) + "."));
    }

    private static String leg(Match<?> match) {
        if (match.legs() == 1 || match.games().isEmpty()) {
            return "";
        }
        return match.games().size() == 1 ? " (second leg)" : " (level after two legs)";
    }

    /** Every match of a tournament of any format, finished or not. */
    public static void matches(Tournament<?> tournament, Page page) {
        // The grand final is played again only if it turns out to be needed.
        List<Fixture> fixtures = tournament.bracket().fixtures().stream()
                .filter(fixture -> fixture.stage() != Fixture.Stage.RESET
                        || tournament.match(fixture.index()).isPresent())
                .toList();
        TournamentFormat.Kind kind = tournament.bracket().format().kind();
        if (kind == TournamentFormat.Kind.ROUND_ROBIN
                || tournament.entrants().size()
                        > (kind == TournamentFormat.Kind.STEPLADDER ? MOST_RUNGS_DRAWN : MOST_DRAWN)) {
            page.some(
                    fixtures,
                    30,
                    "match",
                    shown -> page.add(Table.of(
                            shown,
                            fixture -> row(tournament, fixture),
                            "Round",
                            "Stage",
                            "First",
                            "Score",
                            "Second",
                            "Winner")));
            return;
        }
        for (Fixture.Stage stage : Fixture.Stage.values()) {
            List<Fixture> ofStage = fixtures.stream()
                    .filter(fixture -> fixture.stage() == stage)
                    .toList();
            if (!ofStage.isEmpty()) {
                if (isNamed(stage, tournament)) {
                    page.paragraph(name(stage));
                }
                BracketDiagram.draw(tournament, ofStage, page);
            }
        }
    }

    private static List<?> row(Tournament<?> tournament, Fixture fixture) {
        Optional<Match<?>> match = tournament.match(fixture.index()).map(known -> known);
        return List.of(
                fixture.round(),
                isNamed(fixture.stage(), tournament) ? name(fixture.stage()) : "",
                Sides.described(tournament, fixture.first()),
                match.filter(Match::isWalkover).isPresent()
                        ? Sides.WALKOVER
                        : match.flatMap(Sides::scoreSoFar)
                                .map(score -> score.firstScore() + " – " + score.secondScore())
                                .orElse(""),
                Sides.described(tournament, fixture.second()),
                match.filter(Match::isComplete)
                        .map(over -> over.winner().map(Object::toString).orElse("(a draw)"))
                        .orElse(""));
    }

    private static boolean isNamed(Fixture.Stage stage, Tournament<?> tournament) {
        return stage != Fixture.Stage.MAIN
                || tournament.bracket().format().kind() == TournamentFormat.Kind.DOUBLE_ELIMINATION;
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
