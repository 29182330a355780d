package dev.houserules.scenarios.internal.games.results.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.brackets.Competition;
import dev.houserules.brackets.FixtureList;
import dev.houserules.brackets.Meeting;
import dev.houserules.brackets.Outcome;
import dev.houserules.brackets.Swiss;
import dev.houserules.brackets.TableRules;
import dev.houserules.brackets.TieRule;
import dev.houserules.brackets.Tournament;
import dev.houserules.brackets.TournamentFormat;
import dev.houserules.scenarios.internal.games.tournament.StandingsCsv;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.text.TextPage;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CompetitionReportTest {
    private static final List<String> FOUR = List.of("Ana", "Bo", "Cy", "Di");
    private static final TableRules FOOTBALL =
            TableRules.USUAL.withPoints(3, 1, 0).withTiebreaks(List.of(TieRule.DIFFERENCE));

    private static StageView view(String name, Competition<String> competition) {
        return new StageView(
                Optional.of(name).filter(given -> !given.isEmpty()),
                Optional.of(competition),
                competition.table(),
                List.of(),
                competition instanceof Tournament<String> tournament
                        ? Optional.of(tournament.bracket().format())
                        : Optional.empty());
    }

    private static List<Block> blocks(Page.Room room, StageView... stages) {
        return Page.blocks(room, page -> CompetitionReport.describe(List.of(stages), page));
    }

    /** With single spaces, so that a test does not depend on the widths of columns. */
    private static String text(StageView... stages) {
        return TextPage.text(blocks(Page.Room.TERMINAL, stages), false, 200)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .collect(Collectors.joining("\n"));
    }

    private static Block.DataRows data(StageView stage) {
        return (Block.DataRows) blocks(Page.Room.NONE, stage).get(0);
    }

    private static Tournament<String> won(String winner, String loser) {
        Tournament<String> group = Tournament.start(TournamentFormat.roundRobin(), List.of(winner, loser));
        group.record(winner, loser, Outcome.ofScores(1, 0));
        return group;
    }

    private static Swiss<String> swissAfterOneRound() {
        Swiss<String> swiss = Swiss.start(TableRules.SWISS, List.of("Ana", "Bo", "Cy", "Di", "Ed"), 3);
        swiss.record("Ana", "Cy", new Outcome(Outcome.Verdict.FIRST, 0, 0));
        swiss.record("Bo", "Di", new Outcome(Outcome.Verdict.SECOND, 0, 0));
        return swiss;
    }

    @Test
    void aSwissEventShowsItsFiguresItsNextPairingsAndItsByes() {
        assertThat(text(view("", swissAfterOneRound())))
                .contains("The table after round 1.", "Points Buchholz Cut 1 S-B", "1 Ed 0 0 0 0 1 1 0 1")
                .contains("Level on 1 point: Ed is above Ana and Di on Buchholz.")
                .contains("""
                        Round 2 pairings
                        First Second
                        Di v Ana
                        Ed v Bo

                        Cy has the bye, for 1 point.""", """
                        Round 1 Result Opponent
                        Ana beat Cy
                        Bo lost to Di
                        Ed bye (1 point)""");
    }

    @Test
    void everyRulingHasOneFootnote() {
        FixtureList<String> league = FixtureList.start(FOOTBALL, List.of("Ana", "Bo", "Cy", "Di", "Ed"));
        league.forfeit(Meeting.of("Ana", "Bo").inRound(2), List.of("Ana", "Bo"));
        league.withdraw("Ed");
        league.adjust("Ana", -3, "fielded a banned player");
        league.adjust("Bo", 1, "");
        league.annul("Di");
        league.orderTies(List.of("Cy", "Ed"));

        assertThat(text(view("", league)).lines().filter(line -> line.startsWith("* ")))
                .containsExactly(
                        "* Ana and Bo both forfeited their match in round 2, so both lost it and got no points.",
                        "* Ed withdrew.",
                        "* Ana had 3 points deducted: fielded a banned player.",
                        "* Bo had 1 point added.",
                        "* Di withdrew and is placed last. Those matches are annulled, and count for nobody.",
                        "* The organiser's order, for those still level after every tiebreak: Cy, Ed.",
                        "* Level on 0 points: Cy is above Ed by the organiser's order.");
    }

    @Test
    void aLeagueShowsTheDatesOfItsFixturesAndResults() {
        FixtureList<String> league = FixtureList.start(FOOTBALL, FOUR);
        league.record(Meeting.of("Ana", "Bo").inRound(1).on("2 May"), Outcome.ofScores(2, 1));
        league.record(Meeting.of("Cy", "Di").inRound(1), Outcome.ofScores(0, 0));
        league.schedule(Meeting.of("Di", "Ana").inRound(2).on("9 May"));

        assertThat(text(view("", league)))
                .contains("Round 2 pairings", "9 May Di v Ana", "Ana 2 – 1 Bo 2 May", "Cy 0 – 0 Di")
                .doesNotContain("* ", "★");
    }

    @Test
    void aLongSeasonShowsItsLatestWholeRounds() {
        FixtureList<String> league = FixtureList.start(FOOTBALL, List.of("A", "B", "C", "D", "E", "F"));
        for (int round = 1; round <= 30; round++) {
            for (String pair : List.of("AB", "CD", "EF")) {
                league.record(
                        Meeting.of(pair.substring(0, 1), pair.substring(1)).inRound(round), Outcome.ofScores(1, 0));
            }
        }

        assertThat(text(view("", league)))
                .contains("Latest results", "Round 18 ", "Round 30 ", "… and 51 more matches")
                .doesNotContain("Round 17 ");
    }

    @Test
    void aStageThatHasNotBegunShowsItsLabelsInTheBracketAndNobodyHasWon() {
        StageView finals = new StageView(
                Optional.of("Finals"),
                Optional.empty(),
                List.of(),
                List.of("A1", "B2", "B1", "A2"),
                Optional.of(TournamentFormat.singleElimination()));

        assertThat(text(view("A", won("Ana", "Bo")), finals))
                .containsSubsequence("A: round", "Finals: single", "Not begun.", "A1", "B2", "B1", "A2")
                .doesNotContain("★");
    }

    @Test
    void onlyAStageFromWhichNobodyGoesOnHasAWinner() {
        StageView first = view("A", won("Ana", "Bo"));
        StageView second = view("B", won("Cy", "Di"));

        assertThat(text(first, second)).contains("★ Ana wins A!", "★ Cy wins B!");
        assertThat(text(first, second, view("Final", won("Cy", "Ana"))))
                .containsOnlyOnce("★")
                .endsWith("★ Cy wins the tournament!");
    }

    @Test
    void aMatchUnderWayShowsTheSumsOfItsLegsOrTheGamesWonInALongerFinal() {
        Tournament<String> legs =
                Tournament.start(TournamentFormat.singleElimination().withLegs(2), List.of("Ana", "Bo"));
        legs.record("Ana", "Bo", Outcome.ofScores(3, 1));
        legs.record("Bo", "Ana", Outcome.ofScores(4, 2));
        Tournament<String> longer =
                Tournament.start(TournamentFormat.singleElimination().withFinalBestOf(3), List.of("Ana", "Bo"));
        longer.record("Ana", "Bo", Outcome.ofScores(11, 7));

        assertThat(text(view("", legs))).containsPattern("Ana\\D+5\\D+Bo\\D+5\\D");
        assertThat(text(view("", longer))).containsPattern("Ana\\D+1\\D+Bo\\D+0\\D");
    }

    @Test
    void aWithdrawalIsMentionedOnce() {
        Tournament<String> group = Tournament.start(TournamentFormat.roundRobin(), FOUR);
        group.withdraw("Bo");
        group.annul("Cy");
        assertThat(text(view("", group)))
                .contains("Withdrawn: Bo.", "* Cy withdrew and")
                .doesNotContain("Bo withdrew");
        assertThat(text(view("A", group))).contains("* Bo withdrew.").doesNotContain("Withdrawn");
    }

    @Test
    void theNextMatchSaysHowManyOfItsLegsArePlayed() {
        Tournament<String> cup =
                Tournament.start(TournamentFormat.singleElimination().withLegs(2), FOUR);
        cup.record("Ana", "Bo", Outcome.ofScores(1, 0));
        assertThat(text(view("", cup))).contains("Next to play: Ana v Bo (second leg); Cy v Di.");
        cup.record("Bo", "Ana", Outcome.ofScores(1, 0));
        assertThat(text(view("", cup))).contains("Ana v Bo (level after two legs);");
    }

    @Test
    void aChessDrawHasNoScoresInCsv() {
        Swiss<String> swiss = Swiss.start(TableRules.SWISS, FOUR, 2);
        swiss.record("Ana", "Cy", Outcome.ofScores(1, 0));
        swiss.record("Bo", "Di", Outcome.DRAW);
        assertThat(data(view("", swiss)).rows().get())
                .filteredOn(row -> "result".equals(row.get("table")))
                .extracting(row -> row.containsKey("scored"))
                .containsExactly(true, false);
    }

    @Test
    void csvHasThePlacesThePairingsTheByesAndTheResults() {
        Block.DataRows data = data(view("Open", swissAfterOneRound()));
        List<Map<String, Object>> rows = data.rows().get();

        assertThat(rows).allSatisfy(row -> {
            assertThat(row).containsEntry("stage", "Open");
            assertThat(data.table().header().split(",")).containsAll(row.keySet());
        });
        assertThat(rows.get(0)).containsEntry("name", "Ed").containsEntry("buchholz", BigDecimal.ONE);
        assertThat(rows.stream().map(row -> row.get("table") + " " + row.get("round") + " " + row.get("name")))
                .endsWith("next 2 Di", "next 2 Ed", "bye 1 Ed", "bye 2 Cy", "result 1 Ana", "result 1 Bo");
    }

    @Test
    void aLoneRoundRobinHasOnlyItsPlacesInCsvUntilItHasARuling() {
        Tournament<String> group = won("Ana", "Bo");
        assertThat(data(view("", group)).table()).isEqualTo(StandingsCsv.RESULTS);
        assertThat(data(view("", group)).rows().get()).hasSize(2);

        group.adjust("Bo", -1, "late");
        assertThat(data(view("", group)).rows().get())
                .anySatisfy(row -> assertThat(row).containsEntry("note", "Bo had 1 point deducted: late."));
    }
}
