package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactItemOddsTest {
    /** Ann beats Bob if, and only if, she holds the sword or a glove with the ruby. */
    private static final String LUCKY_DRAW = """
        game: middle-earth
        catalogue: none
        items:
          sword: {attack: 10}
          hat: {attack: 0}
        gems:
          ruby: {attack: 10}
          glass: {attack: 0}
        item-pool: [sword, hat, power-glove]
        characters:
          - {name: Ann, health: 1, attack: 1, random-items: 1}
          - {name: Bob, health: 5, attack: 1}
          - {name: Cy, health: 1, attack: 1}
        """;

    private static final String FINAL = "tournament: {entrants: [Ann, Bob]}\n";

    private static ScenarioResult odds(String rest) {
        return Scenario.parse(LUCKY_DRAW + rest).get(0).odds();
    }

    private static double number(ScenarioResult result, Object... path) {
        return ((Number) result.fact(path).orElseThrow()).doubleValue();
    }

    @Test
    void whatAnItemOrAGemDecidesIsProven() {
        ScenarioResult result = odds(FINAL);

        assertThat(result.fact("odds", "method")).contains("exact");
        assertThat(number(result, "odds", "champion", "Ann")).isCloseTo(0.5, within(1e-12));
        assertThat(number(result, "odds", "items", "power-glove")).isCloseTo(0.5, within(1e-12));
        assertThat(number(result, "odds", "items-by-character", "Ann", "sword")).isEqualTo(1);
        assertThat(number(result, "odds", "items", "hat")).isZero();
        assertThat(number(result, "odds", "gems", "ruby")).isEqualTo(1);
        assertThat(number(result, "odds", "gems", "glass")).isZero();
        assertThat(number(result, "odds", "matchups", "Ann", "Bob")).isCloseTo(0.25, within(1e-12));
        assertThat(number(result, "odds", "duels", "Ann", "Bob", "mean-strikes"))
                .isCloseTo(1.25, within(1e-9));
        assertThat(number(result, "odds", "duels", "Bob", "Ann", "mean-health-left"))
                .isCloseTo(14.0 / 3, within(1e-9));
    }

    @Test
    void aStepIsPlayedOnEachDrawAndSkippedWhereItIsRefused() {
        ScenarioResult result = odds("steps: [{socket: {character: Ann, gem: ruby}}]\n" + FINAL);

        assertThat(result.fact("odds", "method")).contains("exact");
        assertThat(number(result, "odds", "champion", "Ann")).isCloseTo(2.0 / 3, within(1e-12));
        assertThat(number(result, "odds", "gems", "glass")).isEqualTo(1);
    }

    @Test
    void aFightWithRandomItemsIsExact() {
        ScenarioResult result = odds("steps: [{fight: [Ann, Bob]}]");

        assertThat(result.fact("odds", "method")).contains("exact");
        assertThat(number(result, "odds", "survives", "Bob")).isCloseTo(0.5, within(1e-12));
        assertThat(number(result, "odds", "survives", "Cy")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{give: {from: Ann, to: Bob, items: [sword]}}",
                "{fight: [Ann, Cy]}",
                "{equip: {character: Bob, random-items: 1}}"
            })
    void aTournamentAfterARandomStepIsSampled(String step) {
        assertThat(odds("steps: [" + step + "]\n" + FINAL).fact("odds", "method"))
                .contains("sampled");
    }
}
