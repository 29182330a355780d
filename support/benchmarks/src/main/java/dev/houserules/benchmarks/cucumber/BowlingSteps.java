package dev.houserules.benchmarks.cucumber;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.RuleSet;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.util.OptionalInt;

/** Cucumber scores with the same engine, so only the runners differ. */
public class BowlingSteps {
    private OptionalInt score = OptionalInt.empty();

    @When("I bowl {string}")
    public void bowl(String marks) {
        score = BowlingGame.parse(RuleSet.TEN_PIN, marks).finalScore();
    }

    @Then("the score is {int}")
    public void check(int expected) {
        if (!score.equals(OptionalInt.of(expected))) {
            throw new AssertionError("the score is " + score);
        }
    }
}
