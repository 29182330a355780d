package dev.houserules.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Launch;
import dev.houserules.dodger.Missiles;
import dev.houserules.dodger.Pace;
import dev.houserules.dodger.Pickup;
import dev.houserules.dodger.SavedFlight;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.json.JsonMapper;

class SavedFlightProperties {
    private static final JsonMapper JSON = new JsonMapper();

    /** Version 1, as people have stored it. It is never edited: it must stay readable. */
    private static final String SAMPLE = """
        {"version": 1, "values": {"points-per-level": [500], "paces": [550, 2, 13, 300, 4, 16],
          "start-x": [0], "start-y": [288], "start-score": [0], "shields": [1], "invulnerable": [0],
          "script": [1, 800, 20, 10, 3, 800, 50, 5],
          "missile-seed-high": [1], "missile-seed-low": [-2], "missile-draws": [0],
          "pickup-seed-high": [-3], "pickup-seed-low": [4], "pickup-draws": [1],
          "pickup-wait": [500], "pickup-x": [400], "pickup-y": [90],
          "missiles": [780, 20, 10, 800, 0], "next-id": [1], "overflowed": [0],
          "plane-x": [0], "plane-y": [278], "ticks": [2], "dodged": [0], "score": [510], "spawned": [1], "launched": [0],
          "spawn-timer": [0], "shielded": [1], "crashed": [0], "ended": [0]}}
        """;

    @Provide
    Arbitrary<Difficulty> difficulties() {
        return DodgerArbitraries.difficulties();
    }

    @Property(seed = "6", tries = 60)
    void aRestoredFlightGoesOnAsTheSavedOneDoes(@ForAll("difficulties") Difficulty difficulty, @ForAll long seed) {
        Chance setUp = Chance.seeded(seed);
        FlightPlan plan = FlightPlan.of(difficulty)
                .withShields(setUp.between(0, 1) == 0)
                .withInvulnerability(setUp.between(0, 2) > 0)
                .withStartScore(setUp.between(0, 900));
        if (setUp.between(0, 3) == 0) {
            plan = plan.withMissiles(List.of(new Launch(5, 800, 30, 2), new Launch(400, 800, 60, 1)));
        }
        Flight flight = plan.start(Chance.seeded(seed));
        play(flight, setUp.between(0, 900), seed);
        Flight again = JSON.readValue(JSON.writeValueAsString(SavedFlight.of(flight)), SavedFlight.class)
                .restore();
        assertThat(seen(again)).isEqualTo(seen(flight));
        assertThat(play(again, 700, seed + 1)).isEqualTo(play(flight, 700, seed + 1));
    }

    @Example
    void anEndedFlightStaysEnded() {
        Flight flight = FlightPlan.of(Difficulty.formula()).start(Chance.seeded(1));
        flight.end();
        assertThat(SavedFlight.of(flight).restore().isComplete()).isTrue();
    }

    @Example
    void theStoredSampleIsRead() {
        SavedFlight saved = JSON.readValue(SAMPLE, SavedFlight.class);
        Flight flight = saved.restore();
        assertThat(SavedFlight.of(flight)).isEqualTo(saved);
        flight.tick(Keys.UP);
        assertThat(flight.pace()).isEqualTo(new Pace(300, 4, 16));
        assertThat(flight.planeY()).isEqualTo(273);
        assertThat(List.of(flight.missiles().x(0), flight.missiles().x(1))).containsExactly(770, 795);
        assertThat(flight.pickup().map(Pickup::x)).contains(396);
        assertThat(flight.hasShield()).isTrue();
    }

    @Example
    void anUnknownVersionOrADamagedValueIsRefused() {
        assertThatThrownBy(() -> new SavedFlight(2, Map.of())).hasMessageContaining("has version 2");
        assertThatThrownBy(JSON.readValue(SAMPLE.replace("[278]", "[9000]"), SavedFlight.class)::restore)
                .hasMessage("the saved value `plane-y` must be one number from 0 to 575");
    }

    /** Plays with random keys and changes between ticks, and returns what could be seen after each. */
    private static List<List<Object>> play(Flight flight, int ticks, long seed) {
        Chance chance = Chance.seeded(seed);
        List<Keys> keys = List.of(Keys.values());
        List<List<Object>> frames = new ArrayList<>();
        for (int i = 0; i < ticks && !flight.isComplete(); i++) {
            switch (chance.between(0, 99)) {
                case 0 -> flight.launchMissile(800, chance.between(0, 500), 7);
                case 1 -> flight.addScore(chance.between(-200, 300));
                case 2 -> flight.grantShield();
                case 3 -> {
                    if (flight.missiles().count() > 0) {
                        flight.removeMissile(0);
                    }
                }
                default -> flight.tick(keys.get(chance.between(0, keys.size() - 1)));
            }
            frames.add(seen(flight));
        }
        return frames;
    }

    private static List<Object> seen(Flight flight) {
        Missiles missiles = flight.missiles();
        return List.of(
                flight.ticks(),
                flight.score(),
                flight.spawned(),
                flight.dodged(),
                flight.pace(),
                flight.planeX(),
                flight.planeY(),
                flight.hasShield(),
                flight.hasCrashed(),
                flight.isComplete(),
                flight.pickup().map(at -> List.of(at.x(), at.y())),
                IntStream.range(0, missiles.count())
                        .mapToObj(i -> List.of(missiles.id(i), missiles.x(i), missiles.y(i), missiles.speed(i)))
                        .toList());
    }
}
