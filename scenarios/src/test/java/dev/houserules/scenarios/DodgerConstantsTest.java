package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.houserules.dodger.Keys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DodgerConstantsTest {
    private static final String CURVE = """
    game: dodger
    difficulty:
      constants: {base: 500, floor-ms: 50, growth: 2.5}
      spawn-ms: base / level + floor-ms
      overrides: {3: {max-speed: growth * 10}}
    levels: [{level: 2}, {level: 3}]
    """;

    private static Scenario curve() {
        return Scenario.parse(CURVE).get(0);
    }

    @Test
    void aPathReachesAConstantInAnySpelling() {
        ScenarioResult result =
                curve().with("difficulty.constants.Floor_MS", "120").run().requirePassed();
        assertThat(result.number("levels", 0, "spawn-ms")).isEqualTo(370);
        assertThat(result.number("levels", 1, "max-speed")).isEqualTo(25);
        assertThat(result.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    constants.bse  | 1               | there is no constant called `bse`; did you mean `base`?
    constants.base | fast            | `base` must be a number
    spawn-ms       | base + floor-mz | did you mean `floor-ms`?
    spawn-ms       | level-bse       | did you mean `base`?
    spawn-ms       | levle-1         | did you mean `level`?
    spawn-ms       | wind            | use one of base, floor-ms, growth
    constants      | {base: 1, floor-ms: 1, growth: 1, Level: 2}   | a constant cannot be called `Level`
    constants      | {base: 1, floor-ms: 1, growth: 1, floorMs: 2} | `floorMs` is written twice
    """)
    void aSlipIsRefusedOnce(String path, String value, String message) {
        Scenario changed = curve().with("difficulty." + path, value);
        assertThat(changed.isValid()).isFalse();
        assertThat(changed.run().problems()).singleElement().asString().contains(message);
    }

    @Test
    void aPathCannotGiveConstantsToAPreset() {
        Scenario preset = Scenario.parse("{game: dodger, difficulty: linear, levels: [{level: 1}]}")
                .get(0);
        assertThat(preset.with("difficulty.constants.base", "1").run().toString())
                .contains("there is no constant called `base`; there are none");
    }

    @Test
    void aPathMaySupplyAConstantThatAFormulaLacks() {
        Scenario changed = curve().with("difficulty.min-speed", "slowest").with("difficulty.constants.slowest", "7");
        assertThat(changed.run().number("levels", 0, "min-speed")).isEqualTo(7);
    }

    @Test
    void anUnusedConstantIsOnlyAWarning() {
        assertThat(curve().with("difficulty.spawn-ms", "base")
                        .run()
                        .requirePassed()
                        .warnings())
                .singleElement()
                .asString()
                .contains("no formula uses the constant `floor-ms`");
    }

    @Test
    void aSaveCarriesTheConstants(@TempDir Path folder) throws IOException {
        String save = DodgerSession.start(1, Files.writeString(folder.resolve("curve.yaml"), CURVE))
                .withFlight(Collections.nCopies(900, Keys.DOWN))
                .toYaml();
        ScenarioResult replayed =
                Scenario.parse(save).get(0).with("levels", "[{level: 3}]").run().requirePassed();
        assertThat(replayed.number("levels", 0, "max-speed")).isEqualTo(25);
    }
}
