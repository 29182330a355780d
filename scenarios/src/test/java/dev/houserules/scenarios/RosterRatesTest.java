package dev.houserules.scenarios;

import static dev.houserules.scenarios.ScenarioResult.Status.FAILED;
import static dev.houserules.scenarios.ScenarioResult.Status.INVALID;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RosterRatesTest {
    /** Ann and Bob kill with one blow, so the coin decides between them. Cub can hurt nobody. */
    private static final String THREE = """
        game: middle-earth
        characters:
          - {name: Ann, health: 5, attack: 9}
          - {name: Bob, health: 6, attack: 9}
          - {name: Cub, health: 5, attack: 0}
        rules: {min-damage: 0}
        """;

    private static String expecting(String facts) {
        return THREE + "odds: {matchups: true, expect: {" + facts + "}}\n";
    }

    private static List<String> checked(String facts) {
        return Runs.passing(expecting(facts)).allChecks().stream()
                .map(check ->
                        check.path().stream().skip(2).map(Object::toString).collect(joining(">")))
                .toList();
    }

    @Test
    void aWinRateIsTheMeanMatchupAndEqualsShareThePicks() {
        Runs.passing(expecting(
                "win-rate: {Ann: 75.00%, Bob: 75.00%, Cub: 0}, pick-rate: {Ann: 50.00%, Bob: 50.00%, Cub: 0}"));
    }

    @Test
    void aStalemateIsNeitherAWinNorALoss() {
        Runs.passing(THREE.replace("{name: Cub, health: 5, attack: 0}", "{name: Cub, health: 5, attack: 0, defense: 9}")
                + "odds: {matchups: true, expect: {win-rate: {Ann: 25.00%, Cub: 0}, pick-rate: {'*': 33.33%}}}");
    }

    @Test
    void aSampledWinRateHasAnIntervalAndNoPickRate() {
        ScenarioResult result = Runs.passing(THREE + """
            odds:
              matchups: true
              method: sampled
              trials: 400
              expect: {win-rate: {Ann: {min: 71%, max: 79%}}, pick-rate: null}
            """);
        assertThat(result.number("odds", "win-rate", "Ann")).isCloseTo(0.75, within(0.04));
        assertThat(result.warnings()).anyMatch(warning -> warning.message().contains("95% interval"));
    }

    @Test
    void aRateThatTheOddsCannotHaveIsRefusedWithTheReason() {
        Runs.assertProblem(
                Runs.run(THREE + "odds: {expect: {win-rate: {Ann: 75%}}}"), INVALID, "7:", "`matchups: true`");
        Runs.assertProblem(
                Runs.run(THREE + "odds: {matchups: true, method: sampled, expect: {pick-rate: {Cub: 0}}}"),
                INVALID,
                "7:",
                "not with `method: sampled`");
        Runs.assertProblem(
                Runs.run(THREE.replace("name: Ann,", "name: Ann, species: elf, random-items: 1,")
                        + "odds: {matchups: true, trials: 10, expect: {pick-rate: {Cub: 0}}}"),
                INVALID,
                "7:",
                "sampled because trials were asked for");
        String crowd = IntStream.rangeClosed(1, 201)
                .mapToObj(i -> "{name: E" + i + ", species: elf}")
                .collect(joining(", ", "game: middle-earth\ncharacters: [", "]\n"));
        Runs.assertProblem(
                Runs.run(crowd + "odds: {matchups: true, expect: {pick-rate: {E1: 0}}}"),
                INVALID,
                "3:",
                "limit of 200 characters");
    }

    @Test
    void aStarChecksEveryCharacterThatIsNotNamedBesideIt() {
        assertThat(checked("win-rate: {'*': 75%, Cub: 0}")).containsExactly("Cub", "Ann", "Bob");
        Runs.assertProblem(Runs.run(expecting("win-rate: {'*': {min: 45%}}")), FAILED, "7:", "win-rate.Cub is 0%");
    }

    @Test
    void aStarSkipsACharacterAgainstItself() {
        assertThat(checked("matchups: {'*': {'*': {min: 0}}}")).hasSize(6);
        assertThat(checked("matchups: {'*': {Cub: 1}}")).containsExactly("Ann>Cub", "Bob>Cub");
        assertThat(checked("matchups: {Cub: {'*': 0}}")).containsExactly("Cub>Ann", "Cub>Bob");
    }

    @Test
    void aStarDoesNotPassOverADuelThatNeverEnds() {
        Runs.assertProblem(
                Runs.run(expecting("duels: {'*': {'*': {mean-strikes: {max: 9}}}}")
                        .replace("attack: 0", "attack: 0, defense: 9")),
                FAILED,
                "7:",
                "duels.Ann.Cub is null");
    }

    @Test
    void aCharacterCalledStarKeepsTheKey() {
        assertThat(Runs.passing(expecting("win-rate: {'*': 0}").replace("Cub", "'*'"))
                        .checks())
                .isOne();
    }

    @Test
    void aStarThatWouldCheckNothingIsRefused() {
        for (String facts : List.of(
                "win-rate: {Ann: 75%, Bob: 75%, Cub: 0, '*': 1}", "matchups: {Cub: {Ann: 0, Bob: 0, '*': 1}}")) {
            Runs.assertProblem(Runs.run(expecting(facts)), INVALID, "7:", "would check nothing");
        }
    }

    @Test
    void aStarIsOnlyForTheOdds() {
        Runs.assertProblem(
                Runs.run(THREE + "expect: {characters: {'*': {health: 5}}}"), INVALID, "7:", "no character called `*`");
    }

    @Test
    void anUpdateLeavesAStarAlone(@TempDir Path folder) throws IOException {
        ExpectationUpdate update = ExpectationUpdate.of(
                Files.writeString(folder.resolve("roster.yaml"), expecting("win-rate: {'*': 10%, Cub: 20%}")));
        assertThat(update.kept().values())
                .containsExactly("a `*` stands for many values", "a `*` stands for many values");
        assertThat(update.updatedFile().orElseThrow()).asString().contains("{'*': 10%, Cub: 0%}");
    }

    @Test
    void aStarIsATargetForTuning() {
        Tuning tuning = Scenario.parse("""
            game: middle-earth
            characters:
              - {name: Ann, health: 60, attack: 2d6, hit-chance: 70%}
              - {name: Bob, health: 40, attack: 1d12, hit-chance: 70%}
              - {name: Cub, health: 50, attack: 1d8, hit-chance: 90%}
            tune: {characters.*.health: {within: 40%}}
            odds: {matchups: true, expect: {win-rate: {"*": {min: 45%, max: 55%}}}}
            """).get(0).tune();
        assertThat(tuning.changes()).isNotEmpty();
        assertThat(Runs.passed(tuning.tuned().run()).checks()).isEqualTo(3);
    }
}
