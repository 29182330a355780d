package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WhatIfTest {
    private static final Scenario DUEL = Scenario.parse("""
        game: middle-earth
        x-strong: &strong {health: 50, attack: 3}
        characters:
          - {name: Legolas, species: elf}
          - {name: J. R., <<: *strong}
          - {name: Twin, <<: *strong}
        expect: {characters: {Legolas: {health: {min: 1}}}}
        """).get(0);

    private static Object health(Scenario scenario, String name) {
        return Runs.valid(scenario.run()).fact("characters", name, "health").orElseThrow();
    }

    @Test
    void aPathIntoABuiltInEntryChangesOneKey() {
        ScenarioResult changed = DUEL.with("species.elf.health", "470").run();
        assertThat(changed.number("characters", "Legolas", "health")).isEqualTo(470);
        assertThat(changed.fact("characters", "Legolas", "attack-dice")).contains("2d12+98");
        assertThat(health(DUEL, "Legolas")).isEqualTo(460L);
    }

    @Test
    void aMergedValueChangesInTheNamedPlaceOnly() {
        Scenario changed = DUEL.with("characters.J. R..health", "7");
        assertThat(health(changed, "J. R.")).isEqualTo(7L);
        assertThat(health(changed, "Twin")).isEqualTo(50L);
    }

    @Test
    void aListEntryGoesByItsNumberAndAValueIsYaml() {
        assertThat(DUEL.with("characters.3.items", "[axe, robe]").run().fact("characters", "Twin", "items"))
                .contains(List.of("axe", "robe"));
    }

    @Test
    void aNewNameMayHaveDots() {
        assertThat(DUEL.with("expect.characters.J. R..health", "49").run().problems())
                .singleElement()
                .asString()
                .contains("J. R..health is 50, expected 49");
    }

    @Test
    void aPathIntoAPresetKeepsTheRestOfIt() {
        ScenarioResult result = Scenario.parse("{game: dodger, difficulty: linear, levels: [{level: 1}]}")
                .get(0)
                .with("difficulty.spawn-ms", "99")
                .run();
        assertThat(result.number("levels", 0, "spawn-ms")).isEqualTo(99);
        assertThat(result.number("levels", 0, "max-speed")).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        species.elff.health       | did you mean `elf`
        species.elf.helth         | did you mean `health`
        specie.elf.health         | did you mean `species`
        characters.Legolaz.health | did you mean `Legolas`
        characters.4.health       | from 1 to 3
        game.size                 | single value
        x-strong.health           | would do nothing
        """)
    void aWrongPathIsRefused(String path, String words) {
        ScenarioResult result = DUEL.with(path, "5").with("seed", "2").run();
        assertThat(result.status()).isEqualTo(ScenarioResult.Status.INVALID);
        assertThat(result.toString()).contains(words);
    }

    @Test
    void checksAreData() {
        ScenarioResult result = Runs.run("""
        game: bowling
        games:
          - {rolls: 12x10, expect: {score: {max: 290}, complete: true}}
        """);
        assertThat(result.allChecks())
                .map(Check::path, Check::line, Check::expected, Check::actual, Check::passed, Check::distance)
                .containsExactly(
                        tuple(
                                List.of("games", 0, "score"),
                                3,
                                "{max: 290}",
                                Optional.of(300L),
                                false,
                                OptionalDouble.of(10)),
                        tuple(
                                List.of("games", 0, "complete"),
                                3,
                                "true",
                                Optional.of(true),
                                true,
                                OptionalDouble.empty()));
    }

    @Test
    void aStepKnowsThoseItLeftAloneAsTheyStoodThen() {
        ScenarioResult result = Runs.valid("""
        game: middle-earth
        characters: [{name: A, species: wizard}, {name: B, health: 1}]
        steps: [{study: A}, {fight: [A, B]}]
        """);
        assertThat(result.number("steps", 0, "characters", "B", "health")).isEqualTo(1);
        assertThat(result.number("steps", 1, "characters", "B", "health")).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> result.fact("steps", 0, "characters", "C"));
    }

    @Test
    void aNewNameWithDotsMayBeUnderKeysThatTheFileLeavesOut(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("catalogue.yaml"),
                "species: {Mr. Ent: {health: 9, attack: 1}, v1.2: {health: 8, attack: 1}}");
        Scenario ents = Scenario.read(Files.writeString(folder.resolve("ents.yaml"), """
                        game: middle-earth
                        catalogue: catalogue.yaml
                        characters: [{name: J. R., species: Mr. Ent}, {name: B, species: v1.2}, {name: C, species: elf}]
                        steps: [{fight: [B, C]}]
                        """))
                .get(0);

        assertThat(health(ents.with("species.Mr. Ent.health", "5"), "J. R.")).isEqualTo(5L);
        assertThat(ents.with("species.v1.2.health", "5").isValid()).isTrue();
        assertThat(ents.with("expect.characters.J. R..health", "1").run().toString())
                .contains("is 9, expected 1");
        assertThat(ents.with("species.Mr. Ent.helth", "5").run().toString()).contains("did you mean `health`");
    }

    @Test
    void aPathToARowOfATableIsRefused() {
        Scenario table = Scenario.parse("{game: bowling, games-from: examples/league.csv}")
                .get(0);

        assertThat(table.with("games.1.rolls", "20x1").run().toString()).contains("cannot reach the rows of a table");
    }

    @Test
    void theChecksOfTwoEqualRunsAreEqual() {
        assertThat(Set.copyOf(DUEL.run().allChecks()))
                .isEqualTo(Set.copyOf(DUEL.run().allChecks()));
        assertThat(DUEL.with("species.elf.health", "470").run().allChecks())
                .isNotEqualTo(DUEL.run().allChecks());
    }

    @Test
    void aMisspeltKeyDoesNotDefineANameWithADotInIt() {
        String traits = "{health: 3, attack: 1}";

        assertThat(DUEL.with("species.elf.stdy", traits).run().toString()).contains("did you mean `study`");
        assertThat(DUEL.with("species.v1.2", traits).isValid()).isTrue();
        assertThat(DUEL.with("species.Dr. Who", traits).isValid()).isTrue();
    }

    @Test
    void aPathHasALimit() {
        assertThat(DUEL.with("a.".repeat(65) + "b", "1").run().toString()).contains("limit of 64 dots");
    }

    @Test
    void aPathIntoInheritedStudyKeepsItsOtherGain() {
        ScenarioResult result = Scenario.parse(
                        "{game: middle-earth, characters: [{name: A, species: wizard}], steps: [{study: A}]}")
                .get(0)
                .with("species.wizard.study.attack", "0")
                .run();
        assertThat(result.fact("characters", "A", "attack-dice")).contains("2d20+1d12+120");
        assertThat(result.number("characters", "A", "defense")).isEqualTo(9);
    }
}
