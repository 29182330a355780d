package dev.houserules.scenarios.internal.play;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What happened. Each game's own type has the detail that reports draw. */
public interface Result {
    Map<String, @Nullable Object> facts();
}
