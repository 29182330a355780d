package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passing;
import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.Runs.valid;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleStepTest {
    private static final String CAST = """
            game: middle-earth
            characters:
              - {name: Ana, health: 30, attack: 5}
              - {name: Bo, health: 4, attack: 2}
              - {name: Orc, health: 10, attack: 3, count: 2}
            steps:
            """;

    @Test
    void aBattleHasItsFactsAndItsWoundsLast() {
        passing(CAST + """
                  - battle: {sides: {party: [Ana, Bo], foes: [Orc]}}
                    expect:
                      winner: party
                      rounds: 4
                      strikes: 11
                      fallen: [Orc 1, Orc 2]
                      alive: [Ana, Bo]
                      characters: {Ana: {health: 18}}
                expect: {characters: {Ana: {health: 18}, Bo: {health: 4}}}
                """);
    }

    @Test
    void theTargetAndTheLimitOnRoundsAreTheBattlesOwn() {
        passing(CAST + """
                  - battle: {sides: {party: [Ana, Bo], foes: [Orc]}, target: weakest, rounds: 1}
                    expect: {winner: null, rounds: 1, fallen: [Bo]}
                """);
    }

    @Test
    void everySideMayFallWhenTheyStrikeAtOnce() {
        passing("""
                game: middle-earth
                characters: [{name: A, health: 1, attack: 1}, {name: B, health: 1, attack: 1}]
                steps:
                  - battle: {sides: {red: [A], blue: [B]}, order: simultaneous}
                    expect: {winner: null, fallen: [A, B], alive: []}
                """);
    }

    @Test
    void theScenariosRulesHoldInABattle() {
        passing("""
                game: middle-earth
                rules: {min-damage: 4}
                characters: [{name: A, health: 9, attack: 1}, {name: B, health: 8, attack: 1}]
                steps:
                  - battle: {sides: {red: [A], blue: [B]}}
                    expect: {winner: red, rounds: 2, characters: {A: {health: 5}}}
                """);
    }

    @Test
    void theDeadAreLeftOutAndARefusedBattleChangesNothing() {
        passing(CAST + """
                  - fight: [Ana, Bo]
                  - battle: {sides: {party: [Bo], foes: [Orc]}}
                    expect: {error: dead-character}
                  - battle: {sides: {party: [Ana], foes: [Orc, Orc 2, Orc, Orc, Orc]}}
                    expect: {error: same-character, characters: {Orc 1: {health: 10}}}
                  - battle: {sides: {party: [Bo, Ana], foes: [Orc]}}
                    expect: {winner: party, fallen: [Orc 1, Orc 2]}
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {battle: {sides: {party: [Ana]}}}                                   | two or more sides
            {battle: {sides: {x-men: [Ana], foes: [Bo]}}}                       | begins with x- is ignored
            {battle: {sides: {party: [Ana], foes: []}}}                         | `foes` needs one or more characters
            {battle: {sides: {party: [Anna], foes: [Bo]}}}                      | did you mean `Ana`?
            {battle: {sides: {party: [Ana], Party: [Bo]}}}                      | written twice
            {battle: {sides: {a: [Ana], b: [Bo]}, order: simultanous}}          | did you mean `simultaneous`?
            {battle: {sides: {a: [Ana], b: [Bo]}, rounds: 0}}                   | at least 1
            {battle: {order: turns}}                                            | needs `sides`
            {battle: {sides: {party: [Ana], b: [Bo]}}, expect: {winner: prty}}  | no side called `prty`; did you mean `party`?
            {battle: {sides: {a: [Ana], b: [Bo]}}, expect: {winner: Ana}}       | no side called `Ana`
            {battle: {sides: {a: [Ana], b: [Bo]}}, expect: {loser: Bo}}         | `loser`
            {fight: [Ana, Bo], expect: {rounds: 1}}                             | `rounds`
            """)
    void aFaultIsRefusedOnItsLine(String step, String words) {
        assertProblem(run(CAST + "  - " + step), ScenarioResult.Status.INVALID, "7:", words);
    }

    @Test
    void aStepCannotExpectTheSideOfAnotherBattle() {
        ScenarioResult result = run(CAST + """
                  - battle: {sides: {party: [Ana], foes: [Orc 1]}}
                  - {battle: {sides: {red: [Ana], blue: [Bo]}}, expect: {winner: party}}
                """);
        assertProblem(result, ScenarioResult.Status.INVALID, "8:", "use one of red, blue");
    }

    @Test
    void onlyABattleListsRoundsAndTheFallen() {
        ScenarioResult result = valid(CAST + """
                  - fight: [Ana, Bo]
                  - battle: {sides: {party: [Ana], foes: [Orc 1]}}
                """);
        assertThat(result.fact("steps", 0).orElseThrow().toString()).doesNotContain("rounds", "fallen");
        assertThat(result.fact("steps", 1, "winner")).contains("party");
        assertThat(result.fact("steps", 1, "fallen")).contains(List.of("Orc 1"));
    }

    @Test
    void aBattleDoesNotChangeTheDrawsOfOtherSteps() {
        String cast = """
                game: middle-earth
                characters: [{name: A, health: 900, attack: 3d20, count: 4}]
                steps:
                """;
        String duel = "  - fight: [A 1, A 2]\n";
        assertThat(valid(cast + "  - battle: {sides: {a: [A 3], b: [A 4]}}\n" + duel)
                        .fact("steps", 1, "characters"))
                .isEqualTo(valid(cast + duel).fact("steps", 0, "characters"));
    }

    @Test
    void aSessionSavesABattleThatReplays() {
        MiddleEarthSession session = MiddleEarthSession.start(5)
                .withCharacter(Map.of("name", "Ana", "health", 90, "attack", "2d6"))
                .withCharacter(Map.of("name", "Orc", "health", 12, "attack", "1d6", "count", 3))
                .withStep(
                        "battle",
                        Map.of(
                                "sides",
                                ImmutableMap.of("us", List.of("Ana"), "them", List.of("Orc")),
                                "target",
                                "random"));
        assertThat(session.fighters()).hasSize(4);
        assertThat(session.lastStepText(100, false)).contains("Victory for us");
        passing(session.toYaml());
    }
}
