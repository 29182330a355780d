package dev.houserules.scenarios.internal.run;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Map;

/**
 * How a scenario differs from its file, because of {@code --set}.
 *
 * @param values each path, and its YAML as it was typed
 * @param warnings about how such values were read
 */
record Overrides(Map<String, String> values, List<Fault> warnings) {
    static final Overrides NONE = new Overrides(Map.of(), List.of());

    Overrides with(String path, String yaml) {
        return new Overrides(
                ImmutableMap.<String, String>builder()
                        .putAll(values)
                        .put(path, yaml)
                        .buildKeepingLast(),
                warnings);
    }

    Overrides withWarning(Fault warning) {
        return new Overrides(
                values,
                ImmutableList.<Fault>builder().addAll(warnings).add(warning).build());
    }
}
