package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a program can do to a flight between ticks. */
class OwnFeatureTest {
    private static final FlightPlan PLAIN = FlightPlan.of(Difficulty.formula());

    private final Flight flight = PLAIN.withMissiles(List.of()).start(Chance.seeded(1));

    private static List<List<Integer>> paths(Flight flight) {
        Missiles all = flight.missiles();
        return IntStream.range(0, all.count())
                .mapToObj(i -> List.of(all.x(i), all.y(i), all.speed(i)))
                .toList();
    }

    @Test
    void aLaunchedMissileMovesInTheNextTickAndScoresOncePast() {
        assertThat(flight.launchMissile(100, 0, 70)).isZero();
        assertThat(paths(flight)).containsExactly(List.of(100, 0, 70));
        flight.tick(Keys.NONE);
        assertThat(paths(flight)).containsExactly(List.of(30, 0, 70));
        flight.tick(Keys.NONE);
        assertThat(flight.score()).isEqualTo(10);
    }

    @Test
    void aLaunchSkipsNothingInAScript() {
        Flight scripted = PLAIN.withMissiles(List.of(new Launch(1, 800, 0, 5))).start(Chance.seeded(1));
        scripted.launchMissile(700, 50, 1);
        scripted.tick(Keys.NONE);
        assertThat(paths(scripted)).containsExactly(List.of(699, 50, 1), List.of(795, 0, 5));
        assertThat(scripted.spawned()).isEqualTo(2);
    }

    @Test
    void aRemovedMissileNeitherHitsNorScoresAndTheLastTakesItsIndex() {
        flight.launchMissile(70, 295, 100);
        flight.launchMissile(800, 0, 1);
        int last = flight.launchMissile(800, 20, 1);
        flight.removeMissile(0);
        assertThat(flight.missiles().id(0)).isEqualTo(last);
        flight.tick(Keys.NONE);
        assertThat(flight.hasCrashed()).isFalse();
        assertThat(flight.score()).isZero();
    }

    @Test
    void aBadLaunchOrIndexIsRefusedAndChangesNothing() {
        assertThatIllegalArgumentException().isThrownBy(() -> flight.launchMissile(800, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> flight.launchMissile(Integer.MIN_VALUE, 0, 1));
        assertThatThrownBy(() -> flight.removeMissile(0)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(flight.missiles().count()).isZero();
        assertThat(flight.spawned()).isZero();
    }

    @Test
    void thePaceFollowsTheScoreUpAndDownAndTheScoreStopsAtZero() {
        flight.addScore(1000);
        assertThat(flight.pace()).isEqualTo(Difficulty.formula().at(3));
        flight.addScore(Integer.MAX_VALUE);
        assertThat(flight.pace()).isEqualTo(Difficulty.formula().at(1000));
        flight.addScore(Integer.MIN_VALUE);
        assertThat(flight.score()).isEqualTo(999);
        assertThat(flight.pace()).isEqualTo(Difficulty.formula().at(2));
        flight.addScore(-5000);
        assertThat(flight.score()).isZero();
    }

    @Test
    void aShieldGrantedTwiceAbsorbsOneMissile() {
        flight.grantShield();
        flight.grantShield();
        flight.launchMissile(70, 295, 20);
        flight.tick(Keys.NONE);
        assertThat(flight.hasCrashed()).isFalse();
        flight.launchMissile(70, 295, 20);
        flight.tick(Keys.NONE);
        assertThat(flight.hasCrashed()).isTrue();
    }

    @Test
    void anEndedFlightHasNotCrashedAndCannotChange() {
        flight.launchMissile(800, 0, 1);
        flight.end();
        flight.end();
        assertThat(flight.isComplete()).isTrue();
        assertThat(flight.hasCrashed()).isFalse();
        assertThatIllegalStateException().isThrownBy(() -> flight.tick(Keys.NONE));
        assertThatIllegalStateException().isThrownBy(() -> flight.launchMissile(800, 0, 1));
        assertThatIllegalStateException().isThrownBy(() -> flight.removeMissile(0));
        assertThatIllegalStateException().isThrownBy(() -> flight.addScore(1));
        assertThatIllegalStateException().isThrownBy(flight::grantShield);
    }

    @Test
    void theSeedsOwnMissilesAndPickupsStayTheSame() {
        FlightPlan plan = PLAIN.withShields(true).withInvulnerability(true);
        Flight alone = plan.start(Chance.seeded(7));
        Flight changed = plan.start(Chance.seeded(7));
        for (int tick = 0; tick < 2000; tick++) {
            changed.launchMissile(800, 0, 1);
            changed.removeMissile(changed.missiles().count() - 1);
            changed.addScore(500);
            changed.addScore(-500);
            changed.grantShield();
            alone.tick(Keys.NONE);
            changed.tick(Keys.NONE);
            assertThat(paths(changed)).isEqualTo(paths(alone));
            assertThat(changed.pickup().map(Pickup::y)).isEqualTo(alone.pickup().map(Pickup::y));
        }
    }
}
