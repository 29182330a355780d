package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.scenarios.internal.form.ValueReader;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.plan.SavedScenario;
import dev.houserules.scenarios.internal.source.Faults;
import dev.houserules.scenarios.internal.source.Node;
import java.util.Optional;

/**
 * The difficulty that a player has chosen, and whether shields are on.
 *
 * @param written the difficulty as a file has it, so that a save can carry it
 */
public record DifficultySetting(Difficulty difficulty, Object written, boolean shields) {
    public static final int MAX_START_SCORE = 1_000_000_000;

    public static final DifficultySetting DEFAULT = new DifficultySetting(Difficulty.formula(), "formula", true);

    /** Throws {@link IllegalArgumentException} if there is no such preset. */
    public static DifficultySetting preset(String name) {
        Faults faults = new Faults();
        Optional<Difficulty> preset = DifficultyKeys.TYPE.read(Node.of(name), "difficulty", faults);
        SavedScenario.refuseAny(faults);
        return new DifficultySetting(preset.orElseThrow(), name, true);
    }

    /** Reads a dodger scenario, or a document that is only a difficulty. Shields are on unless it turns them off. */
    public static DifficultySetting read(Node document) {
        if (!(document instanceof Node.Mapping map)) {
            return of(document, true);
        }
        boolean shields = map.get("shields")
                .map(value -> valueOf(ValueReaders.YES_OR_NO, value, "shields"))
                .orElse(true);
        return of(map.get("difficulty").orElse(isScenario(map) ? Node.of(DEFAULT.written) : map), shields);
    }

    /** Whether a plan has a difficulty to fly. */
    public static boolean appliesTo(Plan plan) {
        return plan instanceof DodgerPlan;
    }

    public static boolean isScenario(Node document) {
        return document instanceof Node.Mapping map && map.get("game").isPresent();
    }

    private static DifficultySetting of(Node written, boolean shields) {
        return new DifficultySetting(valueOf(DifficultyKeys.TYPE, written, "difficulty"), written.plain(), shields);
    }

    private static <T> T valueOf(ValueReader<T> reader, Node node, String key) {
        Faults faults = new Faults();
        Optional<T> value = reader.read(node, key, faults);
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(faults.errors().get(0).headline());
        }
        return value.orElseThrow();
    }
}
