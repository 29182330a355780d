package dev.houserules.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Pins;
import dev.houserules.bowling.RuleSet;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.Pilot;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Fighter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionsTest {
    private static final List<String> NAMES =
            List.of("Ana", "ana", "No", "007", "a: b", "<<", "x-men", "Zoë #1", "null");
    private static final List<String> ITEMS =
            List.copyOf(Catalogue.builtIn().items().keySet());
    private static final List<String> GEMS =
            List.copyOf(Catalogue.builtIn().gems().keySet());
    private static final List<String> SPECIES =
            List.copyOf(Catalogue.builtIn().species().keySet());

    private static final MiddleEarthSession TWO = MiddleEarthSession.start(1)
            .withCharacter(Map.of("name", "Gimli", "species", "dwarf"))
            .withCharacter(Map.of("name", "Bert", "species", "troll"));

    @TempDir
    Path folder;

    @Test
    void anyMiddleEarthSessionReplaysFromItsSaveToTheSameEnd() {
        Set<String> kindsPlayed = new TreeSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            MiddleEarthSession session =
                    MiddleEarthSession.start(seed).withCharacter(Map.of("name", "First", "health", 500));
            for (int move = 0; move < 40; move++) {
                String kind = pick(
                        List.of(
                                "character",
                                "equip",
                                "draw",
                                "draw",
                                "give",
                                "combine",
                                "socket",
                                "study",
                                "heal",
                                "fight"),
                        random);
                try {
                    session = play(session, kind, random);
                    kindsPlayed.add(kind);
                } catch (IllegalArgumentException refused) {
                    // The session goes on from before the move, which must have left no trace.
                    assertThat(refused.getMessage()).isNotBlank();
                }
            }
            ScenarioResult replayed = Scenario.parse(session.toYaml()).get(0).run();
            assertThat(replayed.problems()).as(session.toYaml()).isEmpty();
            for (Fighter fighter : session.fighters()) {
                assertThat(replayed.number("characters", fighter.name(), "health"))
                        .isEqualTo(fighter.health());
                assertThat(replayed.number("characters", fighter.name(), "defense"))
                        .isEqualTo(fighter.defense());
            }
        }
        assertThat(kindsPlayed).hasSize(9);
    }

    private static MiddleEarthSession play(MiddleEarthSession session, String kind, Random random) {
        Fighter actor = pick(session.fighters(), random);
        String one = actor.name();
        String other = pick(session.fighters(), random).name();
        List<String> held = random.ints(2, 0, 1000)
                .mapToObj(i -> actor.items().isEmpty()
                        ? "nothing"
                        : actor.items().get(i % actor.items().size()).name())
                .toList();
        String composite = "kit " + session.stepCount();
        return switch (kind) {
            case "character" ->
                session.withCharacter(Map.of(
                        "name",
                        pick(NAMES, random),
                        "species",
                        pick(SPECIES, random),
                        "random-items",
                        random.nextInt(3) / 2));
            case "equip" -> session.withStep(kind, Map.of("character", one, "items", List.of(pick(ITEMS, random))));
            case "draw" -> session.withStep("equip", Map.of("character", one, "random-items", 2));
            case "give" -> session.withStep(kind, Map.of("from", one, "to", other, "items", held.subList(0, 1)));
            case "combine" ->
                session.withComposite(composite, held).withStep(kind, Map.of("character", one, "into", composite));
            case "socket" -> session.withStep(kind, Map.of("character", one, "gem", pick(GEMS, random)));
            case "study" -> session.withStep(kind, one);
            case "heal" -> session.withStep(kind, Map.of("by", one, "target", other));
            default -> session.withStep(kind, List.of(one, other));
        };
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Test
    void aMoveIsRefusedInThePlayersWords() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO.withStep("fight", List.of("Gimli", "Bret")))
                .withMessage("there is no character called `Bret`; did you mean `Bert`?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO.withStep("study", "Bert"))
                .withMessageStartingWith("Bert ");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO.withStep("expect", Map.of("alive", List.of())))
                .withMessageStartingWith("a step needs one of");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO.withCharacter(Map.of("name", "Bert", "health", 1)))
                .withMessage("there is already a character called `Bert`");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TWO.withComposite("Power Glove", ITEMS.subList(0, 2)))
                .withMessage("there is already an item called `Power Glove`");
        assertThatIllegalStateException().isThrownBy(MiddleEarthSession.start(1)::toYaml);
    }

    @Test
    void bowlingGamesOfAnyRulesAreSavedFinishedOrNot() {
        String yaml = BowlingSession.start()
                .withGame("No", BowlingGame.parse(RuleSet.TEN_PIN, "X X X X X X X X X XXX"))
                .withGame("007", BowlingGame.start(RuleSet.FIVE_PIN).leave(Pins.of(1, 5)))
                .withGame("Ana", BowlingGame.start(RuleSet.TEN_PIN))
                .toYaml();
        ScenarioResult replayed = Scenario.parse(yaml).get(0).run().requirePassed();
        assertThat(replayed.number("games", 0, "score")).isEqualTo(300);
        assertThat(replayed.number("games", 1, "running")).isEqualTo(11);
    }

    @Test
    void aDodgerSaveCarriesItsDifficultyAndItsFlights() throws IOException {
        Path file = Files.writeString(folder.resolve("game.yaml"), """
                difficulty: linear
                shields: false
                """);
        DodgerSession session = DodgerSession.start(5, file)
                .withFlight(Collections.nCopies(10, Keys.UP))
                .withFlight(Collections.nCopies(100_000, Keys.NONE));
        assertThat(session.hasShields()).isFalse();
        assertThat(session.toYaml()).contains("difficulty: linear", "inputs: 10 up", "seed: 6", "crashed: true");
        Scenario saved = Scenario.parse(session.toYaml()).get(0);
        saved.run().requirePassed();
        assertThat(RecordedFlight.of(saved)).extracting(RecordedFlight::name).containsExactly("game 1", "game 2");
    }

    @Test
    void aRecordedFlightOfAModelPilotEndsAsItsRunDoes() {
        Scenario scenario = Scenario.parse("""
                game: dodger
                seed: 9
                runs:
                  - {pilot: average, ticks: 100000}
                """).get(0);
        RecordedFlight run = RecordedFlight.of(scenario).get(0);
        Flight flight = run.start();
        Pilot pilot = run.pilot();
        while (!flight.hasCrashed() && flight.ticks() < run.lastTick()) {
            flight.tick(pilot.steer(flight));
        }
        assertThat(scenario.run().number("runs", 0, "ticks")).isEqualTo((double) flight.ticks());
    }

    @Test
    void theCastAndTheLastStepFitTheirWidth() {
        MiddleEarthSession fought = TWO.withStep("equip", Map.of("character", "Gimli", "random-items", 5))
                .withStep("fight", List.of("Gimli", "Bert"));
        assertThat(TWO.lastStepText(60, false)).isEmpty();
        assertThat(fought.castText(Integer.MAX_VALUE, false).lines()).anyMatch(line -> line.length() > 60);
        assertThat(fought.castText(60, false) + fought.lastStepText(60, false))
                .contains("Character", "dead", fought.victor().orElseThrow());
        assertThat((fought.castText(60, false) + fought.lastStepText(60, false)).lines())
                .allMatch(line -> line.length() <= 60);
    }
}
