package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StillSampledTest {
    @ParameterizedTest
    @CsvSource({"single-elimination, true", "round-robin, false"})
    void aFileWithTrialsIsToldWhetherExactOddsWouldWork(String format, boolean told) throws IOException {
        ScenarioResult result = Runs.passing("""
        game: middle-earth
        characters: [{name: A, species: elf, random-items: 1}, {name: B, species: troll}]
        tournament: {format: %s}
        odds: {trials: 10, expect: {method: sampled}}
        """.formatted(format));
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(result)).writeText(text);
        assertThat(text.toString().contains("`method: exact` would work")).isEqualTo(told);
    }
}
