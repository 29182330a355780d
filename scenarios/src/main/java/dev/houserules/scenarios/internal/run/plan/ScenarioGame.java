package dev.houserules.scenarios.internal.run.plan;

import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Form;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import java.util.List;
import java.util.Optional;

/** One value of {@code game}. */
public interface ScenarioGame {
    /** The keys of a scenario, {@link CommonKeys#FORM}'s among them. */
    Form form();

    /** Resolves names and expectations. The plan is played only if no fault has been found. */
    Plan plan(Fields scenario, ReadContext reading);

    /** Whether the seed can change a result, and so is worth showing in a report. */
    default boolean usesSeed() {
        return true;
    }

    /** Whether the map at a path holds the user's own data, where even a key that begins with {@code x-} counts. */
    default boolean keepsEveryKey(List<Object> path) {
        return false;
    }

    /**
     * What a path goes into where the file has no map. For {@code species.elf.health} in a file with no elf, it is
     * {@code {like: elf}}; for {@code difficulty.spawn-ms} under {@code difficulty: linear}, it is {@code {preset: linear}}.
     *
     * @param path the steps so far
     * @param word the single value that the file has there, if any
     * @param at the place to give the new values
     */
    default Optional<Node> asMap(List<Object> path, Optional<Node> word, Node at) {
        return Optional.empty();
    }

    /** The names that a {@code *} below a place covers besides the file's own entries, such as the rows of a table. */
    default List<String> entriesElsewhere(ValuePath place, ReadContext reading) {
        return List.of();
    }

    /**
     * Refuses a path into a valid scenario where a change would be accepted but could have no effect.
     *
     * @throws FaultException at {@code blamed}
     */
    default void checkPath(ValuePath place, Node blamed) {}
}
