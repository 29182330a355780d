package dev.houserules.dodger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.houserules.chance.Chance;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PilotTest {
    private static final FlightPlan PLAIN = FlightPlan.of(Difficulty.formula());

    private static long ticksSurvived(Function<Chance, Pilot> pilots, long seed) {
        Flight flight = PLAIN.start(Chance.seeded(seed));
        Pilot pilot = pilots.apply(Chance.seeded(seed));
        while (!flight.hasCrashed()) {
            flight.tick(pilot.steer(flight));
        }
        return flight.ticks();
    }

    private static long median(Function<Chance, Pilot> pilots) {
        return LongStream.range(0, 101)
                .map(seed -> ticksSurvived(pilots, seed))
                .sorted()
                .toArray()[50];
    }

    @Test
    void betterPilotsSurviveLonger() {
        assertThat(Stream.<Function<Chance, Pilot>>of(
                                chance -> Pilot.IDLE,
                                Reflexes.NOVICE::pilot,
                                Reflexes.AVERAGE::pilot,
                                Reflexes.EXPERT::pilot)
                        .map(PilotTest::median)
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(median(new Reflexes(290, 150)::pilot)).isLessThan(median(new Reflexes(290, 0)::pilot));
    }

    @ParameterizedTest
    @CsvSource({"800,0,2", "800,300,11", "890,300,14", "700,300,11"})
    void aPilotActsAReactionTimeAfterAMissileShows(int x, int reactionMs, int firstMove) {
        Flight flight = PLAIN.withMissiles(List.of(new Launch(1, x, 300, 30))).start(Chance.seeded(1));
        Pilot pilot = new Reflexes(reactionMs, 0).pilot(Chance.seeded(1));
        while (flight.planeY() == 288) {
            flight.tick(pilot.steer(flight));
        }
        assertThat(flight.ticks()).isEqualTo(firstMove);
        while (flight.dodged() == 0) {
            flight.tick(pilot.steer(flight));
        }
        assertThat(flight.planeY())
                .as("it takes the short way out, with a margin")
                .isEqualTo(263);
    }

    @Test
    void pilotsChangeOnlyOnPurpose() {
        assertThat(Stream.of(Reflexes.NOVICE, Reflexes.AVERAGE, Reflexes.EXPERT)
                        .map(reflexes -> LongStream.range(0, 40)
                                .map(seed -> ticksSurvived(reflexes::pilot, seed))
                                .sum()))
                .containsExactly(68_435L, 107_418L, 148_430L);
    }

    @Test
    void reflexesHaveLimits() {
        assertThat(new Reflexes(10_000, 0).reactionMs()).isEqualTo(10_000);
        assertThatIllegalArgumentException().isThrownBy(() -> new Reflexes(-1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Reflexes(0, 10_001));
    }
}
