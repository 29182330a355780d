package dev.houserules.scenarios.internal.games.results.report;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Standing;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.games.tournament.StandingsTable;
import dev.houserules.scenarios.internal.games.tournament.TournamentReport;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The stages in order, and who won. */
public final class CompetitionReport {
    private CompetitionReport() {}

    public static void describe(List<StageView> stages, Page page) {
        Set<Integer> deciding = deciding(stages);
        for (int i = 0; i < stages.size(); i++) {
            StageView stage = stages.get(i);
            page.add(CompetitionRows.of(stage));
            page.heading(stage.name().orElse("Tournament")
                    + rules(stage).map(rules -> ": " + rules).orElse(""));
            Optional<String> news = deciding.contains(i) && !stage.winners().isEmpty()
                    ? Optional.of(news(stage.winners(), deciding.size() == 1 ? Optional.empty() : stage.name()))
                    : Optional.empty();
            stage.competition()
                    .ifPresentOrElse(competition -> begun(stage, competition, news, page), () -> waiting(stage, page));
        }
    }

    /** The stages from which nobody goes on, such as a final, or each of several divisions. */
    private static Set<Integer> deciding(List<StageView> stages) {
        Set<Integer> deciding = new HashSet<>();
        Set<String> goingOn = new HashSet<>();
        for (int i = stages.size() - 1; i >= 0; i--) {
            Optional<Competition<String>> competition = stages.get(i).competition();
            List<String> entrants = competition.map(Competition::entrants).orElse(List.of());
            if (entrants.stream().noneMatch(goingOn::contains)) {
                deciding.add(i);
            }
            if (competition.isEmpty()) {
                // Any earlier stage may yet send someone to this one.
                break;
            }
            goingOn.addAll(entrants);
        }
        return deciding;
    }

    private static String news(List<String> winners, Optional<String> stage) {
        return winners.size() == 1
                ? winners.get(0) + " wins " + stage.orElse("the tournament") + "!"
                : String.join(", ", winners) + " share first place"
                        + stage.map(name -> " in " + name).orElse("") + ".";
    }

    private static Optional<String> rules(StageView stage) {
        Competition<String> competition = stage.competition().orElse(null);
        if (competition instanceof Swiss<String> swiss) {
            return Optional.of("Swiss, " + Phrases.count(swiss.rounds(), "round") + ", " + swiss.rules());
        }
        if (competition instanceof FixtureList<String> league) {
            String legs =
                    league.legs().isPresent() ? Phrases.count(league.legs().getAsInt(), "leg") + ", " : "";
            return Optional.of("league, " + legs + league.rules());
        }
        return stage.format().map(TournamentFormat::toString);
    }

    private static void waiting(StageView stage, Page page) {
        List<String> labels = stage.waitingEntrants();
        if (stage.isByPoints() || labels.size() < 2) {
            page.some(
                    labels,
                    32,
                    "entrant",
                    shown -> page.paragraph("Not begun. It is for " + String.join(", ", shown) + "."));
        } else {
            page.paragraph("Not begun.");
            TournamentReport.matches(Tournament.start(stage.format().orElseThrow(), labels), page);
        }
    }

    private static void begun(StageView stage, Competition<String> competition, Optional<String> news, Page page) {
        if (competition instanceof Tournament<String> tournament) {
            TournamentReport.matches(tournament, page);
            // A lone tournament names all who withdrew on one line, in place of a footnote each.
            List<String> withdrawn = stage.name().isEmpty() ? TableNotes.withdrawn(competition) : List.of();
            table(
                    stage,
                    withdrawn.isEmpty()
                            ? TableNotes.rulings(competition)
                            : TableNotes.rulingsButWithdrawals(competition),
                    page);
            if (!withdrawn.isEmpty()) {
                page.paragraph("Withdrawn: " + String.join(", ", withdrawn) + ".");
            }
            if (!tournament.isComplete()) {
                TournamentReport.nextMatches(tournament, page);
            }
            news.ifPresent(page::proclaim);
        } else {
            RoundsReport rounds = new RoundsReport(stage, competition, page);
            rounds.progress();
            table(stage, TableNotes.rulings(competition), page);
            // A season's results run to several pages, and its winner belongs on the first.
            news.ifPresent(page::proclaim);
            rounds.pairings();
            rounds.results();
        }
    }

    private static void table(StageView stage, List<String> rulings, Page page) {
        List<Standing<String>> shown = StandingsTable.describe(stage.table(), stage.isByPoints(), page);
        List<String> notes = new ArrayList<>(rulings);
        notes.addAll(TableNotes.tiebreaks(shown));
        if (!notes.isEmpty()) {
            page.some(notes, 20, "footnote", some -> page.add(new Block.Footnotes(some)));
        }
    }
}
