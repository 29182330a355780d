package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.middleearth.Catalogue;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.games.middleearth.ScenarioDraft;
import dev.houserules.scenarios.internal.games.middleearth.report.MiddleEarthReport;
import dev.houserules.scenarios.internal.report.Page;
import dev.houserules.scenarios.internal.report.text.TextPage;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.yaml.Document;
import dev.houserules.scenarios.internal.yaml.YamlWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A Middle-earth game that is played one move at a time, and can be saved as a scenario at any point. Immutable: a move
 * gives the next session, so to undo a move, keep the session before it.
 *
 * <p>Characters and steps have the keys that they have in a file, as maps, lists, text, numbers and booleans. A move that
 * a file could not have, or that the rules refuse, throws {@link IllegalArgumentException} with a message for the player.
 */
public final class MiddleEarthSession {
    private final ScenarioDraft draft;

    private MiddleEarthSession(ScenarioDraft draft) {
        this.draft = draft;
    }

    /** Starts with the built-in catalogue and no characters. The seed fixes every random draw. */
    public static MiddleEarthSession start(long seed) {
        return new MiddleEarthSession(ScenarioDraft.empty(seed));
    }

    /**
     * Starts from a scenario's seed, rules, catalogue and characters, with its steps already played. It need have no
     * characters. Its tournament, odds and expectations are left behind.
     *
     * @throws IllegalArgumentException if the scenario is invalid, or is of another game
     */
    public static MiddleEarthSession from(Scenario scenario) {
        LoadedScenario loaded = scenario.loaded();
        Node root = loaded.document().map(Document::root).orElse(null);
        checkArgument(
                scenario.game().orElse("middle-earth").equals("middle-earth"),
                "%s is not a Middle-earth scenario",
                scenario.file());
        boolean hasNoCast = root instanceof Node.Mapping map
                && map.get("characters")
                        .map(cast -> cast.isNull() || cast.written().equals("[]"))
                        .orElse(true);
        // A file with no characters is invalid, so a stand-in is added to let the rest of it be checked.
        Scenario checked = hasNoCast ? scenario.with("characters", "[{name: anyone, health: 1}]") : scenario;
        if (!checked.isValid() || !(root instanceof Node.Mapping file)) {
            throw RecordedFlight.refusal(checked.run());
        }
        return new MiddleEarthSession(ScenarioDraft.of(file, loaded.seed(scenario.settings()), loaded.context()));
    }

    /** Returns this session without its last step, even one that came from a file; empty if there is no step. */
    public Optional<MiddleEarthSession> withoutLastStep() {
        return draft.withoutLastStep().map(MiddleEarthSession::new);
    }

    /** Returns this session with one more character, such as {@code Map.of("name", "Gimli", "species", "dwarf")}. */
    public MiddleEarthSession withCharacter(Map<String, ?> character) {
        return new MiddleEarthSession(draft.withCharacter(character));
    }

    /** Returns this session with a new composite in its catalogue, which a {@code combine} step can then make. */
    public MiddleEarthSession withComposite(String name, List<String> parts) {
        return new MiddleEarthSession(draft.withComposite(name, parts));
    }

    /**
     * Returns this session after one more step, such as {@code withStep("fight", List.of("Gimli", "Bert"))}. The first
     * draw of {@code random-items} fixes the pool, so that later characters and composites cannot change what was drawn.
     * The {@code sides} of a {@code battle} are listed in the order of their map, so give one that keeps its order.
     */
    public MiddleEarthSession withStep(String kind, Object detail) {
        return new MiddleEarthSession(draft.withStep(kind, detail));
    }

    /** Returns the species, items and gems that a move may name, with this session's composites. */
    public Catalogue catalogue() {
        return draft.catalogue();
    }

    /** Returns the characters as they are now, alive or dead, in the order that they were added. */
    public List<Fighter> fighters() {
        return draft.fighters();
    }

    /** Returns the only character left alive; empty until there have been several and all the others have died. */
    public Optional<String> victor() {
        return MiddleEarthReport.survivor(fighters());
    }

    /** Returns how many steps have been played. */
    public int stepCount() {
        return draft.stepCount();
    }

    /**
     * Returns the table of characters as a report draws it, with each line ended; no text if there are none.
     *
     * @param columns the width to fit it to, or {@link Integer#MAX_VALUE} for any
     * @param color whether to use a terminal's colours
     */
    public String castText(int columns, boolean color) {
        return text(
                page -> {
                    if (!fighters().isEmpty()) {
                        MiddleEarthReport.cast(fighters(), page);
                    }
                },
                columns,
                color);
    }

    /**
     * Returns what happened in the last step, with the blows of a fight or a battle and each line ended; no text before the first step.
     *
     * @param columns the width to fit it to, or {@link Integer#MAX_VALUE} for any
     * @param color whether to use a terminal's colours
     */
    public String lastStepText(int columns, boolean color) {
        return text(page -> draft.lastStep().ifPresent(step -> MiddleEarthReport.step("", step, page)), columns, color);
    }

    private static String text(Consumer<Page> description, int columns, boolean color) {
        checkArgument(columns >= 1, "text needs at least one column");
        return TextPage.text(Page.blocks(Page.Room.UNLIMITED, description), color, columns);
    }

    /**
     * Returns a scenario that replays this session and expects the same end.
     *
     * @throws IllegalStateException if there is no character yet
     */
    public String toYaml() {
        return toYaml(Path.of(""));
    }

    /** Returns {@link #toYaml()} for a file in a folder, so that a catalogue file is still found from there. */
    public String toYaml(Path folder) {
        return YamlWriter.document(draft.document(folder));
    }
}
