package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlightTest {
    private static final FlightPlan PLAIN = FlightPlan.of(Difficulty.formula());

    private static Flight fly(Flight flight, Keys keys, int ticks) {
        for (int i = 0; i < ticks && !flight.hasCrashed(); i++) {
            flight.tick(keys);
        }
        return flight;
    }

    private static Flight fly(FlightPlan plan, Keys keys, int ticks) {
        return fly(plan.start(Chance.seeded(1)), keys, ticks);
    }

    private static FlightPlan one(int y, int speed) {
        return PLAIN.withMissiles(List.of(new Launch(1, 800, y, speed)));
    }

    @Test
    void aMissileScoresOnceItIsWhollyPast() {
        assertThat(fly(one(0, 10), Keys.NONE, 82).score()).isZero();
        Flight flight = fly(one(0, 10).withStartScore(490), Keys.NONE, 83);
        assertThat(List.of(flight.score(), flight.dodged(), flight.spawned(), flight.ticks()))
                .containsExactly(500L, 1L, 1L, 83L);
        assertThat(flight.level()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"278,false", "279,true", "312,true", "313,false"})
    void touchingEdgesMiss(int y, boolean crashes) {
        assertThat(fly(one(y, 10), Keys.NONE, 200).hasCrashed()).isEqualTo(crashes);
    }

    @Property(seed = "1")
    void nothingTunnelsAndACrashScoresNothing(@ForAll @IntRange(min = 1, max = 100_000) int speed) {
        Flight flight = fly(one(290, speed), Keys.NONE, 1000);
        assertThat(flight.ticks()).isEqualTo(738 / speed + 1);
        assertThat(flight.score()).isZero();
        assertThatIllegalStateException().isThrownBy(() -> flight.tick(Keys.NONE));
    }

    @Test
    void aSweepAgreesWithWatchingTheTickInSlowMotion() {
        Chance chance = Chance.seeded(1);
        for (int i = 0; i < 60_000; i++) {
            int x = chance.between(-30, 90);
            int y = chance.between(-16, 31);
            int dx = chance.between(-40, 5);
            int dy = chance.between(-5, 5);
            // Every entry and exit falls on an even step, so an overlap covers a step between them.
            int steps = 2 * Math.max(1, Math.abs(dx)) * Math.max(1, Math.abs(dy));
            boolean seen = IntStream.rangeClosed(0, steps)
                    .anyMatch(t -> x * steps + dx * t > -20 * steps
                            && x * steps + dx * t < 62 * steps
                            && y * steps + dy * t > -10 * steps
                            && y * steps + dy * t < 25 * steps);
            assertThat(Collisions.hits(x, y, dx, dy, 20, 10)).isEqualTo(seen);
        }
    }

    @Test
    void theSweepFollowsThePlanesOwnMove() {
        FlightPlan plan = PLAIN.withPlaneAt(100, 100);
        assertThat(fly(plan.withMissiles(List.of(new Launch(1, 167, 100, 1))), Keys.RIGHT, 1)
                        .hasCrashed())
                .isTrue();
        assertThat(fly(plan.withMissiles(List.of(new Launch(1, 100, 129, 1))), Keys.DOWN, 1)
                        .hasCrashed())
                .isTrue();
        assertThat(fly(plan.withMissiles(List.of(new Launch(1, 100, 130, 1))), Keys.DOWN, 1)
                        .hasCrashed())
                .isFalse();
    }

    @Test
    void thePlaneIsHeldInsideTheField() {
        Flight flight = fly(PLAIN.withMissiles(List.of()), Keys.DOWN.plus(Keys.RIGHT), 200);
        assertThat(List.of(flight.planeX(), flight.planeY())).containsExactly(738, 575);
        fly(flight, Keys.UP_LEFT, 120);
        assertThat(List.of(flight.planeX(), flight.planeY())).containsExactly(138, 0);
        assertThat(Keys.UP_LEFT.plus(Keys.RIGHT).plus(Keys.UP)).hasToString("up");
    }

    @Test
    void theSkyChangesEveryTwentySeconds() {
        assertThat(Stream.of(599, 600, 1199, 1200)
                        .map(ticks -> fly(PLAIN.withInvulnerability(true), Keys.NONE, ticks)
                                .isNight()))
                .containsExactly(false, true, true, false);
    }

    @Test
    void theSpawnTimerLosesNoFraction() {
        assertThat(fly(PLAIN.withInvulnerability(true), Keys.NONE, 329).spawned())
                .isEqualTo(19);
        assertThat(fly(PLAIN.withInvulnerability(true), Keys.NONE, 330).spawned())
                .isEqualTo(20);
    }

    @Property(seed = "2", tries = 30)
    void aNewLevelChangesTheSpawnRateAtOnce(@ForAll long seed) {
        Difficulty sudden = Difficulty.builder()
                .pointsPerLevel(10)
                .maxLevel(2)
                .spawnMs(level -> level == 1 ? 10_000 : 20)
                .build();
        Flight flight = FlightPlan.of(sudden).withInvulnerability(true).start(Chance.seeded(seed));
        while (flight.level() == 1) {
            flight.tick(Keys.NONE);
        }
        long slow = flight.spawned();
        flight.tick(Keys.NONE);
        assertThat(flight.spawned() - slow).isEqualTo((flight.ticks() * 1000 / 30 - 10_000 * slow) / 20);
    }

    @Property(seed = "3", tries = 40)
    void eachMissileScoresOnceAtASpeedInTheLevelsRange(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 40) int level) {
        Difficulty pinned = Difficulty.builder().maxLevel(level).build();
        Flight flight = FlightPlan.of(pinned)
                .withStartScore(500L * level)
                .withInvulnerability(true)
                .start(Chance.seeded(seed));
        for (int i = 0; i < 60; i++) {
            Missiles missiles = fly(flight, Keys.NONE, 10).missiles();
            assertThat(flight.score()).isEqualTo(500L * level + 10 * (flight.spawned() - missiles.count()));
            assertThat(IntStream.range(0, missiles.count()))
                    .allMatch(m -> missiles.speed(m) >= 2 * level
                            && missiles.speed(m) <= 10 + 3 * level
                            && missiles.y(m) >= -5
                            && missiles.y(m) <= 595
                            && missiles.x(m) < 890);
        }
    }

    @Property(seed = "4", tries = 20)
    void theSameSeedAndKeysGiveTheSameRunWhoeverPressedThem(@ForAll long seed) {
        Chance chance = Chance.seeded(seed);
        Flight flown = PLAIN.withShields(true).start(chance);
        Flight replayed = PLAIN.withShields(true).start(Chance.seeded(seed));
        Pilot pilot = Reflexes.NOVICE.pilot(chance);
        while (!flown.hasCrashed()) {
            Keys keys = pilot.steer(flown);
            flown.tick(keys);
            replayed.tick(keys);
        }
        assertThat(replayed.hasCrashed()).isTrue();
        assertThat(replayed.score()).isEqualTo(flown.score());
    }

    @Test
    void aShieldTakesOneHit() {
        List<Launch> walls = Stream.of(1300, 1200)
                .flatMap(tick -> IntStream.range(0, 24).mapToObj(row -> new Launch(tick + row, 800, 35 * row - 3, 100)))
                .toList();
        Flight flight = PLAIN.withShields(true).withMissiles(walls).start(Chance.seeded(1));
        while (flight.pickup().isEmpty()) {
            flight.tick(Keys.NONE);
        }
        assertThat(flight.ticks()).isBetween(450L, 900L);
        assertThat(flight.pickup().orElseThrow().x()).isEqualTo(796);
        while (flight.pickup().isPresent()) {
            flight.tick(flight.pickup().get().y() < flight.planeY() ? Keys.UP : Keys.DOWN);
        }
        assertThat(flight.hasShield()).isTrue();
        fly(flight, Keys.UP, (int) (1299 - flight.ticks()));
        assertThat(List.of(flight.hasShield(), flight.hasCrashed())).containsExactly(false, false);
        assertThat(flight.dodged()).isEqualTo(23);
        assertThat(fly(flight, Keys.UP, 100).hasCrashed()).isTrue();
    }

    @Test
    void aPickupThatIsMissedDriftsOffAndAnotherComes() {
        Flight flight = PLAIN.withShields(true)
                .withMissiles(List.of())
                .withPlaneAt(0, 0)
                .start(Chance.seeded(1));
        List<Long> arrivals = new ArrayList<>();
        while (flight.ticks() < 1800) {
            flight.tick(Keys.NONE);
            flight.pickup().filter(pickup -> pickup.x() == 796).ifPresent(pickup -> arrivals.add(flight.ticks()));
        }

        assertThat(flight.hasShield()).isFalse();
        assertThat(arrivals.get(1) - arrivals.get(0)).isBetween(450L, 900L);
    }

    @Test
    void missilesKeepTheirIdsAndAnOverflowEndsTheFlight() {
        List<Launch> script = new ArrayList<>(List.of(new Launch(1, 0, 0, 99), new Launch(1, 800, 0, 1)));
        script.addAll(Collections.nCopies(5000, new Launch(2, 800, 0, 1)));
        Flight flight =
                fly(PLAIN.withMissiles(script).withInvulnerability(true).withInvulnerability(false), Keys.NONE, 1);
        assertThat(flight.missiles().id(0)).isEqualTo(1);
        assertThat(flight.pace()).isEqualTo(Difficulty.formula().at(1));
        assertThatThrownBy(() -> flight.tick(Keys.NONE)).isInstanceOf(TooManyMissilesException.class);
        assertThat(List.of(flight.isComplete(), flight.hasCrashed())).containsExactly(true, false);
    }

    @Test
    void aChanceThatIsUsedAgainGivesAnotherFlight() {
        Chance chance = Chance.seeded(1);
        assertThat(fly(PLAIN.start(chance), Keys.NONE, 9999).ticks())
                .isNotEqualTo(fly(PLAIN.start(chance), Keys.NONE, 9999).ticks());
    }

    @Test
    void limitsAreKept() {
        assertThat(fly(PLAIN.withMissiles(Collections.nCopies(5000, new Launch(1, 1_000_000, 0, 1))), Keys.NONE, 1)
                        .missiles()
                        .count())
                .isEqualTo(5000);
        assertThatThrownBy(() ->
                        fly(PLAIN.withMissiles(Collections.nCopies(5001, new Launch(1, 800, 0, 1))), Keys.NONE, 1))
                .isInstanceOf(TooManyMissilesException.class);
        for (Runnable misuse : List.<Runnable>of(
                () -> PLAIN.withPlaneAt(739, 0),
                () -> PLAIN.withPlaneAt(0, -1),
                () -> PLAIN.withStartScore(-1),
                () -> new Pace(0, 1, 1),
                () -> new Pace(1, 2, 1),
                () -> one(0, 0),
                () -> one(0, 100_001),
                () -> one(-1_000_001, 1),
                () -> PLAIN.withMissiles(List.of(new Launch(0, 0, 0, 1))))) {
            assertThatIllegalArgumentException().isThrownBy(misuse::run);
        }
    }
}
