package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;

/** The ends of each range are allowed, and the next value is not. */
class BoundsTest {
    @Test
    void aPaceMayBeAtTheEndsOfItsRanges() {
        assertThat(new Pace(1, 1, 100_000).maxSpeed()).isEqualTo(100_000);
        assertThatIllegalArgumentException().isThrownBy(() -> new Pace(0, 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Pace(1, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Pace(1, 1, 100_001));
    }

    @Test
    void aStartScoreIsFromZeroToABillion() {
        FlightPlan plan = FlightPlan.of(Difficulty.formula());
        assertThat(plan.withStartScore(0)).isEqualTo(plan);
        assertThat(plan.withStartScore(1_000_000_000).startScore()).isEqualTo(1_000_000_000);
        assertThatIllegalArgumentException().isThrownBy(() -> plan.withStartScore(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> plan.withStartScore(1_000_000_001));
    }

    @Test
    void onlyASpeedThatIsTooHighIsPastTheLimit() {
        assertThat(refusalOfSpeeds("1", "100001").isPastLimit()).isTrue();
        assertThat(refusalOfSpeeds("0", "100000").isPastLimit()).isFalse();
    }

    private static IllegalDifficultyException refusalOfSpeeds(String min, String max) {
        return catchThrowableOfType(
                IllegalDifficultyException.class,
                () -> Difficulty.builder()
                        .minSpeed(Formula.parse(min))
                        .maxSpeed(Formula.parse(max))
                        .build());
    }
}
