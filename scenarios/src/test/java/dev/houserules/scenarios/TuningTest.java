package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {
    private static final String CAT_AND_MOUSE = """
        game: middle-earth
        characters:
          - {name: Mouse, health: 70, attack: d4+1}
          - {name: Cat, health: 40, attack: 2d6}
          - {name: Owl, health: 9}
        steps: [{fight: [Mouse, Cat]}]
        odds: {expect: {survives: {Mouse: {min: 45%, max: 55%}}}}
        """;

    private static Scenario tuning(String block) {
        return Scenario.parse(CAT_AND_MOUSE + "tune: " + block).get(0);
    }

    private static String text(Tuning tuning) throws IOException {
        StringWriter text = new StringWriter();
        ScenarioReport.of(List.of(tuning.result())).writeText(text);
        return text.toString();
    }

    @Test
    void theChangeIsTheSmallestOfAllThatMeetTheTarget() {
        Scenario scenario = tuning(
                "{characters.Mouse.health: {min: 60, max: 90}, characters.Cat.health: {min: 30, max: 50, step: 2}}");
        double least = Double.POSITIVE_INFINITY;
        for (int mouse = 60; mouse <= 90; mouse++) {
            for (int cat = 30; cat <= 50; cat += 2) {
                if (scenario.with("characters.Mouse.health", "" + mouse)
                        .with("characters.Cat.health", "" + cat)
                        .run()
                        .problems()
                        .isEmpty()) {
                    least = Math.min(least, Math.hypot((mouse - 70) / 30.0, (cat - 40) / 20.0));
                }
            }
        }
        Tuning tuning = scenario.tune();
        assertThat(tuning.size()).isBetween(least - 1e-9, 1.05 * least);
        Scenario changed = scenario;
        for (Tuning.Change change : tuning.changes()) {
            changed = changed.with(change.path(), change.to());
        }
        assertThat(changed.run().requirePassed().fact("odds"))
                .isEqualTo(tuning.result().requirePassed().fact("odds"));
    }

    @Test
    void oddsThatMoveInJumpsAreTunedToo() {
        Tuning tuning = Scenario.parse("""
        game: middle-earth
        characters: [{name: A, health: 30, attack: 20, hit-chance: 50%}, {name: B, health: 100, attack: 20, hit-chance: 50%}]
        tournament: {first-strike: coin}
        tune: {characters.A.health: {min: 1, max: 200}}
        odds: {expect: {champion: {A: 50%}}}
        """).get(0).tune();
        assertThat(tuning.changes()).map(Object::toString).containsExactly("characters.A.health: 30 → 81");
    }

    @Test
    void sampledOddsAreConfirmedTheSameOnAnyNumberOfThreads() throws IOException {
        Scenario scenario = tuning("{characters.*.health: {within: 50%}}")
                .with("odds.method", "sampled")
                .with("odds.trials", "4000");
        Tuning tuning = scenario.withThreads(1).tune();
        assertThat(text(tuning))
                .contains("fresh trials")
                .isEqualTo(text(scenario.withThreads(3).tune()));
        assertThat(tuning.trials()).isPositive();
        tuning.tuned().with("odds.method", "exact").run().requirePassed();
    }

    @Test
    void aRangeThatIsTooNarrowIsNamed() throws IOException {
        Tuning tuning = tuning("{characters.Mouse.health: {min: 65, max: 72}}").tune();
        assertThat(tuning.result().status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(text(tuning)).contains("characters.Mouse.health is stuck at the top of its range, 65 to 72");
        assertThat(Tuning.updatedFile(List.of(tuning))).isEmpty();
    }

    @Test
    void aTargetThatNothingMovesIsNamed() throws IOException {
        assertThat(text(tuning("{characters.Owl.health: {within: 50%}}").tune()))
                .contains("No number moves survives.Mouse at all");
    }

    @Test
    void valuesThatAreInvalidAreSteppedAround() {
        assertThat(tuning("{characters.Cat.hit-chance: {min: 0%, max: 150%}}")
                        .tune()
                        .isMet())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void theBudgetIsNeverPassed(int budget) {
        Scenario scenario = tuning("{characters.*.health: {within: 50%}}");
        assertThat(scenario.tune(budget).evaluations()).isBetween(1, budget);
        assertThat(scenario.with("odds.method", "sampled")
                        .withTrials(500)
                        .tune(budget)
                        .evaluations())
                .isBetween(1, budget);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {characters.Mous.health: {within: 5%}}          | did you mean `Mouse`
        {characters.Cat.helth: {within: 5%}}            | did you mean `health`
        {species.*.health: {within: 5%}}                | it has none
        {characters.Cat.name: {within: 5%}}             | not a number
        {characters.Cat.health: {min: 5}}               | needs `max`
        {characters.Cat.health: {min: 9, max: 5}}       | min above its max
        {characters.Cat.health: {min: 5%, max: 9%}}     | not a percentage
        {characters.Cat.health: {within: 40}}           | write it with %
        {characters.Cat.health: {within: 5%, step: 0}}  | above 0
        """)
    void aWrongBlockIsRefusedEvenByRun(String block, String words) {
        Runs.assertProblem(tuning(block).run(), ScenarioResult.Status.INVALID, "8:", words);
    }

    @Test
    void aFileWithNoBlockOrNoTargetIsRefused() {
        Runs.assertProblem(
                Scenario.parse(CAT_AND_MOUSE).get(0).tune().result(),
                ScenarioResult.Status.INVALID,
                "1:",
                "nothing to tune");
        Runs.assertProblem(
                tuning("{characters.Cat.health: {within: 50%}}")
                        .with("odds.expect", "{method: exact}")
                        .tune()
                        .result(),
                ScenarioResult.Status.INVALID,
                "8:",
                "no target");
    }

    @Test
    void aTargetBeyondAPlateauIsReachedByTheLeastChange() {
        Tuning tuning = Scenario.parse("""
        game: middle-earth
        characters: [{name: A, health: 10, attack: 10}, {name: B, health: 100, attack: 17}]
        steps: [{fight: [A, B]}]
        tune: {characters.A.health: {min: 1, max: 1000}}
        odds: {expect: {survives: {A: 100%}}}
        """).get(0).tune();
        assertThat(tuning.changes()).map(Tuning.Change::to).containsExactly("154");
    }

    @Test
    void aNumberThatOnlyMovedIntoItsRangeIsNotCalledStuck() throws IOException {
        assertThat(text(tuning(
                                "{characters.Mouse.health: {min: 65, max: 72}, characters.Owl.health: {min: 20, max: 30}}")
                        .tune()))
                .contains("Mouse.health is stuck at the top")
                .doesNotContain("Owl.health is stuck");
    }

    @Test
    void aNumberThatJumpedPastTheTargetIsNotCalledStuck() throws IOException {
        assertThat(text(tuning("{characters.Mouse.health: {min: 70, max: 80, step: 10}}")
                        .tune()))
                .contains("the odds may jump past them")
                .doesNotContain("too narrow");
    }

    @Test
    void aRangeOfInvalidValuesIsExplained() throws IOException {
        assertThat(text(tuning("{characters.Mouse.health: {min: -50, max: 0}}").tune()))
                .contains("is outside its range, -50 to 0", "make the scenario invalid")
                .doesNotContain("No number moves", "is worth", "too narrow");
    }

    @Test
    void aFailedExpectationAboutTheMethodIsNotMet() throws IOException {
        Tuning tuning = tuning("{characters.Mouse.health: {within: 30%}}")
                .with("odds.expect.method", "sampled")
                .tune();
        assertThat(tuning.isMet()).isFalse();
        assertThat(tuning.result().status()).isEqualTo(ScenarioResult.Status.FAILED);
        assertThat(text(tuning)).contains("method is exact, expected sampled. That depends on how");
    }

    @Test
    void sampledOddsThatAreMetAlreadyStillSayWhatAStepIsWorth() throws IOException {
        Tuning tuning = tuning("{characters.Mouse.health: {within: 30%}}")
                .with("odds", "{method: sampled, trials: 2000, expect: {survives: {Mouse: {min: 5%, max: 95%}}}}")
                .tune();
        assertThat(text(tuning)).contains("met already").containsPattern("Mouse.health +\\+1 +\\+[1-5]\\.\\d");
    }

    @Test
    void oddsThatStopBeingExactAreConfirmedOnFreshTrials() throws IOException {
        Tuning tuning = Scenario.parse("""
        game: middle-earth
        characters: [{name: A, health: 1, attack: 1}, {name: B, health: 1, attack: 1}]
        tournament: {format: round-robin, first-strike: listed}
        tune: {characters.A.hit-chance: {min: 10%, max: 100%}}
        odds: {expect: {champion: {A: {min: 40%, max: 60%}}}}
        """).get(0).tune();
        assertThat(text(tuning)).contains("fresh trials");
        assertThat(tuning.result().requirePassed().number("odds", "champion", "A"))
                .isBetween(0.5, 0.6);
    }

    private static Tuning oneBlow(int leastAttack) {
        return Scenario.parse("""
        game: middle-earth
        characters:
          - {name: Ana, health: 1, attack: 10}
          - {name: Bo, health: 10, attack: 1, hit-chance: 50%}
        steps: [{fight: [Ana, Bo]}]
        odds: {expect: {survives: {Ana: {min: 45%, max: 55%}}}}
        tune: {characters.Ana.attack: {min: LEAST, max: 20}}
        """.replace("LEAST", "" + leastAttack)).get(0).tune();
    }

    @Test
    void aStepToCertaintyIsWorthWhatItAdds() throws IOException {
        assertThat(text(oneBlow(5))).containsPattern("Ana.attack +\\+1 +\\+50\\.00");
    }

    @Test
    void aTargetThatMovesJustPastARangeIsNotCalledImmovable() throws IOException {
        assertThat(text(oneBlow(10)).replaceAll("\\s+", " "))
                .contains("with characters.Ana.attack at 9; widen its range, 10 to 20")
                .doesNotContain("No number moves");
    }
}
