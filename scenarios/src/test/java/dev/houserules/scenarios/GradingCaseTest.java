package dev.houserules.scenarios;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.chance.Dice;
import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.text.IndentedJson;
import dev.houserules.scenarios.internal.text.JsonLine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class GradingCaseTest {
    private static final String LEVEL = "{game: dodger, levels: [{level: 2, expect: {max-speed: 16}}]}";

    record Bet(String expect, double odds) {}

    record Setup(Map<String, Bet> bets, Dice roll, boolean isOpen) {}

    record Result(double sum, Dice roll, int draw) {}

    private static final TestGame<Setup, Result> BETS = new TestGame<>(
            "bets", Setup.class, Result.class, (setup, chance) -> new Result(0.3, setup.roll, chance.below(1000)));

    @Test
    void ourOwnFactsPassAndEachExpectedFactMatters() {
        int checked = 0;
        for (Scenario scenario : Scenario.read(Path.of("examples"))) {
            GradingCase test = GradingCase.of(scenario);
            PlayedScenario played = replay(scenario);
            String reply = IndentedJson.text(played.facts());
            assertThat(test.check(reply)).as(scenario.name()).isEmpty();
            assertThat(test.check(played.facts())).isEmpty();
            for (Comparison comparison : played.checks().stream().limit(30).toList()) {
                for (Object wrong : List.of(List.of(), -123_456, "something else", Map.of())) {
                    if (!wrong.equals(comparison.actual().plain())) {
                        assertThat(test.check(changed(played.facts(), comparison.path(), List.of(wrong))))
                                .as("%s as %s", comparison.subject(), wrong)
                                .map(Problem::reason)
                                .containsOnly("expectation");
                    }
                }
                assertThat(test.check(changed(played.facts(), comparison.path(), List.of())))
                        .as("without %s", comparison.subject())
                        .isNotEmpty();
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(50);
    }

    @Test
    void whatIsSentPlaysAsTheFileDoes() {
        List<Scenario> examples = Scenario.read(Path.of("examples")).stream()
                .filter(scenario -> scenario.dependencies().isEmpty())
                .filter(scenario -> GradingCase.of(scenario).hasExpectations())
                .toList();
        assertThat(examples).hasSizeGreaterThan(4).allSatisfy(scenario -> {
            String json = GradingCase.of(scenario).json();
            assertThat(json).doesNotContain("\"expect\"", "\"odds\"", "\"tune\"", "\"x-", "\n", "%\"");
            assertThat(JsonLine.readObject(json)).containsKey("game");
            // A file needs a % sign on some shares, and an expected error to excuse a refusal.
            PlayedScenario again = replay(Scenario.parse(json).get(0));
            if (again.problems().stream().noneMatch(fault -> fault.text().contains("% sign"))) {
                assertThat(again.facts()).as(json).isEqualTo(replay(scenario).facts());
            }
        });
    }

    @Test
    void keysAreSentInTheManualsSpellingAndNumbersAsNumbers() {
        assertThat(of("""
                Game: Bowling
                x-base: &base {Player: 007, rolls: [10, 7, 13x0]}
                handicap: {base: 200, percent: 90%, Negative: Yes}
                players: [{name: 007, entering_average: 150}]
                games:
                  - {<<: *base, ROLLS: [3, 4, 2x0], x-note: 1, expect: {running: 7}}
                  - {player: 007, marks: 9011}
                """).json()).isEqualTo("""
                {"game":"bowling","handicap":{"base":200,"percent":90,"negative":true},\
                "players":[{"name":"007","entering-average":150}],\
                "games":[{"rolls":[3,4,"2x0"],"player":"007"},{"player":"007","marks":"9011"}]}""");
    }

    @Test
    void aChanceIsSentAsAFractionHoweverItIsWritten() {
        for (String chance : List.of("75%", "75", "0.75")) {
            assertThat(of("""
                    game: middle-earth
                    species: {odds: {health: 9, attack: 2d6, hit-chance: %s}}
                    characters: [{name: expect, species: odds}, {name: Zoë, species: odds}]
                    tournament: {}
                    """.formatted(chance)).json())
                    .contains(
                            "{\"odds\":{\"health\":9,\"attack\":\"2d6\",\"hit-chance\":0.75}}",
                            "\"expect\"",
                            "Zo\\u00EB");
        }
    }

    @Test
    void aCustomGameKeepsItsOwnNamesAndIsCheckedByItsTypes() {
        GradingCase test = GradingCase.of(BETS.parse("""
                bets: {x-wing: {expect: 12, odds: 5%}}
                roll: 1d4+5
                is_open: no
                expect: {sum: 0.3, roll: 1d4+5}
                odds: {trials: 10}
                """));
        assertThat(test.json()).isEqualTo("""
                {"game":"bets","bets":{"x-wing":{"expect":"12","odds":0.05}},"roll":"1d4+5","is-open":false}""");
        assertThat(test.check(Map.of("sum", 0.1 + 0.2, "roll", "10-1d4"))).isEmpty();
        assertThat(test.check(Map.of("sum", Double.NaN, "roll", "1d6")))
                .map(Problem::message)
                .containsExactly("sum is NaN, expected 0.3", "roll is 1d6, expected 1d4+5");
        assertThat(test.seedWarnings()).isEmpty();
    }

    @Test
    void anExpectationThatNeedsOurDrawsGetsAWarning() {
        Scenario scenario = BETS.parse("bets: {}\nroll: 1\nis-open: no");
        Object draw = scenario.run().fact("draw").orElseThrow();
        assertThat(GradingCase.of(scenario.with("expect", "{draw: " + draw + "}"))
                        .seedWarnings())
                .singleElement()
                .asString()
                .contains("depends on its seed");
    }

    @Test
    void aWrongFactSaysWhatIsWrongWithIt() {
        assertThat(speed("16.0")).isEmpty();
        assertThat(speed("15")).containsExactly("level 2: max-speed is 15, expected 16");
        assertThat(speed("\"16\"")).containsExactly("level 2: max-speed is \"16\" (text, not a number), expected 16");
        assertThat(speed("16.5")).containsExactly("level 2: max-speed is 16.5, expected 16");
        assertThat(speed("1e999999999")).containsExactly("level 2: max-speed is 1E+999999999, expected 16");
        assertThat(speed("null")).containsExactly("level 2: max-speed is null, expected 16");
        assertThat(of(LEVEL).check("{\"levels\":[]}"))
                .map(Problem::message)
                .containsExactly("level 2: max-speed is missing, expected 16");
    }

    @Test
    void anErrorIsAFactAndNullIsNotMissing() {
        GradingCase test = of("""
                game: bowling
                games:
                  - {rolls: 7 7, expect: {error: too-many-pins, score: null}}
                  - {rolls: 12x10}
                  - {rolls: 3}
                  - {total: 100}
                """);
        assertThat(test.check("{\"games\":[{\"error\":\"too-many-pins\",\"score\":null}]}"))
                .isEmpty();
        assertThat(test.check("{\"games\":[{\"error\":null}]}"))
                .map(Problem::message)
                .containsExactly(
                        "game 1: error is null, expected too-many-pins", "game 1: score is missing, expected null");
        assertThat(test.bowlingGames()).map(BowlingGame::runningScore).containsExactly(300);
        assertThat(test.bowlingEntries()).isEqualTo(4);
    }

    @Test
    void anythingButOneSmallJsonObjectIsABadReply() {
        GradingCase test = of(LEVEL);
        assertThat(List.of(
                        "",
                        "16",
                        "[]",
                        "{",
                        "{\"a\":[",
                        "{\"a\":",
                        "{} {}",
                        "{'a': 1}",
                        "{\"a\":NaN}",
                        "{\"a\":1,\"a\":2}",
                        "{\"a\":1e99999999999}",
                        "{\"a\":" + "[".repeat(100_000),
                        "{\"a\":" + "9".repeat(100_000) + "}",
                        " ".repeat(5 << 20) + "{}"))
                .allSatisfy(reply ->
                        assertThat(test.check(reply)).map(Problem::reason).containsExactly("bad-reply"));
    }

    @Test
    void aScenarioThatIsNoFairTestIsRefused() {
        assertThatThrownBy(() -> of(LEVEL.replace("16", "17")))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("<text>:1:56: level 2: max-speed is 16, expected 17");
        assertThatThrownBy(() -> of("game: chess")).hasMessageContaining("it is invalid");
        GradingCase withTable =
                GradingCase.of(Scenario.read(Path.of("examples/league.csv")).get(0));
        assertThat(withTable.bowlingEntries()).isPositive();
        assertThatThrownBy(withTable::json).hasMessageContaining("a program is sent only the scenario");
    }

    private static GradingCase of(String yaml) {
        return GradingCase.of(Scenario.parse(yaml).get(0));
    }

    private static List<String> speed(String json) {
        return of(LEVEL).check("{\"levels\":[{\"max-speed\":" + json + "}]}").stream()
                .map(Problem::message)
                .toList();
    }

    private static PlayedScenario replay(Scenario scenario) {
        return scenario.loaded().replayWithoutOdds(scenario.loaded().seed(scenario.settings()));
    }

    /** A copy in which the fact at a path is replaced by one value, or by none. */
    private static Map<String, Object> changed(Map<?, ?> facts, List<Object> path, List<Object> replacement) {
        Map<String, Object> copy = new HashMap<>();
        facts.forEach((key, value) -> copy.put(key.toString(), value));
        String key = path.get(0).toString();
        below(copy.remove(key), path, replacement).forEach(value -> copy.put(key, value));
        return copy;
    }

    private static List<Object> below(@Nullable Object value, List<Object> path, List<Object> replacement) {
        List<Object> rest = path.subList(1, path.size());
        if (rest.isEmpty()) {
            return replacement;
        }
        if (value instanceof List<?> list) {
            List<Object> copy = new ArrayList<>(list);
            int index = (Integer) rest.get(0);
            copy.addAll(index, below(copy.remove(index), rest, replacement));
            return List.of(copy);
        }
        return List.of(changed((Map<?, ?>) requireNonNull(value), rest, replacement));
    }
}
