package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordedResultsTest {
    @TempDir
    Path folder;

    private static String text(ScenarioResult result) throws IOException {
        StringWriter out = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(out);
        return out.toString();
    }

    @Test
    void aBestOfTakesAnEntryForEachGameAndCountsOnlyOnceItIsOver() {
        passing("""
                game: results
                tournament:
                  entrants: [Ana, Bo, Cy, Di]
                  best-of: 3
                  expect:
                    ready: [[Cy, Di]]
                    places: {Ana: 3, Bo: null}
                    table: {Bo: {played: 1, scored: 26, conceded: 14}, Cy: {played: 0, scored: 0}}
                results:
                  - {sides: [Ana, Bo], scores: [5, 11], expect: {match-winner: null}}
                  - {sides: [Bo, Ana], scores: [4, 4]}
                  - {sides: [Cy, Di], scores: [11, 0]}
                  - {sides: [Bo, Ana], scores: [11, 5], expect: {match-winner: Bo}}
                  - {sides: [Bo, Ana], winner: Bo, expect: {error: already-played}}
                  - {sides: [Bo, Cy], winner: Bo, expect: {error: not-ready}}
                """);
    }

    @Test
    void aSharedTopPlaceHasNoChampion() throws IOException {
        assertThat(text(passing("""
                game: results
                tournament:
                  format: round-robin
                  entrants: [Ana, Bo]
                  expect: {complete: true, champion: null, places: {Ana: 1, Bo: 1}, table: {Ana: {points: 0.5}}}
                results: [{sides: [Ana, Bo], scores: [1, 1]}]
                """))).contains("Ana, Bo share first place").doesNotContain("lots");
    }

    @Test
    void aForfeitAndAWithdrawalAreWalkoversWithNoScores() throws IOException {
        assertThat(text(passing("""
                game: results
                tournament:
                  format: double-elimination
                  entrants: [Ana, Bo, Cy, Di]
                  expect:
                    ready: [[Bo, Di]]
                    results: [{winner: Bo, scores: null}, {winner: Di}, {sides: [Ana, Cy], winner: Ana}]
                results:
                  - {sides: [Bo, Ana], forfeit: Ana}
                  - {withdraw: Cy}
                """)))
                .contains("Bo w/o", "Losers' bracket", "Withdrawn: Cy.", "Next to play: Bo v Di.");
    }

    @Test
    void aRefusalThatNothingForesawSaysWhatIsStillToPlay() {
        assertProblem(
                run("""
                game: results
                tournament: {entrants: [Ana, Bo, Cy, Di]}
                results:
                  - {sides: [Ana, Cy], winner: Cy}
                """), INVALID, "4:5", "have no match now; still to be decided: Ana v Bo, Cy v Di (not-ready)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {sides: [Ana, Bob], winner: Ana}                | did you mean `Bo`?
            {sides: [Ana, Ana], winner: Ana}                | both sides
            {sides: [Ana], winner: Ana}                     | two names
            {sides: [Ana, Bo]}                              | needs one of `scores`, `winner`, `forfeit`
            {sides: [Ana, Bo], scores: [1, 2, 3]}           | two scores
            {sides: [Ana, Bo], scores: [1, x]}              | must be a number
            {sides: [Ana, Bo], scores: [1, 2], winner: Ana} | has the lower score, 1 to 2
            {sides: [Ana, Bo], winner: Cy}                  | not one of the sides
            {sides: [Ana, Bo], winner: Bo, forfeit: Ana}    | cannot have both
            {withdraw: Ana, scores: [1, 0]}                 | cannot have both
            {scores: [1, 0]}                                | needs one of `sides`, `withdraw`
            {withdraw: Ana, expect: {error: no-show}}       | already-played
            """)
    void aBadEntryIsRefusedOnItsLine(String entry, String words) {
        assertProblem(
                run("game: results\ntournament: {entrants: [Ana, Bo, Cy]}\nresults: [" + entry + "]"),
                INVALID,
                "3:",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            results: []                                               | needs `tournament`
            tournament: {format: round-robin}                         | needs `entrants`
            tournament:                                               | must be a map
            tournament: {entrants: [Ana]}                             | at least two
            tournament: {entrants: [Ana, Ana]}                        | already an entrant
            tournament: {entrants: [Ana, Bo], avoid-rematches: true}  | only double elimination
            tournament: {entrants: [Ana, Bo], points: {win: 0.12345}} | three decimals
            tournament: {entrants: [Ana, Bo], tiebreaks: [diference]} | did you mean `difference`?
            """)
    void aBadTournamentIsRefused(String line, String words) {
        assertProblem(run("game: results\n" + line), INVALID, "", words);
    }

    @Test
    void tiebreaksInAnEliminationAreWarnedOf() {
        assertThat(Runs.valid("game: results\ntournament: {entrants: [Ana, Bo], tiebreaks: [wins]}")
                        .warnings())
                .singleElement()
                .asString()
                .contains("no effect");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Home,Away,Winner/Ana,Bo,Draw/Bo,Cy,-          | {matches: 1, table: {Ana: {draws: 1}}}
            Home,Away,Score,Won by/Ana,Bo,1-1,Bo          | {matches: 1, table: {Bo: {wins: 1, scored: 1}}}
            Home,Away,Result/Ana,Bo,Bo                    | {matches: 1, table: {Bo: {wins: 1}}}
            Home,Away,HS,AS/Ana,Bo,,                      | {matches: 0}
            Kolo,Pole,Home,Away,Score/1,1,Ana,Bo,         | {matches: 0}
            """)
    void aRowNeedsNoScores(String table, String expected) throws IOException {
        passed(fromTable(table.replace('/', '\n'), expected));
    }

    @Test
    void aSideThatComesFromAnotherBracketNamesItsMatch() throws IOException {
        assertThat(text(Runs.valid("""
                game: results
                tournament: {format: double-elimination, entrants: [Bo, Cy, Anastasia, Maximilian]}
                """)))
                .contains("loser of Bo v Cy ─", "loser of (1) ─", "(1) Anastasia v Maximilian.")
                .doesNotContain("winner of");
    }

    @Test
    void aListOfMatchesNamesEachBracketAndEachAwaitedMatch() throws IOException {
        String entrants = IntStream.range(0, 33).mapToObj(i -> "P" + i).toList().toString();
        assertThat(text(Runs.valid(
                        "game: results\ntournament: {format: double-elimination, entrants: " + entrants + "}")))
                .containsPattern("Winners' bracket +winner of P0 v P1 +P2")
                .containsPattern("Losers' bracket .*loser of P0 v P1");
    }

    @Test
    void aBestOfShowsGamesWonEvenAfterADrawnGame() throws IOException {
        assertThat(text(Runs.valid("""
                game: results
                tournament: {entrants: [Ana, Bo], best-of: 3}
                results: [{sides: [Ana, Bo], scores: [5, 5]}]
                """))).contains("Ana 0", "Bo 0");
    }

    private ScenarioResult fromTable(String table) throws IOException {
        return fromTable(
                table,
                "{matches: 2, table: {Ana: {wins: 1, scored: 3, conceded: 1}, Cy: {wins: 1, scored: 2, conceded: 0}}}");
    }

    private ScenarioResult fromTable(String table, String expected) throws IOException {
        Files.writeString(folder.resolve("scores.csv"), table);
        return Scenario.read(Files.writeString(folder.resolve("cup.yaml"), """
                        game: results
                        results-from: scores.csv
                        tournament:
                          format: round-robin
                          entrants: [Ana, Bo, Cy]
                          expect: %s
                        """.formatted(expected)))
                .get(0)
                .run();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana,Bo,3,1\nBo,Cy,0,2",
                "Ana;3;1;Bo\nBo;0;2;Cy\nCy;;;Ana",
                "Ana\t3\tBo\t1\nCy\t2\tBo\t0",
                "Ana,3 - 1,Bo\nBo,0-2,Cy",
                "Spring cup\nRound,Date,Home,Away,HG,AG\n1,2026-01-02,Ana,Bo,3,1\nWeek two\n2,2026-01-09,Bo,Cy,0,2",
                "home,away,away_score,home_score\nAna,Bo,1,3\nBo,Cy,2,0",
                "Player 1,Player 2,Score 1,Score 2,Winner\nAna,Bo,3,1,Ana\nBo,Cy,0,2,Cy\nAna,Cy,,,",
                "Winner,Loser,Score\nAna,Bo,3:1\nCy,Bo,2:0",
                "Journée;Terrain;Domicile;Extérieur;Score\n1;1;Ana;Bo;3-1\n1;2;Bo;Cy;0-2",
                "Spieltag;Uhrzeit;Heim;Gast;Ergebnis\n1;18:30;Ana;Bo;3:1\n1;19:00;Bo;Cy;0:2\n2;19:00;Ana;Cy;-:-",
                "Kolo;Den;Doma;Venku;Skóre\n1;01-03;Ana;Bo;3:1\n1;08-03;Bo;Cy;0:2",
                "White,Grade,Black,Grade,Result\nAna,150,Bo,160,3-1\nBo,160,Cy,140,0-2",
                "Home,Away,Score,Home points,Away points\nAna,Bo,3-1,3,0\nBo,Cy,0-2,0,3",
                "Home,Away,Home goals,Away goals,Home pts,Away pts\nAna,Bo,3,1,3,0\nBo,Cy,0,2,0,3",
                "Home,Away,Half-time score,Full-time score\nAna,Bo,0-1,3-1\nBo,Cy,0-0,0-2",
                "Away,Home,FTHG,FTAG\nBo,Ana,3,1\nBo,Cy,2,0",
                "Home,Away,Games,Result\nAna,Bo,20-21,3-1\nBo,Cy,5-12,0-2",
                "18:30,Ana,Bo,3,1\n19:00,Bo,Cy,0,2",
                "homeTeam,awayTeam,Game points 1,Game points 2,Referee\nAna,Bo,3,1,Cy\nBo,Cy,0,2,Ana",
                "Local,Visitante,Goles L,Goles V\nAna,Bo,3,1\nLocal,Visitante,Goles L,Goles V\nBo,Cy,0,2"
            })
    void aTableIsReadInAnyUsualLayout(String table) throws IOException {
        passed(fromTable(table));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Anna,Bob,3,1/Bo,Cy,0,2                    | 1: | did you mean `Ana`?
            Ana,Bo,3,1/Bo,Cy,0                        | 2: | needs two scores
            Ana,Bo,3,1/Bo,Cy,0,two                    | 2: | must be a number
            Ana,Bo,3,1/Bo,,0,2                        | 2: | needs two names
            1,Ana,Bo,3,1/2,Bo,Cy,0,2                  | 1: | which two columns hold the scores
            Ana,Bo,Cy,3,1/Bo,Cy,Ana,0,2               | 1: | which two columns name the entrants
            1,1,Ana,Bo/1,2,Bo,Cy                      | 1: | which two columns hold the scores
            Den,A,B,Skóre/01-03,Ana,Bo,               | 1: | which two columns hold the scores
            A,B,X,Y,A pts,B pts/Ana,Bo,3,1,3,0        | 1: | which two columns hold the scores
            Home,Away,Score,Judge/Anna,Bo,3-1,Cy      | 2: | did you mean `Ana`?
            Home,Away,X,Y/Anna,Bob,,/Bo,Cy,0,2        | 2: | did you mean `Ana`?
            A,B,Score,Winner/Ana,Bo,3-1,Draw          | 2: | the scores are not equal
            A,B,X,Y,Result/Ana,Bo,3,1,                | 1: | which two columns hold the scores
            Ana Bo 3 1/Bo Cy 0 2                      | 1: | only one column
            Ana,Bo,3,1/Bo,Cy,0,2/Ana;Cy;1;1           | 3: | needs two names
            Ana,Bo,3,1/Bo,Cy,0,2/Bo,Ana,1,1           | 3: | already complete
            A,B,Score,Winner/Ana,Bo,3-1,Bo            | 2: | has the lower score
            """)
    void aDoubtfulTableIsRefusedOnItsRow(String table, String place, String words) throws IOException {
        assertProblem(fromTable(table.replace('/', '\n')), INVALID, place, words);
    }
}
