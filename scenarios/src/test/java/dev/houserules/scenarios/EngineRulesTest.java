package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineRulesTest {
    @Test
    void aFivePinLetterOnALaterBallCountsAndIsPointedOut() {
        ScenarioResult result = Runs.passing("""
                game: bowling
                rules: five-pin
                games:
                  - {marks: HS-- -H-, expect: {running: 13}}
                """);

        assertThat(result.warnings())
                .map(warning -> warning.line() + ":" + warning.column() + " " + warning.message())
                .containsExactly("4:19 frame 2, ball 2: `H` is a mark for a first ball; here it counts as 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"listed", "ranked", "random"})
    void exactOddsAgreeWithSampledOnesAmongStalemates(String seeding) {
        String scenario = """
                game: middle-earth
                seed: 1
                rules: {min-damage: 0}
                characters:
                  - {name: A, health: 1, attack: 5, defense: 5}
                  - {name: B, health: 100, attack: 5, defense: 5}
                  - {name: C, health: 1, attack: 6}
                  - {name: D, health: 1, attack: 6}
                tournament: {seeding: %s, first-strike: coin}
                odds: {%s}
                """;
        ScenarioResult exact = Runs.valid(scenario.formatted(seeding, "method: exact"));
        ScenarioResult sampled = Runs.valid(scenario.formatted(seeding, "method: sampled, trials: 20000"));

        for (String fact : List.of("champion", "survives")) {
            for (String name : List.of("A", "B", "C", "D")) {
                assertThat(exact.number("odds", fact, name))
                        .isCloseTo(sampled.number("odds", fact, name), within(0.015));
            }
        }
    }
}
