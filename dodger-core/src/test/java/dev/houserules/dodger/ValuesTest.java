package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void difficultiesAreEqualWhenEveryLevelPlaysAlike() {
        assertThat(Difficulty.formula())
                .isEqualTo(Difficulty.builder()
                        .minSpeed(Formula.parse("level + level"))
                        .build())
                .hasSameHashCodeAs(Difficulty.builder()
                        .minSpeed(Formula.parse("level + level"))
                        .build())
                .isNotIn(
                        Difficulty.builder()
                                .minSpeed(level -> level == 700 ? 1 : 2 * level)
                                .build(),
                        Difficulty.builder().pointsPerLevel(9).build(),
                        Difficulty.builder().maxLevel(9).build());
    }

    @Test
    void aDifficultyGivesItsCurves() {
        Difficulty capped = Difficulty.builder().maxLevel(2).build();
        assertThat(capped.spawnMs().applyAsInt(1)).isEqualTo(550);
        assertThat(capped.minSpeed().applyAsInt(9)).isEqualTo(4);
        assertThat(capped.maxSpeed().applyAsInt(2)).isEqualTo(16);
        assertThat(capped.toString()).endsWith("at level 2, 500 points a level");
    }

    @Test
    void formulasAreEqualByText() {
        assertThat(Formula.parse("2 * level"))
                .isEqualTo(Formula.parse("2 * level"))
                .hasSameHashCodeAs(Formula.parse("2 * level"))
                .isNotIn(Formula.parse("level + level"));
    }

    @Test
    void plansAreEqualByEverySetting() {
        FlightPlan plan = FlightPlan.of(Difficulty.formula());
        assertThat(plan)
                .isEqualTo(plan.withShields(true).withShields(false))
                .hasSameHashCodeAs(plan.withShields(true).withShields(false))
                .isNotIn(
                        FlightPlan.of(Difficulty.linear()),
                        plan.withPlaneAt(1, 288),
                        plan.withPlaneAt(0, 1),
                        plan.withStartScore(1),
                        plan.withShields(true),
                        plan.withInvulnerability(true),
                        plan.withMissiles(List.of()));
    }

    @Test
    void aPlanGivesItsSettings() {
        FlightPlan plan = FlightPlan.of(Difficulty.linear())
                .withPlaneAt(3, 4)
                .withStartScore(5)
                .withShields(true);
        assertThat(List.of(
                        plan.difficulty(),
                        plan.planeX(),
                        plan.planeY(),
                        plan.startScore(),
                        plan.hasShields(),
                        plan.isInvulnerable()))
                .isEqualTo(List.of(Difficulty.linear(), 3, 4, 5L, true, false));
        assertThat(plan.missiles()).isEmpty();
        assertThat(plan.withMissiles(List.of()).missiles()).contains(List.of());
        assertThat(plan.toString()).startsWith("plane at (3, 4), score 5, random missiles, shields; ");
    }
}
