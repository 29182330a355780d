package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.FlightPlan;
import dev.houserules.dodger.Keys;
import dev.houserules.dodger.TooManyMissilesException;
import dev.houserules.scenarios.internal.games.dodger.DifficultySetting;
import dev.houserules.scenarios.internal.games.dodger.Inputs;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.source.SourceText;
import dev.houserules.scenarios.internal.text.Words;
import dev.houserules.scenarios.internal.yaml.YamlReader;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Dodger games that a player flies one after another, each on the next seed, to be saved as a scenario. Immutable.
 *
 * <p>Fly {@link #nextFlight()}, note the keys held on each tick, and give them to {@link #withFlight}.
 */
public final class DodgerSession {
    private final long firstSeed;
    private final DifficultySetting setting;
    private final long startScore;
    private final List<Object> runs;

    private DodgerSession(long firstSeed, DifficultySetting setting, long startScore, List<Object> runs) {
        this.startScore = startScore;
        this.firstSeed = firstSeed;
        this.setting = setting;
        this.runs = runs;
    }

    /**
     * Starts on a preset difficulty, {@code formula} or {@code linear}, with shields on.
     *
     * @throws IllegalArgumentException if there is no such preset
     */
    public static DodgerSession start(long seed, String preset) {
        return new DodgerSession(seed, DifficultySetting.preset(preset), 0, List.of());
    }

    /**
     * Starts on the difficulty of a dodger scenario, or of a file that holds only a difficulty. Shields are on unless
     * the file turns them off.
     *
     * @throws IllegalArgumentException if the file cannot be read, or is neither of these
     */
    public static DodgerSession start(long seed, Path file) {
        Node document = firstDocument(file);
        if (DifficultySetting.isScenario(document)) {
            Scenario scenario = Scenario.read(file).get(0);
            if (!scenario.isValid()) {
                throw RecordedFlight.refusal(scenario.run());
            }
            checkArgument(
                    scenario.loaded()
                            .plan()
                            .filter(DifficultySetting::appliesTo)
                            .isPresent(),
                    "%s is not a dodger scenario",
                    file);
        }
        return new DodgerSession(seed, DifficultySetting.read(document), 0, List.of());
    }

    private static Node firstDocument(Path file) {
        List<Node> documents = new ArrayList<>();
        try {
            YamlReader.read(SourceText.read(file), documents::add);
        } catch (IOException e) {
            throw new IllegalArgumentException("cannot read " + file + ": " + SourceText.why(e), e);
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().headline(), e);
        }
        checkArgument(!documents.isEmpty(), "%s is empty", file);
        return documents.get(0);
    }

    /**
     * Returns this session with its later games starting at a level, on the least score that reaches it.
     *
     * @throws IllegalArgumentException if the level is below 1, or takes more than 1,000,000,000 points
     */
    public DodgerSession withStartLevel(int level) {
        int points = setting.difficulty().pointsPerLevel();
        int highest = 1 + DifficultySetting.MAX_START_SCORE / points;
        checkArgument(
                level >= 1 && level <= highest,
                "a start level is from 1 to %s on this difficulty, not %s",
                Words.grouped(highest),
                level);
        return new DodgerSession(firstSeed, setting, (level - 1L) * points, runs);
    }

    /** Returns whether its flights have shields to catch. */
    public boolean hasShields() {
        return setting.shields();
    }

    /** Returns the next game, before its first tick. Each call gives a new flight of the same game. */
    public Flight nextFlight() {
        return FlightPlan.of(setting.difficulty())
                .withShields(setting.shields())
                .withStartScore(startScore)
                .start(Chance.seeded(nextSeed()));
    }

    /**
     * Returns this session with the next game flown by these keys, one for each tick. Keys after a crash are ignored.
     *
     * @throws IllegalArgumentException if there are none
     */
    public DodgerSession withFlight(List<Keys> keysByTick) {
        checkArgument(!keysByTick.isEmpty(), "a flight lasts at least one tick");
        Flight flight = nextFlight();
        Inputs inputs = new Inputs();
        Map<String, Object> expect;
        try {
            for (Iterator<Keys> keys = keysByTick.iterator(); keys.hasNext() && !flight.hasCrashed(); ) {
                Keys held = keys.next();
                inputs.add(1, held);
                flight.tick(held);
            }
            expect = ImmutableMap.of("score", flight.score(), "level", flight.level(), "crashed", flight.hasCrashed());
        } catch (TooManyMissilesException e) {
            expect = Map.of("error", "too-many-missiles");
        }
        Map<String, Object> run = new LinkedHashMap<>();
        run.put("name", "game " + (runs.size() + 1));
        run.put("seed", nextSeed());
        run.put("shields", setting.shields());
        if (startScore > 0) {
            run.put("start-score", startScore);
        }
        run.put("ticks", flight.ticks());
        run.put("inputs", inputs.toString());
        run.put("expect", expect);
        return new DodgerSession(
                firstSeed,
                setting,
                startScore,
                Stream.concat(runs.stream(), Stream.of(run)).toList());
    }

    /**
     * Returns a scenario that carries the difficulty, replays the flights and expects how each ended.
     *
     * @throws IllegalStateException if there is no flight yet
     */
    public String toYaml() {
        checkState(!runs.isEmpty(), "there is no flight to save");
        Map<String, Object> scenario = SavedScenario.opening("A dodger game", "dodger");
        scenario.put("difficulty", setting.written());
        scenario.put("runs", runs);
        return YamlWriter.document(scenario);
    }

    private long nextSeed() {
        return firstSeed + runs.size();
    }
}
