package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.houserules.chance.Chance;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SurvivalTest {
    private static final Difficulty FASTER_AT_FOUR = Difficulty.builder()
            .spawnMs(level -> 400)
            .minSpeed(level -> 5)
            .maxSpeed(level -> level < 4 ? 10 : 15)
            .build();
    private static final FlightPlan PLAN = FlightPlan.of(FASTER_AT_FOUR);

    private static Survival idle(FlightPlan plan, int firstSeed, int lastSeed) {
        Survival survival = Survival.of(plan, chance -> Pilot.IDLE);
        for (int seed = firstSeed; seed <= lastSeed; seed++) {
            survival.fly(Chance.seeded(seed));
        }
        return survival;
    }

    @Test
    void aSpikeInThePaceNeedsNoPilot() {
        assertThat(Spike.find(FASTER_AT_FOUR, Map.of())).containsExactly(new Spike.Speed(4, 10, 15));
    }

    @Test
    void joinedCountsAreThoseOfAllTheRuns() {
        Survival joined = idle(PLAN, 1, 10);
        joined.addAll(idle(PLAN, 11, 20));
        Survival whole = idle(PLAN, 1, 20);

        assertThat(joined.runs()).isEqualTo(20);
        assertThat(joined.ticks(50)).isEqualTo(whole.ticks(50));
        assertThat(joined.crashes(1)).isEqualTo(whole.crashes(1)).isEqualTo(20 - whole.reaching(2));
    }

    @Test
    void theLevelsOfAStartScoreBeginAtTickZero() {
        assertThat(idle(PLAN.withStartScore(FASTER_AT_FOUR.pointsPerLevel()), 1, 1)
                        .levelStart(2, 50))
                .hasValue(0);
    }

    @Test
    void runsOfAnotherDifficultyAreRefused() {
        Survival other = idle(FlightPlan.of(Difficulty.builder().build()), 1, 1);

        assertThatIllegalArgumentException().isThrownBy(() -> Spike.find(FASTER_AT_FOUR, Map.of("idle", other)));
        assertThatIllegalArgumentException().isThrownBy(() -> idle(PLAN, 1, 1).addAll(other));
    }

    @Test
    void noRunsHaveNoMedian() {
        assertThatIllegalStateException().isThrownBy(() -> idle(PLAN, 1, 0).ticks(50));
    }
}
