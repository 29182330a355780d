package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeagueBracketsTest {
    private static final String NIGHT = """
Bowler,Team,Game 1,Game 2,Game 3
Ana,Reds,170,150,210
Bo,Reds,160,,220
Cy,Blues,180,150,140
Di,Blues,120,190,100
""";

    @TempDir
    Path folder;

    private ScenarioResult run(String table, String yaml) throws IOException {
        Files.writeString(folder.resolve("night.csv"), table);
        return Scenario.read(Files.writeString(
                        folder.resolve("night.yaml"), "game: bowling\ngames-from: night.csv\n" + yaml))
                .get(0)
                .run();
    }

    private static String text(ScenarioResult result) throws IOException {
        StringWriter out = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(out);
        return out.toString().replace("\r", "");
    }

    @Test
    void byRoundATieGoesToTheEntrantListedEarlier() throws IOException {
        Runs.passed(run(NIGHT, """
tournament:
  games: by-round
  expect: {champion: Ana, results: [{scores: [170, 160]}, {scores: [180, 120]}, {scores: [150, 150]}]}
"""));
    }

    @Test
    void byRoundAMissingGameLosesAndALaterOneDoesNotTakeItsPlace() throws IOException {
        Runs.passed(run(NIGHT, """
tournament:
  games: by-round
  entrants: [Bo, Di, Cy]
  expect: {champion: Cy, results: [{winner: Bo}, {scores: [0, 150]}]}
"""));
    }

    @Test
    void byRoundARoundRobinHasDraws() throws IOException {
        Runs.passed(run("Bowler,Game 1\nAna,150\nBo,150\n", """
tournament: {format: round-robin, games: by-round, expect: {places: {Ana: 1, Bo: 1}}}
"""));
    }

    @Test
    void byRoundRefusesABestOf() throws IOException {
        Runs.assertProblem(
                run(NIGHT, "tournament: {games: by-round, best-of: 3}"),
                ScenarioResult.Status.INVALID,
                "3:",
                "cannot have `best-of`");
    }

    @Test
    void byRoundUsesTheLastWeekWithItsHandicaps() throws IOException {
        Runs.passed(run("""
Week,Team,Bowler,Game 1
1,Reds,Ana,190
1,Blues,Bo,150
2,Reds,Ana,180
2,Blues,Bo,160
""", """
handicap: {base: 200, percent: 100}
league: {}
tournament: {games: by-round, expect: {results: [{scores: [190, 210]}]}}
"""));
    }

    @Test
    void theTopPlayersAreSeededBestFirst() throws IOException {
        Runs.passed(
                run(NIGHT, "tournament: {entrants: {top: 4}, expect: {pairings: [[Ana, Bo], [Cy, Di], [Ana, Cy]]}}"));
        Runs.assertProblem(
                run(NIGHT, "tournament: {entrants: {top: 5}}"),
                ScenarioResult.Status.INVALID,
                "3:",
                "top 5 of 4 players");
    }

    @Test
    void aTeamsGameIsTheSumOfItsBowlersGamesOfThatNumber() throws IOException {
        Runs.passed(
                run(NIGHT, "tournament: {entrants: [Reds, Blues], best-of: 3, expect: {results: [{scores: [2, 1]}]}}"));
    }

    @Test
    void theTournamentsOwnGamesHaveHandicapsAndCountInNoAverage() throws IOException {
        Files.writeString(folder.resolve("finals.csv"), "Bowler,Game 1\nAna,100\nCy,95\n");
        Runs.passed(run("Bowler,Average,Game 1\nAna,190,200\nCy,180,150\n", """
handicap: {base: 200, percent: 100}
tournament: {games-from: finals.csv, expect: {champion: Cy, results: [{scores: [110, 115]}]}}
expect: {players: {Ana: {games: 1, average: 200}}}
"""));
    }

    @Test
    void aMistakeInTheTournamentsOwnTableIsRefused() throws IOException {
        Files.writeString(folder.resolve("finals.csv"), "Bowler,Game 1\nAnna,100\nCy,95\n");
        Runs.assertProblem(
                run(NIGHT, "tournament: {games-from: finals.csv}"), ScenarioResult.Status.INVALID, "2:", "Anna");
        Files.writeString(folder.resolve("finals.csv"), "Bowler,Rolls,Score\nAna,12x10,299\nCy,20x4,80\n");
        Runs.assertProblem(
                run(NIGHT, "tournament: {games-from: finals.csv}"), ScenarioResult.Status.INVALID, "2:", "299");
    }

    @Test
    void aBracketThatRunsOutOfGamesIsDrawnAsFarAsItGotAndNamesTheTie() throws IOException {
        ScenarioResult result = run("Bowler,Game 1\nAna,150\nBo,150\nCy,180\nDi,120\n", "tournament: {}");
        assertThat(result.status()).isEqualTo(ScenarioResult.Status.INVALID);
        assertThat(text(result))
                .contains("Ana 150", "Bo 150", "├─ ? ─", "├─ Cy ─", "Ana v Bo, in round 1, after their tie at 150")
                .doesNotContain("champion");
    }

    @ParameterizedTest
    @ValueSource(strings = {"single-elimination, third-place: true", "double-elimination", "round-robin", "stepladder"})
    void everyFormatCanBeDrawnUnfinished(String format) throws IOException {
        ScenarioResult result = Runs.passed(run(
                "Bowler,Game 1\nAna,150\nBo,140\nCy,180\nDi,120\n",
                "tournament: {format: " + format + ", games: by-round, expect: {error: out-of-games}}"));
        assertThat(text(result)).contains("Not finished: no entrant has a game 2");
        StringWriter html = new StringWriter();
        ScenarioReport.of(List.of(result)).writeHtml(html);
        assertThat(html.toString()).contains("Not finished");
    }

    @Test
    void aLaterMatchThatDoesNotDependOnTheStuckOneIsPlayed() throws IOException {
        Runs.passed(run(
                "Bowler,Game 1\nAna,150\nBo,150\nCy,180\nDi,120\nEd,100\n",
                "tournament: {expect: {error: out-of-games, pairings: [[Di, Ed]]}}"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void byRoundARandomDrawDoesNotChangeWhoIsListedEarlier(int seed) throws IOException {
        Runs.passed(run(
                "Bowler,G1,G2\nAna,150,150\nBo,150,150\nCy,150,150\nDi,150,150\n",
                "seed: " + seed + "\ntournament: {games: by-round, seeding: random, expect: {champion: Ana}}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Week", "Date"})
    void byRoundUsesTheLastWeekWithoutALeagueBlockToo(String heading) throws IOException {
        Runs.passed(run(
                heading + ",Bowler,G1\n1,Ana,200\n1,Bo,100\n2,Ana,110\n2,Bo,190\n3,Ana,\n",
                "tournament: {games: by-round, expect: {results: [{scores: [110, 190]}]}}"));
    }

    @Test
    void blindsAndVacanciesInAFinalScoreAsInTheComingWeek() throws IOException {
        Files.writeString(
                folder.resolve("finals.csv"),
                "Team,Bowler,G1\nReds,Ana,150\nReds,Bo,b\nBlues,Cy,100\nBlues,Vacant,v\n");
        // Reds have 150 + 40 and 170 + 20. Blues have 100 + 60 and 120 + 80.
        Runs.passed(run(
                "Team,Bowler,Avg,G1\nReds,Ana,150,160\nReds,Bo,150,180\nBlues,Cy,150,140\nBlues,Di,150,150\n", """
handicap: {base: 200, percent: 100}
league: {}
tournament: {entrants: [Reds, Blues], games-from: finals.csv, expect: {results: [{scores: [380, 360]}]}}
"""));
    }

    @Test
    void aVacancyWithNoScoreInAFinalIsNotDroppedInSilence() throws IOException {
        Files.writeString(folder.resolve("finals.csv"), "Team,Bowler,G1\nReds,Ana,150\nBlues,Cy,100\nBlues,Vacant,\n");
        assertThat(text(run(NIGHT, "tournament: {entrants: [Reds, Blues], games-from: finals.csv}")))
                .contains("a vacancy with an empty cell does not count");
    }
}
