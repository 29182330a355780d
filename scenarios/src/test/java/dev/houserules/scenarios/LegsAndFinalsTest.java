package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegsAndFinalsTest {
    private static final String BOWLERS = """
            game: bowling
            games:
              - {player: Ana, total: 200}
              - {player: Ana, total: 100}
              - {player: Ana, total: 100}
              - {player: Bo, total: 150}
              - {player: Bo, total: 150}
              - {player: Bo, total: 150}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | scores: [1, 0]              | complete: false
            true  | scores: [1, 0]              | champion: Bo
            true  | scores: [3, 2]              | champion: Ana
            false | scores: [1, 0], winner: Bo  | champion: Bo, results: [{scores: [2, 2]}]
            false | scores: [1, 0], winner: Ana | champion: Ana, results: [{scores: [2, 2]}]
            true  | scores: [2, 1], winner: Ana | champion: Ana
            false | scores: [4, 4], winner: Bo  | champion: Ana
            false | forfeit: Ana                | champion: Bo
            """)
    void theSumsDecideThenAwayGoalsAndThenTheLastGamesWinner(boolean awayGoals, String secondLeg, String expected) {
        passing("""
                game: results
                tournament: {entrants: [Ana, Bo], legs: 2, away-goals: %s, expect: {%s}}
                results:
                  - {sides: [Ana, Bo], scores: [2, 1], expect: {match-winner: null}}
                  - {sides: [Bo, Ana], %s}
                """.formatted(awayGoals, expected, secondLeg));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pens   | 4-3 | Bo
            pens   | 3-4 | Ana
            winner | Bo  | Bo
            winner | Ana | Ana
            """)
    void aTableSettlesLevelSumsAfterAGameThatWasNotLevel(
            String heading, String cell, String champion, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("legs.csv"), """
                home,away,score,%s
                Ana,Bo,1-0,
                Bo,Ana,1-0,%s
                """.formatted(heading, cell));
        Runs.passed(Scenario.read(Files.writeString(folder.resolve("cup.yaml"), """
                game: results
                tournament: {entrants: [Ana, Bo], legs: 2, expect: {champion: %s}}
                results-from: legs.csv
                """.formatted(champion)))
                .get(0)
                .run());
    }

    @Test
    void aPlayOffNeedsNoScores() {
        passing("""
                game: results
                tournament: {entrants: [Ana, Bo], final: {legs: 2}}
                results:
                  - {sides: [Ana, Bo], scores: [0, 0], winner: Ana, expect: {match-winner: null}}
                  - {sides: [Bo, Ana], scores: [0, 0], expect: {match-winner: null}}
                  - {sides: [Bo, Ana], winner: Bo, expect: {match-winner: Bo}}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            legs: 2                      | winner: Ana                 | each of two legs needs its scores
            legs: 2                      | scores: [0, 1], winner: Ana | has the lower score
            legs: 2, final: {legs: 1}    | scores: [0, 1], winner: Ana | has the lower score
            legs: 3                      | scores: [1, 0]              | 1 or 2 legs, not 3
            legs: 2, best-of: 3          | scores: [1, 0]              | both two legs and the best of 3
            final: {legs: 2, best-of: 3} | scores: [1, 0]              | both two legs and a best-of
            final: {reset: false}        | scores: [1, 0]              | only double elimination
            format: round-robin, legs: 2 | scores: [1, 0]              | league
            """)
    void whatDoesNotFitIsRefused(String keys, String game, String message) {
        assertProblem(run("""
                game: results
                tournament: {entrants: [Ana, Bo], %s}
                results: [{sides: [Ana, Bo], %s}]
                """.formatted(keys, game)), INVALID, "", message);
    }

    @Test
    void bowlersMayHaveALongerFinal() {
        passing(BOWLERS + "tournament: {final: {best-of: 3}, expect: {champion: Bo, results: [{scores: [1, 2]}]}}");
    }

    @Test
    void bowlingByRoundMayHaveNoReset() {
        passing(BOWLERS + """
                tournament:
                  format: double-elimination
                  games: by-round
                  final: {reset: false}
                  expect: {champion: Bo, matches: 2}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games: by-round, final: {best-of: 3} | gives each match one game
            final: {legs: 2}                     | has no key `legs`
            legs: 2                              | has no key `legs`
            """)
    void bowlingHasNoLegsAndOneGameToARound(String keys, String message) {
        assertProblem(run(BOWLERS + "tournament: {" + keys + "}"), INVALID, "9:", message);
    }

    @Test
    void aLongerFinalOfDuelsIsScoredInBouts() {
        passing("""
                game: middle-earth
                characters:
                  - {name: A, health: 100, attack: 100}
                  - {name: B, health: 1, attack: 1}
                tournament: {final: {best-of: 5}, expect: {champion: A, results: [{scores: [3, 0]}]}}
                """);
    }
}
