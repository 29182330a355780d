package dev.houserules.scenarios.internal.plan;

import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Form;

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
}
