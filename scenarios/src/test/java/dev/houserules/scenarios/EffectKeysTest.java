package dev.houserules.scenarios;

import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectKeysTest {
    /** The adder needs two turns, so the ox strikes once, for 7. */
    private static final String ADDER_AND_OX = """
            game: middle-earth
            conditions:
              venom: {damage: 2, turns: 3}
            species:
              adder:
                health: 40
                attack: 1
                attacks: [{name: bite, attack: 4, type: acid, inflicts: {venom: 100%}}, {name: tail}]
            characters:
              - {name: Rat, health: 1, count: 2}
              - {name: Adder, species: adder}
              - {name: Ox, health: 12, attack: 7}
            steps: [{fight: [Adder, Ox]}]
            """;

    private static String duel(String definitions, String first, String second) {
        return "game: middle-earth¶" + definitions + "¶characters:¶- {name: A, " + first + "}¶- {name: B, " + second
                + "}¶steps: [{fight: [A, B]}]¶";
    }

    private static String report(String yaml) throws IOException {
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(Runs.valid(yaml))).writeText(text);
        return text.toString();
    }

    @Test
    void typesMatchInAnySpellingAndAnItemsShareMultiplies() {
        // 8 x 300% x 50% is 12, so A needs two blows and B strikes one.
        ScenarioResult result = Runs.passing(duel(
                        "items: {cloak: {takes: {COLD_IRON: 0.5}}}",
                        "health: 9, attack: 8, type: Cold Iron",
                        "health: 24, attack: 1, takes: {cold-iron: 300%}, items: [cloak]")
                + "expect: {characters: {A: {health: 8}}}");
        assertThat(result.warnings()).isEmpty();
    }

    @Test
    void aGemAddsDrainAndAnItemAddsRegeneration() {
        // B strikes for 10, A regenerates 1 + 2, and then drains half of B's 8.
        Runs.passing("""
                game: middle-earth
                gems: {leech: {drain: 25%}}
                items: {moss: {regenerate: 2}}
                characters:
                  - {name: A, health: 20, attack: 8, drain: 25%, regenerate: 1, items: [moss, {power-glove: [leech]}]}
                  - {name: B, health: 8, attack: 10}
                steps: [{fight: [B, A]}]
                expect: {characters: {A: {health: 17}}}
                """);
    }

    @Test
    void aScenarioChangesTheConditionThatACatalogueFilesSpeciesInflicts(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("beasts.yaml"), """
                conditions: {venom: {damage: 1, deals: 50%}}
                species: {adder: {health: 50, inflicts: {venom: 100%}}}
                """);
        Path file = Files.writeString(folder.resolve("story.yaml"), """
                game: middle-earth
                catalogue: beasts.yaml
                characters: [{name: A, species: adder}, {name: B, health: 6, attack: 4}]
                steps: [{fight: [A, B]}]
                """);
        Scenario story = Scenario.read(file).get(0);
        // B loses 1 to each blow and then the venom, and strikes back for 2 while it lives.
        assertThat(story.run().number("characters", "A", "health")).isEqualTo(46);
        assertThat(story.with("conditions.venom.damage", "3").run().number("characters", "A", "health"))
                .isEqualTo(48);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seed                                   | 2    | 33
            conditions.venom.deals                 | 50%  | 37
            conditions.venom.skips                 | true | 40
            conditions.venom.attack                | -5   | 38
            characters.Adder.attacks.tail.attack   | 8    | 40
            characters.Adder.attacks.2.blows       | 8    | 40
            characters.Ox.takes.acid               | 300% | 40
            species.adder.attacks.bite.drain       | 100% | 37
            """)
    void aPathReachesWhatTheFileLeavesOut(String path, String value, int health) {
        ScenarioResult result =
                Scenario.parse(ADDER_AND_OX).get(0).with(path, value).run();
        assertThat(Runs.valid(result).number("characters", "Adder", "health")).isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            characters.Adder.attacks.tail.attack | {min: 1, max: 20}       | 6
            characters.Ox.takes.acid             | {min: 100%, max: 400%, step: 25%} | 225%
            conditions.venom.damage              | {min: 1, max: 20}       | 7
            conditions.venom.deals               | {min: 0%, max: 100%, step: 25%}   | 0%
            """)
    void tuningStartsFromTheValueThatApplies(String path, String range, String tuned) {
        String yaml = ADDER_AND_OX.replace("health: 40", "health: 1") + """
                odds: {expect: {survives: {Adder: {min: 99%}}}}
                tune: {""" + path + ": " + range + "}";
        assertThat(Scenario.parse(yaml).get(0).tune().changes())
                .map(Tuning.Change::to)
                .containsExactly(tuned);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            inflicts: {venon: 50%}                | did you mean `venom`?
            attacks: [{inflicts: {venon: 50%}}]   | did you mean `venom`?
            inflicts: {venom: 150%}               | limited to 0% to 100%
            drain: 101%                           | limited to 0% to 100%
            drain: 50                             | did you mean `50%`?
            takes: {fire: 2}                      | did you mean `200%`?
            takes: {fire: -5%}                    | limited to 0% to 10,000%
            takes: {fire: "1,000%"}               | ambiguous
            heals: {below: 20}                    | did you mean `20%`?
            target: weekest                       | did you mean `weakest`?
            attacks: [{name: bite, atack: 3}]     | did you mean `attack`?
            """)
    void aMistakeIsRefusedWithItsLineAndTheLikelyCorrection(String keys, String words) {
        Runs.assertProblem(
                Runs.run(duel("conditions: {venom: {damage: 1}}", "health: 1, " + keys, "health: 1")),
                INVALID,
                "4:",
                words);
    }

    @Test
    void aSessionKeepsTheConditionsOfItsScenario() {
        MiddleEarthSession session = MiddleEarthSession.from(
                        Scenario.parse(ADDER_AND_OX).get(0))
                .withCharacter(Map.of("name", "Elk", "health", 12, "attack", 7))
                .withStep("fight", List.of("Adder", "Elk"));
        assertThat(Runs.passing(session.toYaml()).number("characters", "Adder", "health"))
                .isEqualTo(26);
    }

    @Test
    void attacksHaveALimit() {
        Runs.assertProblem(
                Runs.run(duel("", "health: 1, attacks: [" + "{}, ".repeat(21) + "]", "health: 1")),
                INVALID,
                "4:",
                "21 attacks, past the limit of 20");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            conditions: {venom: {damage: 1}} | defense: 0                           | nothing inflicts `venom`
            seed: 1                          | type: fire, takes: {fier: 0}         | did you mean `fire`?
            seed: 1                          | heals: {}                            | no `healing`
            seed: 1                          | attacks: [{to-hit: -2}, {to-hit: -1}] | a `to-hit` of at most -1
            """)
    void whatCanHaveNoEffectGetsAWarning(String definitions, String keys, String words) {
        assertThat(Runs.valid(duel(definitions, "health: 1, " + keys, "health: 1, attack: 1"))
                        .warnings())
                .singleElement()
                .asString()
                .contains(words);
    }

    @Test
    void oneAttackThatCanHitIsEnough() {
        assertThat(Runs.valid(duel("", "health: 1, attacks: [{to-hit: 1}, {to-hit: 5}]", "health: 1, evasion: 5"))
                        .warnings())
                .isEmpty();
    }

    @Test
    void theCastShowsAttacksAndEffectsOnlyWhereThereAreSome() throws IOException {
        assertThat(report(ADDER_AND_OX))
                .contains("Effects", "bite 4 / tail 1", "bite: acid damage, inflicts venom 100%");
        assertThat(report(duel("", "health: 5, healing: 3, heals: {times: 2}", "health: 1")))
                .contains("heals 3 at or below 50%, 2 times");
        assertThat(report(duel("", "health: 5", "health: 1"))).doesNotContain("Effects", "Blows");
    }
}
