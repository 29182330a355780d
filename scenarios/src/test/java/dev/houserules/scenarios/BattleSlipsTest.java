package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.run;
import static dev.houserules.scenarios.Runs.valid;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleSlipsTest {
    private static final String BOSS = """
        game: middle-earth
        conditions: {burning: {damage: 2}}
        characters:
          - {name: Tank, health: 12, attack: 3, type: frost}
          - {name: Cleric, health: 6, attack: 2, healing: 4, heals: {times: 2}}
          - {name: Drake, health: 9, attack: 2, inflicts: {burning: 50%}, takes: {frost: 50%}}
        odds: {expect: {battles: {1: {wins: {party: {min: 1%}}}}}}
        steps:
          - battle: {sides: {party: [Tank, Cleric], boss: [Drake]}}
        """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {burning: 50%}                          | [burning]         | as in {poisoned: 100%}
        {frost: 50%}                            | frost             | as in {fire: 50%}
        {party: [Tank, Cleric], boss: [Drake]}  | [[Tank], [Drake]] | as in {party: [A, B], foes: [C]}
        [Tank, Cleric]                          | Tank              | `party` must be a list
        healing: 4                              | healing: 1d4      | `healing` must be a number
        """)
    void oneSlipGetsOneMessageThatShowsWhatToWrite(String right, String wrong, String words) {
        ScenarioResult result = run(BOSS.replace(right, wrong));
        assertThat(result.problems()).singleElement().asString().contains(words);
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aHealerWhoWouldNeverHealGetsAWarning() {
        assertThat(valid(BOSS).warnings()).isEmpty();
        assertThat(valid(BOSS.replace(", heals: {times: 2}", "")).warnings())
                .singleElement()
                .asString()
                .contains("`Cleric` has `healing` but no `heals`");
    }

    @Test
    void healingThatIsBuiltInOrMeantForAStepGetsNoWarning() {
        assertThat(valid(BOSS.replace("healing: 4, heals: {times: 2}", "species: elf"))
                        .warnings())
                .isEmpty();
        assertThat(valid(BOSS.replace(", heals: {times: 2}", "")
                                .replace("steps:", "steps:\n  - heal: {by: Cleric, target: Tank}"))
                        .warnings())
                .isEmpty();
    }
}
