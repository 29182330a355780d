package dev.houserules.scenarios;

import static dev.houserules.scenarios.Runs.assertProblem;
import static dev.houserules.scenarios.Runs.passed;
import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static dev.houserules.scenarios.SteppedGameTest.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.houserules.chance.Dice;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code exactly}, {@code at-least} and {@code at-most}, and the picture of a distribution. */
class NumberFactsTest {
    record Throw(Dice dice, Optional<Long> times) {}

    record Total(long total) {}

    private static final TestGame<Throw, Total> ROLL = new TestGame<>(
            "roll",
            Throw.class,
            Total.class,
            (given, chance) -> new Total(given.dice.roll(chance) * given.times.orElse(1L)));

    private static Scenario roll(String dice, String method, String total) {
        return ROLL.parse("dice: %s\nodds: {method: %s, expect: {total: %s}}".formatted(dice, method, total));
    }

    private static Map<?, ?> listed(String dice, String method) {
        return (Map<?, ?>) roll(dice, method, "{mean: {min: -9}}")
                .odds()
                .fact("odds", "total")
                .orElseThrow();
    }

    private static List<String> labels(Scenario scenario) throws IOException {
        return text(scenario.odds())
                .lines()
                .dropWhile(line -> !line.startsWith("Distribution of total"))
                .skip(1)
                .takeWhile(line -> line.contains("%"))
                .map(line -> line.replaceFirst(" +\\S+%.*", ""))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "sampled"})
    void anyWholeNumberCanBeExpected(String method) {
        ScenarioResult result = passed(roll("1d4-2", method, """
                {exactly: {-1: 25%, +2: 25%, 99: 0.0%}, at-least: {0: 75%, -9: 100.0%}, at-most: {0: 50%}}""").odds());
        assertThat(result.checks()).isEqualTo(6);
        assertThat(result.number("odds", "total", "at-most", -1)).isCloseTo(0.25, within(0.005));
        assertThatIllegalArgumentException().isThrownBy(() -> result.fact("odds", "total", "at-most", "few"));
    }

    @Test
    void onlyExactOddsProveAValueImpossible() {
        passed(roll("1d4", "exact", "{exactly: {5: 0}, at-least: {1: 1}}").odds());
        assertProblem(roll("1d4", "sampled", "{exactly: {5: 0}}").odds(), FAILED, "3:", "proven");
    }

    @Test
    void aKeyMustBeAWholeNumberWrittenOnce() {
        for (String key : List.of("1.5", "few", "min", "x-1", "99999999999999999999")) {
            assertProblem(roll("1d4", "exact", "{at-least: {" + key + ": 5%}}").odds(), INVALID, "3:", "whole number");
        }
        assertProblem(roll("1d4", "exact", "{exactly: {1: 25%, 01: 25%}}").odds(), INVALID, "3:", "twice");
        assertThat(Scenario.schema(ROLL)).contains("propertyNames", "at-least");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exact", "sampled"})
    void aReportListsUpToAThousandValuesInOrder(String method) {
        assertThat(listed("1d4-2", method).keySet()).hasToString("[mean, p10, median, p90, exactly]");
        assertThat(((Map<?, ?>) listed("1d4-2", method).get("exactly")).keySet())
                .hasToString("[-1, 0, 1, 2]");
        assertThat((Map<?, ?>) listed("1d1000", method).get("exactly")).hasSize(1000);
        assertThat(listed("1d1000+1d2", method).keySet()).hasToString("[mean, p10, median, p90]");
    }

    @Test
    void aNegativeValueIsANumberInCsv() throws IOException {
        StringWriter csv = new StringWriter();
        ScenarioReport.of(List.of(roll("1d4-2", "exact", "{mean: 0.5}").odds())).writeCsv(csv);
        assertThat(csv.toString()).contains(",total,exactly,-1,0.25,");
    }

    @Test
    void anExactMeanHasTenDigitsAndNoNoise() {
        passed(roll("3d7-12", "exact", "{mean: 0}").odds());
        passed(roll("1d3", "exact", "{mean: 24691357802468}")
                .with("times", "12345678901234")
                .odds());
        passed(new TestGame<>(
                        "rare",
                        Throw.class,
                        Total.class,
                        (given, chance) -> new Total(chance.happens(1e-9 / 3) ? 1 : 0))
                .parse("dice: 1\nodds: {method: exact, expect: {total: {mean: 0.0000000003333333333}}}")
                .odds());
    }

    @Test
    void tooManySampledValuesHaveNoChancesAndAWarning() {
        ScenarioResult result = new TestGame<>(
                        "wide", Throw.class, Total.class, (given, chance) -> new Total(chance.below(50_000)))
                .parse("dice: 1\nodds: {expect: {total: {exactly: {7: {max: 50%}}}}}")
                .odds();
        assertThat(result.status()).isEqualTo(FAILED);
        assertThat(result.warnings()).singleElement().asString().contains("10,000 different values");
    }

    @Test
    void anUpdateWritesExactChances(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("roll.yaml"), """
                game: roll
                dice: 1d4-2
                odds:
                  method: exact
                  expect:
                    total:
                      mean: 7
                      at-least: {-1: 5%, 2: 1.0%}
                      exactly:
                """);
        String updated = new String(
                ExpectationUpdate.of(file, any -> true, ROLL).updatedFile().orElseThrow(), UTF_8);
        assertThat(updated).contains("mean: 0.5", "at-least: {-1: 100%, 2: 25.0%}");
        assertThat(passed(Scenario.parse(updated, ROLL).get(0).run()).checks()).isEqualTo(7);
    }

    @Test
    void barsAreInOrderWithWideSpreadsBinnedAndTailsFolded() throws IOException {
        assertThat(labels(roll("1d4-2", "exact", "{mean: 0.5}"))).containsExactly("-1", "0", "1", "2");
        assertThat(labels(roll("1d100", "exact", "{mean: 50.5}")))
                .startsWith("1 to 4", "5 to 9")
                .endsWith("100");
        assertThat(labels(roll("10d6", "exact", "{mean: 35}")))
                .startsWith("18 or less", "19", "20 to 21")
                .endsWith("52 or more");
        assertThat(labels(roll("1d30", "exact", "{p10: 9}").with("times", "3"))).startsWith("3", "6 to 9", "12 to 15");
        assertThat(labels(roll("1d3-2", "exact", "{mean: 0}").with("times", "" + Long.MAX_VALUE)))
                .hasSize(3);
    }
}
