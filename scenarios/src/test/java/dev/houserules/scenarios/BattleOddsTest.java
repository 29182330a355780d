package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.Runs.valid;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static dev.houserules.scenarios.SteppedGameTest.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The odds of battles, and of duels with effects. */
class BattleOddsTest {
    /** Each falls to one blow, and lands one blow in two. */
    private static final String COINS = """
            game: middle-earth
            species:
              coin: {health: 1, attack: 1, hit-chance: 50%}
            characters:
              - {name: Ana, species: coin}
              - {name: Bo, species: coin}
              - {name: Cy, species: coin}
              - {name: Di, species: coin}
            """;

    private static final String TWO_BATTLES = COINS + """
            steps:
              - battle: {sides: {north: [Ana], south: [Bo]}, order: simultaneous, rounds: 1}
              - battle: {sides: {east: [Cy], west: [Di]}}
            """;

    private static final String LEECHES = """
            game: middle-earth
            characters:
              - {name: Ana, health: 4, attack: 2, hit-chance: 50%, drain: 50%}
              - {name: Bo, health: 4, attack: 2, hit-chance: 50%, drain: 50%}
            tournament: {format: single-elimination}
            """;

    @ParameterizedTest
    @ValueSource(strings = {"exact", "sampled"})
    void eachBattleHasItsOwnOdds(String method) {
        passing(TWO_BATTLES + """
                odds:
                  method: METHOD
                  expect:
                    survives: {Ana: 50%, Cy: {min: 66%, max: 67.5%}}
                    battles:
                      1:
                        wins: {north: 25%, south: 25%}
                        undecided: 25%
                        all-fall: 25%
                        rounds: {median: 1}
                        fallen: {north: {exactly: {1: 50%}}}
                        health: {Bo: {mean: {min: 0.49, max: 0.51}}}
                      2:
                        wins: {east: {min: 66%, max: 67.5%}}
                        rounds: {at-least: {2: 25%}}
                """.replace("METHOD", method));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{3: {undecided: null}}|there is no battle called",
                "{1: {wins: {east: null}}}|there is no side in battle 1 called",
                "{2: {fallen: {eats: null}}}|did you mean",
                "{2: {health: {Ana: null}}}|there is no character in battle 2 called"
            })
    void whatABattleDoesNotHaveIsRefused(String expected, String words) {
        assertProblem(run(TWO_BATTLES + "odds: {expect: {battles: " + expected + "}}"), INVALID, "12:", words);
    }

    @Test
    void aStarStandsForTheBattlesOwnCharacters() {
        assertThat(passing(TWO_BATTLES + "odds: {expect: {battles: {1: {health: {'*': {mean: 0.5}}}}}}")
                        .checks())
                .isEqualTo(2);
    }

    @Test
    void csvHasARowForEachFigure() throws IOException {
        StringWriter csv = new StringWriter();
        ScenarioReport.of(List.of(Scenario.parse(TWO_BATTLES).get(0).odds())).writeCsv(csv);
        assertThat(csv.toString())
                .contains(
                        ",battles.1.wins,north,,0.25,",
                        ",battles.1.health.Ana,exactly,0,0.5,",
                        ",battles.1.rounds,mean,,1,");
    }

    @Test
    void aBattleCanBeTuned() {
        Tuning tuning = Scenario.parse(TWO_BATTLES + """
                        odds: {expect: {battles: {2: {wins: {east: {min: 85%}}}}}}
                        tune: {characters.Cy.health: {min: 1, max: 9}}
                        """).get(0).tune();
        assertThat(tuning.changes()).map(Object::toString).containsExactly("characters.Cy.health: 1 → 2");
    }

    @Test
    void aProgramCannotLookUpAnotherBattlesSide() {
        ScenarioResult result = valid(TWO_BATTLES + "odds: {}");
        assertThat(result.number("odds", "battles", 1, "wins", "north")).isEqualTo(0.25);
        assertThatIllegalArgumentException().isThrownBy(() -> result.fact("odds", "battles", 1, "wins", "east"));
    }

    @Test
    void aScenarioWithoutBattlesDoesNotListThem() {
        Object odds = valid(COINS + "steps: [{fight: [Ana, Bo]}]\nodds: {}")
                .fact("odds")
                .orElseThrow();
        assertThat(((Map<?, ?>) odds).containsKey("battles")).isFalse();
    }

    @Test
    void nobodyWinsABattleThatIsNotFought() throws IOException {
        String scenario = COINS + """
                steps:
                  - battle: {sides: {north: [Ana], south: [Bo]}, order: simultaneous, rounds: 1}
                  - battle: {sides: {north: [Ana], east: [Cy]}, order: simultaneous, rounds: 1}
                odds:
                  expect:
                    method: sampled
                    battles: {2: {wins: {east: {min: 12%, max: 13%}}, fallen: {east: {mean: {min: 0.49, max: 0.51}}}}}
                """;
        assertThat(text(Runs.passed(Scenario.parse(scenario).get(0).odds())))
                .contains("because battle 2 follows a random step", "Not fought");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "sampled"})
    void thoseDeadBeforehandHaveNoHealthAndDoNotFallAgain(String method) {
        passing("""
                game: middle-earth
                characters:
                  - {name: Ana, health: 1, attack: 1}
                  - {name: Bo, health: 1, attack: 1}
                  - {name: Cy, health: 1, attack: 1, hit-chance: 50%}
                steps:
                  - battle: {sides: {north: [Ana], south: [Bo]}}
                  - battle: {sides: {south: [Bo, Cy], north: [Ana]}}
                odds:
                  method: METHOD
                  expect:
                    survives: {Ana: 50%, Bo: 0.0%, Cy: 50%}
                    battles:
                      1: {wins: {north: 100.0%}, fallen: {south: {median: 1}}}
                      2: {health: {Bo: {p90: 0}}, fallen: {south: {exactly: {0: 50%, 1: 50%}}}}
                """.replace("METHOD", method));
    }

    @Test
    void aFewLoadoutsAreSolvedOneByOne() {
        passing("""
                game: middle-earth
                items: {club: {attack: 1}, hat: {defense: 1}}
                item-pool: [club, hat]
                characters:
                  - {name: Ana, health: 9, attack: 1, hit-chance: 50%, random-items: 1}
                  - {name: Post, health: 2, attack: 1}
                steps:
                  - battle: {sides: {hero: [Ana], wood: [Post]}, rounds: 1}
                odds:
                  expect:
                    method: exact
                    survives: {Ana: 1, Post: 75.000%}
                    battles: {1: {wins: {hero: 25.000%, wood: 0}, health: {Post: {exactly: {1: 25.000%, 3: 0}}}}}
                """);
    }

    @Test
    void bothSurviveAStalemate() {
        passing("""
                game: middle-earth
                characters:
                  - {name: Ana, health: 2, attack: 1, hit-chance: 50%, regenerate: 1}
                  - {name: Bo, health: 2, attack: 1, hit-chance: 50%, regenerate: 1}
                steps:
                  - fight: [Ana, Bo]
                odds:
                  matchups: true
                  expect: {method: exact, survives: {Ana: 1, Bo: 1}, matchups: {Ana: {Bo: 0}}, duels: {Ana: {Bo: null}}}
                """);
    }

    @Test
    void aBattlePastTheSolversBudgetIsRefusedIfItMustBeExact() {
        assertProblem(run("""
                game: middle-earth
                characters:
                  - {name: Elf, health: 90, attack: 1d20, count: 6}
                  - {name: Orc, health: 90, attack: 1d20, count: 6}
                steps:
                  - battle: {sides: {elves: [Elf], orcs: [Orc]}, target: random}
                odds: {method: exact}
                """), INVALID, "7:", "because battle 1 is past the limit of exact work");
    }

    @Test
    void matchupsStayExactBesideASampledTournament() throws IOException {
        ScenarioResult result = passing(LEECHES
                + "odds: {matchups: true, expect: {champion: {Ana: {min: 50%}}, matchups: {Ana: {Bo: 50.0000000%}}}}");
        assertThat(text(result)).contains("Sampled, because the tournament has", "head to head are exact");
    }

    @Test
    void trialsInTheFileSampleTheMatchupsToo() throws IOException {
        ScenarioResult result = valid(LEECHES + "odds: {matchups: true, trials: 101}");
        assertThat(result.number("odds", "matchups", "Ana", "Bo")).isNotEqualTo(0.5);
        assertThat(text(result)).doesNotContain("are exact");
    }
}
