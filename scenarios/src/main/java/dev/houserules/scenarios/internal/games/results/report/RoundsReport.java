package dev.houserules.scenarios.internal.games.results.report;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import dev.houserules.brackets.Competition;
import dev.houserules.brackets.Match;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Swiss;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.Table;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The matches of a league or a Swiss event, which have no bracket: those to play next, and the results round by round. */
final class RoundsReport {
    private static final int MOST_PAIRINGS = 64;
    private static final int MOST_RESULTS = 40;

    private final StageView stage;
    private final Competition<String> competition;
    private final Page page;
    private final List<Match<String>> results;
    private final List<Swiss.Bye<String>> byes;
    private final boolean hasScores;

    RoundsReport(StageView stage, Competition<String> competition, Page page) {
        this.stage = stage;
        this.competition = competition;
        this.page = page;
        results = competition.results();
        byes = competition instanceof Swiss<String> swiss ? swiss.byes() : List.of();
        hasScores = stage.keepsScores();
    }

    void progress() {
        if (competition.isComplete()) {
            page.paragraph("The final table.");
        } else if (results.isEmpty()) {
            page.paragraph("No match has been played yet.");
        } else if (competition instanceof Swiss<String> swiss) {
            int round = swiss.round().orElseThrow();
            page.paragraph("The table "
                    + (round(results.get(results.size() - 1)) < round
                            ? "after round " + (round - 1)
                            : "during round " + round)
                    + ".");
        } else {
            page.paragraph("The table after " + Phrases.count(results.size(), "match") + ".");
        }
    }

    void pairings() {
        List<Match<String>> ready = competition.ready();
        if (ready.isEmpty()) {
            return;
        }
        int round = round(ready.get(0));
        boolean isOneRound = ready.stream().allMatch(match -> round(match) == round);
        heading(isOneRound && round > 0 ? "Round " + round + " pairings" : "Next to play");
        page.some(
                ready,
                MOST_PAIRINGS,
                "match",
                shown -> page.add(Table.of(
                        shown,
                        match -> List.of(
                                isOneRound || round(match) == 0 ? "" : round(match),
                                date(match),
                                match.first(),
                                "v",
                                match.second()),
                        "Round",
                        "Date",
                        "First",
                        "",
                        "Second")));
        if (competition instanceof Swiss<String> swiss) {
            byesDue(swiss)
                    .forEach(bye -> page.paragraph(bye.entrant()
                            + (bye.isAskedFor() ? " asked to miss this round, for " : " has the bye, for ")
                            + TableNotes.points(bye.points()) + "."));
            if (swiss.needsRematches()) {
                page.paragraph("This round cannot be paired without a rematch.");
            }
        }
    }

    /** Those who sit out the round that is to be played, whether that has been entered or comes from the pairing. */
    static List<Swiss.Bye<String>> byesDue(Swiss<String> swiss) {
        int round = swiss.round().orElse(0);
        return Stream.concat(
                        swiss.bye().stream()
                                .map(name -> new Swiss.Bye<>(
                                        name, round, swiss.rules().winPoints(), false)),
                        swiss.byes().stream().filter(bye -> bye.round() == round))
                .distinct()
                .toList();
    }

    void results() {
        List<Match<String>> shown = latest(page.room(MOST_RESULTS));
        if (shown.isEmpty()) {
            return;
        }
        heading(shown.size() < results.size() ? "Latest results" : "Results");
        boolean hasDates =
                shown.stream().anyMatch(match -> match.fixture().date().isPresent());
        int columns = hasDates ? 4 : 3;
        ListMultimap<Integer, List<String>> rows = LinkedListMultimap.create();
        shown.forEach(
                match -> rows.put(round(match), List.of(match.first(), result(match), match.second(), date(match))));
        byes.stream()
                .filter(bye -> rows.containsKey(bye.round()))
                .forEach(bye -> rows.put(
                        bye.round(),
                        List.of(
                                bye.entrant(),
                                bye.isAskedFor() ? "excused" : "bye",
                                "(" + TableNotes.points(bye.points()) + ")",
                                "")));
        List<Table> tables = new ArrayList<>();
        rows.asMap()
                .forEach((round, ofRound) -> tables.add(new Table(
                        List.of(round > 0 ? "Round " + round : "Entrant", "Result", "Opponent", "Date")
                                .subList(0, columns),
                        ofRound.stream().map(row -> row.subList(0, columns)).toList())));
        page.add(tables.size() == 1 ? tables.get(0) : new Block.Tables(tables));
        if (shown.size() < results.size()) {
            page.paragraph(Phrases.leftOut((long) results.size() - shown.size(), "match"));
        }
    }

    /** The last whole rounds that there is room for, or the top of the last round if even that is too long. */
    private List<Match<String>> latest(int room) {
        int from = Math.max(0, results.size() - room);
        if (from == 0 || room == 0 || round(results.get(from)) == 0) {
            return results.subList(from, results.size());
        }
        int cut = round(results.get(from - 1));
        List<Match<String>> whole = results.subList(from, results.size()).stream()
                .filter(match -> round(match) != cut)
                .toList();
        return whole.isEmpty()
                ? results.stream()
                        .filter(match -> round(match) == cut)
                        .limit(room)
                        .toList()
                : whole;
    }

    /** What stands between the two names. Where nobody keeps scores, a draw is not 0-0. */
    private String result(Match<String> match) {
        Outcome outcome = match.outcome().orElseThrow();
        boolean isDraw = outcome.verdict() == Outcome.Verdict.DRAW;
        String verb = isDraw ? "drew with" : outcome.verdict() == Outcome.Verdict.FIRST ? "beat" : "lost to";
        if (match.isWalkover()) {
            return isDraw ? "both forfeited" : verb + " (w/o)";
        }
        if (outcome.firstScore() == 0 && outcome.secondScore() == 0 && !(isDraw && hasScores)) {
            return verb;
        }
        String score = outcome.firstScore() + " – " + outcome.secondScore();
        return Outcome.ofScores(outcome.firstScore(), outcome.secondScore()).verdict() == outcome.verdict()
                ? score
                : verb + " (" + score + ")";
    }

    private void heading(String text) {
        page.heading(stage.name().map(name -> name + ": ").orElse("") + text);
    }

    private static int round(Match<String> match) {
        return match.fixture().round();
    }

    private static String date(Match<String> match) {
        return match.fixture().date().orElse("");
    }
}
