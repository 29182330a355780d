package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompetitionKeysTest {
    private static final String GROUPS = """
            game: results
            stages:
              North: {format: round-robin, entrants: [Ana, Bo]}
              South: {format: round-robin, entrants: [Cy, Di]}
            """;

    @TempDir
    Path folder;

    private ScenarioResult withTable(String table, String yaml) throws IOException {
        Files.writeString(folder.resolve("games.csv"), table);
        return Scenario.read(Files.writeString(folder.resolve("event.yaml"), yaml + "results-from: games.csv\n"))
                .get(0)
                .run();
    }

    private static void assertWarns(ScenarioResult result, String words) {
        assertThat(result.warnings()).singleElement().asString().contains(words);
    }

    @Test
    void aLeagueKeepsTheRoundTheDateAndTheSidesOfAFixtureThatIsFilledLater() {
        passing("""
                game: results
                tournament:
                  format: league
                  expect:
                    results: [{round: 2, date: 9 May, sides: [Bo, Ana], scores: [1, 4]}, {round: null, winner: null}]
                    ready: [[Cy, Ana]]
                    table: {Cy: {losses: 1, points: 0}, Ana: {points: -1.5}}
                results:
                  - {round: 2, date: 9 May, sides: [Bo, Ana]}
                  - {round: 3, sides: [Cy, Ana]}
                  - {sides: [Ana, Bo], scores: [4, 1], expect: {match-winner: Ana}}
                  - {sides: [Bo, Cy], forfeit: [Cy, Bo]}
                  - {adjust: Ana, points: -2.5, note: late}
                """);
    }

    @Test
    void narrowPointsAnnulmentAndTheOrderOfTiesReachTheTable() {
        passing("""
                game: results
                tournament:
                  format: league
                  legs: 1
                  points: {win: 4, narrow: {by: 7, loss: 1}}
                  tiebreaks: []
                  tie-order: [Cy]
                  expect: {places: {Ana: 1, Cy: 2, Bo: 3, Di: 4}, table: {Ana: {points: 8}, Bo: {points: 1}}}
                results:
                  - {sides: [Ana, Bo], scores: [20, 13]}
                  - {sides: [Ana, Cy], scores: [9, 6]}
                  - {sides: [Di, Ana], scores: [30, 0]}
                  - {withdraw: Di, annul: true}
                """);
    }

    @Test
    void aByeInASwissTableIsAWinAndNoEntrant() throws IOException {
        passed(withTable("""
                Round,White,Black,Result
                1,Ana,Bo,1-0
                1,Cy,Bye,
                """, """
                game: results
                tournament:
                  format: swiss
                  rounds: 2
                  expect: {ready: [[Cy, Ana]], bye: Bo, table: {Cy: {points: 1, played: 0}, Bo: {buchholz: 1}}}
                """));
    }

    @Test
    void onlySwissHasAByeAndItsFiguresAmongItsFacts() {
        String event = "game: results¶tournament: {entrants: [Ana, Bo], format: %s}";
        assertThat(run(event.formatted("swiss, rounds: 1")).facts().toString())
                .contains("bye=null", "buchholz-cut-1=0");
        assertThat(run(event.formatted("round-robin")).facts().toString()).doesNotContain("bye", "buchholz", "stages");
    }

    @Test
    void namesThatAreNearlyAlikeAreWarnedOf() {
        assertWarns(Runs.valid("""
                game: results
                tournament: {format: league}
                results: [{sides: [St. Ives, Bo], winner: Bo}, {sides: [Bo, st Ives], winner: Bo}]
                """), "`st Ives` and `St. Ives`");
    }

    @Test
    void aRulingOnSomeoneWhoIsInNoMatchIsWarnedOf() {
        assertWarns(Runs.valid("""
                game: results
                tournament: {format: league}
                results: [{sides: [Ana, Bo], winner: Bo}, {adjust: Anna, points: -1}]
                """), "`Anna` is in no match");
    }

    @Test
    void aRoundThatNeedsARematchIsWarnedOf() {
        assertWarns(Runs.valid("""
                game: results
                tournament: {format: swiss, rounds: 2}
                results: [{sides: [Ana, Bo], winner: Bo}]
                """), "round 2 cannot be paired without a rematch");
    }

    @Test
    void aRoundRobinPointsToALeague() throws IOException {
        ScenarioResult result = withTable("""
                Round,Home,Away,Score
                1,Ana,Bo,1-0
                2,Bo,Ana,1-0
                """, """
                game: results
                tournament: {format: round-robin}
                """);
        assertProblem(result, INVALID, "3:", "`format: league`");
        assertWarns(result, "`format: league`");
    }

    @Test
    void aSharedPlaceHoldsUpTheNextStage() {
        assertWarns(passing(GROUPS + """
                  Final: {entrants: [North 1, South 1], expect: {ready: [], complete: false}}
                results:
                  - {sides: [Ana, Bo], scores: [1, 1]}
                  - {sides: [Cy, Di], winner: Di}
                  - {sides: [Ana, Di], winner: Di, expect: {error: not-ready}}
                """), "place 1 in `North` is shared; give that stage a `tie-order`");
    }

    @Test
    void aWithdrawalReachesAStageThatBeginsLater() {
        passing(GROUPS + """
                  Final: {entrants: [North 1, South 1], expect: {champion: Di}}
                results:
                  - {sides: [Ana, Bo], winner: Ana}
                  - {withdraw: Ana}
                  - {sides: [Cy, Di], winner: Di, stage: north, expect: {error: not-ready}}
                  - {sides: [Cy, Di], winner: Di, stage: South}
                """);
    }

    @Test
    void aFailureNamesItsStage() {
        assertProblem(
                run(GROUPS + "  Final: {entrants: [North 1, South 1], expect: {matches: 1}}"),
                FAILED,
                "5:",
                "stage Final: matches");
    }

    @Test
    void anEntrantsOwnNameIsNotAPlace() {
        passing("""
                game: results
                stages:
                  A: {entrants: [A1, Bo]}
                  B: {entrants: [A1, Cy], expect: {ready: [[A1, Cy]]}}
                """);
    }

    @Test
    void anAdjustmentCountsBeforeATablesPlayOffs() throws IOException {
        passed(withTable("""
                Home,Away,Score
                Ana,Bo,1-0
                Ana,Cy,1-0
                Bo,Cy,1-0
                Cy,Bo,2-0
                """, """
                game: results
                stages:
                  Season: {format: league, legs: 1}
                  Final: {entrants: {top: 2, of: Season}, expect: {champion: Cy, pairings: [[Bo, Cy]]}}
                results: [{adjust: Ana, points: -5}]
                """));
    }

    @Test
    void aRowWaitsForTheEntriesThatSettleDrawnGames() throws IOException {
        passed(withTable("""
                Home,Away,Score
                Bo,Cy,2-2
                Ana,Bo,1-1
                """, """
                game: results
                tournament: {entrants: [Ana, Bo, Cy], expect: {champion: Cy, table: {Bo: {scored: 3}}}}
                results: [{sides: [Ana, Bo], winner: Bo}, {sides: [Bo, Cy], winner: Cy}]
                """));
    }

    @Test
    void aShootOutSettlesOnlyAnEliminationAndAnEntryMayRepeatIt() throws IOException {
        String table = """
                Home,Away,Score,Pens
                Ana,Bo,1-1,2-4
                """;
        assertWarns(passed(withTable(table, """
                game: results
                tournament: {entrants: [Ana, Bo], expect: {champion: Bo}}
                results: [{sides: [Ana, Bo], winner: Bo, expect: {match-winner: Bo}}]
                """)), "can be deleted");
        passed(withTable(table, """
                game: results
                tournament: {format: league, expect: {table: {Bo: {draws: 1}}}}
                """));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format: league, best-of: 3                  |                                        | has no `best-of`
            format: league, final: {legs: 1}            |                                        | has no `final`
            format: league, rounds: 3                   |                                        | has no `rounds`
            format: league, tiebreaks: [buchholz]       |                                        | Swiss alone
            format: round-robin, tiebreaks: [buchholz]  |                                        | Swiss alone
            format: round-robin, closed: true           |                                        | has no `closed`
            format: swiss                               |                                        | needs `rounds`
            format: swiss, rounds: 2, legs: 2           |                                        | has no `legs`
            format: swis, rounds: 2                     |                                        | did you mean `swiss`?
            tie-order: [Ana]                            |                                        | has no `tie-order`
            format: league, tie-order: [Anna]           |                                        | did you mean `Ana`?
            format: league, points: {narrow: {win: 2}}  |                                        | needs `by`
            format: league                              | {bye: Ana}                             | `bye` is only for `format: swiss`
            format: league                              | {adjust: Ana}                          | needs `points`
            format: league                              | {adjust: Ana, points: 0.0001}          | three decimals
            format: league                              | {sides: [Ana, Bo], points: 1}          | cannot have both
            format: league                              | {sides: [Ana, Bo], forfeit: []}        | must name one side
            format: league                              | {sides: [Ana, Bo], stage: A}           | a file that has `stages`
            format: swiss, rounds: 2                    | {sides: [Ana, Bye], winner: Ana}       | write {bye: NAME}
            format: swiss, rounds: 2                    | {sides: [Ana, Bo], round: 3}           | no round 3
            format: swiss, rounds: 2                    | {withdraw: Ana, annul: true}           | `annul` is only for
            format: round-robin                         | {sides: [Ana, Bo], forfeit: [Ana, Bo]} | both sides is only for
            format: round-robin                         | {sides: [Ana, Bo], winner: Bo, round: 1} | `round` is only for
            format: stepladder                          | {adjust: Ana, points: 1}               | `adjust` is only for
            """)
    void whatAFormatDoesNotHaveIsRefusedByName(String keys, String entry, String words) {
        assertProblem(
                run("game: results¶tournament: {entrants: [Ana, Bo], %s}¶results: [%s]"
                        .formatted(keys, entry == null ? "" : entry)),
                INVALID,
                entry == null ? "2:" : "3:",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {entrants: [North 1, South 3]}                 | has no place 3
            {entrants: [North 1, North 1]}                 | entered twice
            {entrants: {top: 2, of: Nroth}}                | did you mean `North`?
            {entrants: {top: 2, of: Final}}                | no earlier stage called `Final`
            {format: league, entrants: [North 1, South 1]} | needs `legs`
            {entrants: [Ana, Cy], expect: {champion: Bo}}  | no entrant called `Bo`
            {entrants: [North 1, Ana]}                     | `Ana` has two of the places
            """)
    void aBadStageIsRefused(String stage, String words) {
        assertProblem(
                run(GROUPS + "  Final: " + stage + "¶results: [{sides: [Ana, Bo], winner: Ana}]"),
                INVALID,
                "5:",
                words);
    }
}
