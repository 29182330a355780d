package dev.houserules.scenarios.internal.games.middleearth;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ImmutableMap;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.games.middleearth.steps.DuelSettings;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.games.middleearth.steps.Replay;
import dev.houserules.scenarios.internal.games.middleearth.steps.Step;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepReader;
import dev.houserules.scenarios.internal.games.middleearth.steps.StepResult;
import dev.houserules.scenarios.internal.games.middleearth.steps.World;
import dev.houserules.scenarios.internal.run.plan.ReadContext;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A scenario that is written one move at a time, and how things stand at its end. Immutable.
 *
 * <p>A move is read and played by the classes that read and play a file, so a save cannot differ from what was played.
 * A move that they refuse throws {@link IllegalArgumentException}.
 */
public final class ScenarioDraft {
    /**
     * The steps so far, and what the next one needs to know of them.
     *
     * @param repeats how often each step has been taken, which decides the draws of the next one like it
     * @param work how much of the limit on fighting is spent
     */
    private record History(List<Object> steps, Map<String, Integer> repeats, long work, Optional<StepResult> last) {}

    private final long seed;
    private final Setup setup;
    private final Catalogue catalogue;
    private final List<Fighter> fighters;
    private final History history;

    private ScenarioDraft(long seed, Setup setup, Catalogue catalogue, List<Fighter> fighters, History history) {
        this.seed = seed;
        this.setup = setup;
        this.catalogue = catalogue;
        this.fighters = fighters;
        this.history = history;
    }

    public static ScenarioDraft empty(long seed) {
        return dealt(seed, Setup.empty(seed));
    }

    /** Plays the steps of a valid file. A step that the rules refuse changes nothing, and is saved with its reason. */
    public static ScenarioDraft of(Node.Mapping file, long seed, ReadContext files) {
        List<Node> steps =
                file.get(StepReader.STEPS.name()).map(SavedScenario::itemsOf).orElse(List.of());
        try {
            return dealt(seed, Setup.of(file, seed, files))
                    .play(
                            steps.stream()
                                    .<Object>map(ScenarioDraft::withoutExpect)
                                    .toList(),
                            true);
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().message(), e);
        }
    }

    private static Map<String, Object> withoutExpect(Node step) {
        Map<String, Object> keys = SavedScenario.mapOf(step);
        keys.keySet().removeIf(StepReader.EXPECT::isSpelt);
        return keys;
    }

    private static ScenarioDraft dealt(long seed, Setup setup) {
        History none = new History(List.of(), Map.of(), 0, Optional.empty());
        if (setup.characters().isEmpty()) {
            return new ScenarioDraft(seed, setup, setup.readCatalogue(), List.of(), none);
        }
        Setup.Parsed parsed = setup.read();
        return new ScenarioDraft(
                seed,
                parsed.cast().drawsItems() ? setup.withPoolFixed(parsed.pool()) : setup,
                parsed.catalogue().catalogue(),
                List.of(parsed.cast().deal(Chance.seeded(seed))),
                none);
    }

    /** The draft before its last step, with all of today's characters; empty if there is no step. */
    public Optional<ScenarioDraft> withoutLastStep() {
        return history.last.map(last -> dealt(seed, setup)
                .play(
                        history.steps.subList(0, history.steps.size() - 1).stream()
                                .<Object>map(step -> withoutExpect(Node.of(step)))
                                .toList(),
                        true));
    }

    public ScenarioDraft withCharacter(Map<String, ?> character) {
        Setup next = setup.withCharacter(SavedScenario.frozen(character));
        try {
            Setup.Parsed parsed = next.read();
            Stream<Fighter> newcomers =
                    Stream.of(parsed.cast().deal(Chance.seeded(seed))).skip(fighters.size());
            return new ScenarioDraft(
                    seed,
                    parsed.cast().drawsItems() ? next.withPoolFixed(parsed.pool()) : next,
                    catalogue,
                    Stream.concat(fighters.stream(), newcomers).toList(),
                    history);
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().message(), e);
        }
    }

    public ScenarioDraft withComposite(String name, List<String> parts) {
        checkArgument(
                !Words.isExtension(name), "the name of an item cannot begin with x-, because a file ignores such keys");
        checkArgument(
                catalogue.items().keySet().stream()
                        .noneMatch(taken -> Words.fold(taken).equals(Words.fold(name))),
                "there is already an item called %s",
                Words.quote(name));
        Setup next = setup.withItem(name, Map.of("parts", List.copyOf(parts)));
        try {
            return new ScenarioDraft(seed, next, next.readCatalogue(), fighters, history);
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().message(), e);
        }
    }

    public ScenarioDraft withStep(String kind, Object detail) {
        try {
            return play(List.of(SavedScenario.frozen(Map.of(kind, detail))), false);
        } catch (FaultException e) {
            throw new IllegalArgumentException(e.fault().message(), e);
        }
    }

    private ScenarioDraft play(List<Object> written, boolean mayBeRefused) {
        if (written.isEmpty()) {
            return this;
        }
        Setup.Parsed parsed = setup.read();
        Faults faults = parsed.faults();
        List<Fields> fields = written.stream()
                .map(step -> StepReader.FORM.read(Node.of(step), "step", faults).orElseThrow())
                .toList();
        DuelSettings rules = DuelSettings.read(parsed.scenario());
        Map<String, Integer> repeats = new HashMap<>(history.repeats);
        List<Step> step =
                new StepReader(parsed.cast(), parsed.catalogue(), rules, new Scope(faults)).read(fields, repeats);
        SavedScenario.refuseAny(faults);

        World world = new World(fighters.toArray(Fighter[]::new), Chance.seeded(seed), history.work);
        EncounterScript script = new EncounterScript(parsed.cast(), step, Optional.empty(), rules);
        List<StepResult> results = new Replay(script, world).play().steps();
        List<Object> steps = new ArrayList<>(history.steps);
        for (int i = 0; i < results.size(); i++) {
            Fault refusal = results.get(i).refusal().orElse(null);
            if (refusal != null && !mayBeRefused) {
                throw new IllegalArgumentException(refusal.message());
            }
            steps.add(
                    refusal == null
                            ? written.get(i)
                            : ImmutableMap.builder()
                                    .putAll((Map<?, ?>) written.get(i))
                                    .put(StepReader.EXPECT.name(), Map.of(Facts.ERROR, refusal.reason()))
                                    .buildOrThrow());
        }
        return new ScenarioDraft(
                seed,
                fields.stream().anyMatch(StepReader::drawsItems) ? setup.withPoolFixed(parsed.pool()) : setup,
                catalogue,
                List.of(world.fighters),
                new History(List.copyOf(steps), repeats, world.work(), Optional.of(results.get(results.size() - 1))));
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public List<Fighter> fighters() {
        return fighters;
    }

    public int stepCount() {
        return history.steps.size();
    }

    public Optional<StepResult> lastStep() {
        return history.last;
    }

    /** The whole scenario, for a file in a folder. It expects to end as things stand now. */
    public Map<String, Object> document(Path folder) {
        checkState(!fighters.isEmpty(), "there is no character to save");
        Map<String, Object> characters = new LinkedHashMap<>();
        for (Fighter fighter : fighters) {
            characters.put(
                    fighter.name(),
                    ImmutableMap.of(
                            "health",
                            fighter.health(),
                            "items",
                            fighter.items().stream().map(Item::name).toList()));
        }
        List<String> alive =
                fighters.stream().filter(Fighter::isAlive).map(Fighter::name).toList();
        Map<String, Object> document = setup.simplest().savedIn(folder).document();
        document.put("steps", history.steps);
        document.put("expect", ImmutableMap.of("alive", alive, "characters", characters));
        return document;
    }
}
