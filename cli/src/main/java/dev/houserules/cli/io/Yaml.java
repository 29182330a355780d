package dev.houserules.cli.io;

import dev.houserules.scenarios.internal.keys.Schemas;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.schema.CoreSchema;

/** Writes scenarios. The emitter quotes whatever could be read as anything but text. */
public final class Yaml {
    private Yaml() {}

    /** A map of keys and values, in turn, that keeps their order and can be added to. */
    public static Map<String, Object> map(Object... pairs) {
        return Schemas.of(pairs);
    }

    public static String of(Map<String, Object> scenario) {
        return new Dump(DumpSettings.builder()
                        .setSchema(new CoreSchema())
                        .setDefaultFlowStyle(FlowStyle.AUTO)
                        .setDereferenceAliases(true)
                        .setIndicatorIndent(2)
                        .setIndentWithIndicator(true)
                        .setWidth(110)
                        .build())
                .dumpToString(scenario);
    }
}
