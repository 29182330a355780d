package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules as files state them: each file under {@code src/test/resources/rules} must pass and check something. */
class RulesTest {
    @TestFactory
    Stream<DynamicTest> everyScenarioPasses() {
        return Stream.of("examples", "src/test/resources/rules")
                .flatMap(folder -> Scenario.read(Path.of(folder)).stream())
                .map(scenario -> DynamicTest.dynamicTest(
                        scenario.name(),
                        () -> assertThat(Runs.passed(scenario.run()).checks()).isPositive()));
    }

    @Test
    void factsAreReadByPath() {
        ScenarioResult result = Runs.valid("game: bowling¶games: [{rolls: 12x10}, {rolls: 3}]");
        assertThat(result.number("games", 0, "score")).isEqualTo(300);
        assertThat(result.fact("games", 1, "score")).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> result.fact("games", 0, "scor"));
    }

    @Test
    void aPlayersUnfinishedGameIsWarnedOfUnlessForeseen() {
        assertThat(Runs.passing(
                                "game: bowling¶games: [{player: A, rolls: 3}, {player: A, rolls: 3, expect: {complete: no}}]")
                        .warnings())
                .singleElement()
                .asString()
                .contains("game 1 is not complete");
    }

    @Test
    void addingACharacterOrAStepDoesNotRerollTheOthers() {
        String cast =
                "game: middle-earth¶characters: [%s{name: A, species: elf, random-items: 2}, {name: B, species: troll, random-items: 2}]¶steps: [%s{fight: [A, B]}]";
        for (long seed = 0; seed < 10; seed++) {
            ScenarioResult alone = Runs.valid("seed: " + seed + "¶" + cast.formatted("", ""));
            ScenarioResult joined = Runs.valid("seed: " + seed + "¶"
                    + cast.formatted("{name: C, species: wizard, random-items: 3}, ", "{study: C}, "));
            assertThat(joined.fact("steps", 1, "characters")).isEqualTo(alone.fact("steps", 0, "characters"));
        }
    }

    @Test
    void aStepListsOnlyThoseItChanged() {
        ScenarioResult result = Runs.valid(
                "game: middle-earth¶characters: [{name: A, species: wizard}, {name: B, health: 1}]¶steps: [{study: A}, {fight: [A, B]}]");
        assertThat(((Map<?, ?>) result.fact("steps", 0, "characters").orElseThrow()).keySet())
                .singleElement()
                .isEqualTo("A");
        assertThat(result.fact("steps", 0, "alive")).contains(List.of("A", "B"));
    }

    @Test
    void aTypicalBuiltInDuelLastsFiveToTwentyBlows() {
        List<String> species = List.of("wizard", "elf", "dwarf", "troll");
        long typical = IntStream.range(0, 800)
                .mapToLong(i -> (Long) Runs.valid(
                                "game: middle-earth¶seed: %d¶characters: [{name: A, species: %s, random-items: 2}, {name: B, species: %s, random-items: 2}]¶steps: [{fight: [A, B]}]"
                                        .formatted(i, species.get(i % 4), species.get(i / 4 % 4)))
                        .fact("steps", 0, "strikes")
                        .orElseThrow())
                .filter(strikes -> strikes >= 5 && strikes <= 20)
                .count();
        assertThat(typical).isGreaterThan(760);
    }

    @ParameterizedTest
    @ValueSource(strings = {"examples/balance.yaml", "examples/survival.yaml"})
    void sampledOddsAreTheSameOnAnyNumberOfThreads(Path file) {
        Scenario scenario = Scenario.read(file).get(0).withTrials(300);
        assertThat(scenario.withThreads(1).odds().facts())
                .isEqualTo(scenario.withThreads(5).odds().facts())
                .isNotEqualTo(scenario.withSeed(2).odds().facts());
    }

    @Test
    void gemsThatCanNeverBeDrawnAreWarnedOf() {
        String scenario = """
        game: middle-earth
        catalogue: none
        items: {stick: {attack: 1}}
        gems: {opal: {attack: 5}}
        characters: [{name: A, health: 9, random-items: 1}, {name: B, health: 9, random-items: 1}]
        tournament:
        """;
        assertThat(Runs.valid(scenario).warnings()).singleElement().asString().contains("no gem is ever drawn");
        assertThat(Runs.valid(scenario + "item-pool: [stick, power-glove]").warnings())
                .isEmpty();
    }
}
