package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class OverruledSweepTest {
    private final Scenario scenario = Scenario.parse("""
            game: dodger
            odds: {trials: 2}
            """).get(0);

    @Test
    void aSweepOfTheSeedIsRefusedAfterWithSeed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sweep.of("Seed", "1..3").play(scenario.withSeed(7), Scenario::odds))
                .withMessageContaining("withSeed takes the place of `seed`");
    }

    @Test
    void aSweepOfTheTrialsIsRefusedAfterWithTrials() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sweep.of("odds.trials", "1..3").play(scenario.withTrials(2), Scenario::odds))
                .withMessageContaining("withTrials takes the place of `odds.trials`");
    }

    @Test
    void aSweepOfAnotherPathIsPlayed() {
        assertThat(Sweep.of("odds.trials", "1..3")
                        .play(scenario.withSeed(7), Scenario::odds)
                        .rows())
                .map(row -> row.fact("odds", "trials").orElseThrow())
                .containsExactly(1L, 2L, 3L);
    }
}
