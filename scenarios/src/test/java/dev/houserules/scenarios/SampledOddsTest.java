package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampledOddsTest {
    /** Ann wins if, and only if, she draws the sword or a glove with the ruby. */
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
        tournament: {}
        """;

    /** Whoever opens, each blow ends the duel three times in five. */
    private static final String COINS = """
        game: middle-earth
        characters:
          - {name: Ann, health: 3, attack: 9, hit-chance: 60%}
          - {name: Bob, health: 7, attack: 9, hit-chance: 60%}
        tournament: {first-strike: coin}
        """;

    private static double number(ScenarioResult result, Object... path) {
        return ((Number) result.fact(path).orElseThrow()).doubleValue();
    }

    @Test
    void countsTheWorthOfEachItemAndGem() {
        Runs.passing(LUCKY_DRAW + """
            odds:
              method: sampled
              trials: 4000
              expect:
                items: {sword: {min: 99.9%}, hat: {max: 0.1%}, power-glove: {min: 45%, max: 55%}}
                gems: {ruby: {min: 99.9%}, glass: {max: 0.1%}}
                items-by-character:
                  Ann: {sword: {min: 99.9%}, power-glove: {min: 45%, max: 55%}}
                  Bob: null
            """);
    }

    @Test
    void measuresTheLengthOfADuelAndTheHealthLeft() {
        Runs.passing(COINS + """
            odds:
              method: sampled
              trials: 20000
              matchups: true
              expect:
                duels:
                  Ann: {Bob: {mean-strikes: {min: 1.64, max: 1.70}, median-strikes: 1, mean-health-left: 3}}
                  Bob: {Ann: {mean-health-left: 7}}
            """);
    }

    @Test
    void leavesOutStalematesAndTheHealthOfOneWhoNeverWins() {
        Runs.passing("""
            game: middle-earth
            rules: {min-damage: 0}
            characters:
              - {name: Ann, health: 3, attack: 0}
              - {name: Bob, health: 3, attack: 0}
              - {name: Cat, health: 3, attack: 1}
            odds:
              method: sampled
              trials: 100
              matchups: true
              expect:
                duels:
                  Ann: {Bob: null, Cat: {mean-strikes: {min: 5, max: 6}, mean-health-left: null}}
            """);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 40})
    void countsTheSameOnAnyNumberOfThreads(int characters) {
        Scenario scenario = Scenario.parse(
                        "game: middle-earth\ntournament: {}\nodds: {method: sampled, trials: 50, matchups: true}\ncharacters:\n"
                                + IntStream.range(0, characters)
                                        .mapToObj(i -> "- {name: E" + i + ", species: elf, random-items: 3}\n")
                                        .collect(Collectors.joining()))
                .get(0);
        assertThat(scenario.withThreads(3).odds().facts())
                .isEqualTo(scenario.withThreads(1).odds().facts());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{trials: 10}",
                "{expect: {method: sampled}}",
                "{expect: {trials: 100000}}",
                "{expect: {margin: {max: 1%}}}"
            })
    void stillSamplesRandomItemsForAFileThatCountsOnIt(String odds) {
        assertThat(Runs.valid(LUCKY_DRAW + "odds: " + odds).fact("odds", "method"))
                .contains("sampled");
    }

    @Test
    void stillSamplesRandomItemsWhenTheCallerGivesTrials() {
        assertThat(Scenario.parse(LUCKY_DRAW).get(0).withTrials(10).odds().fact("odds", "method"))
                .contains("sampled");
    }

    @Test
    void trialsDoNotStopExactOddsWithoutRandomItems() {
        Runs.passing(COINS + "odds: {trials: 10, expect: {method: exact}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gems: {ruby: 50%}",
                "items-by-character: {Ann: {axe: 50%}}",
                "duels: {Ann: {Bob: {median-strikes: 1}}}"
            })
    void refusesAFactThatTheScenarioCannotHave(String fact) {
        Runs.assertProblem(
                Runs.run(COINS + "odds: {expect: {" + fact + "}}"), ScenarioResult.Status.INVALID, "6:", "only with");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"champion: {Ann: {min: 47%}}", "champion: {Ann: {max: 47%}}", "items: {power-glove: {min: 42%}}"
            })
    void warnsOfAnIntervalAcrossAnEndAndSaysHowManyTrialsItNeeds(String expected) {
        Scenario scenario = Scenario.parse(LUCKY_DRAW + "odds: {trials: 50, expect: {" + expected + "}}")
                .get(0);
        ScenarioResult doubtful = scenario.odds();
        assertThat(doubtful.warnings()).hasSize(1);
        Matcher advice = Pattern.compile("about ([\\d,]+) trials would settle it")
                .matcher(doubtful.warnings().get(0).message());
        assertThat(advice.find()).isTrue();
        assertThat(Integer.parseInt(advice.group(1).replace(",", ""))).isGreaterThan(50);
        ScenarioResult settled = scenario.withTrials(20_000).odds();
        assertThat(settled.warnings()).isEmpty();
        assertThat(number(settled, "odds", "champion", "Ann")).isCloseTo(0.5, within(0.02));
    }

    @Test
    void warnsOfASingleValueThatIsMissedByNoMoreThanNoise() {
        // No share of 51 trials rounds to 50%.
        String odds = LUCKY_DRAW + "odds: {trials: 51, expect: {champion: {Ann: CHANCE}}}";
        ScenarioResult near =
                Scenario.parse(odds.replace("CHANCE", "50%")).get(0).odds();
        assertThat(near.status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(near.warnings()).singleElement().asString().contains("95% interval", "reaches the expected 50%");
        ScenarioResult far = Scenario.parse(odds.replace("CHANCE", "5%")).get(0).odds();
        assertThat(far.status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(far.warnings()).isEmpty();
    }
}
