package dev.houserules.scenarios.internal;

import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.play.Result;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A scenario and what came of playing it. There is no playback if it was invalid, or could not go on. */
public record PlayedScenario(LoadedScenario scenario, long seed, Checks checks, Optional<Result> playback) {
    /** A move that was refused unforeseen counts as invalid, as the exit status has it. */
    public boolean isInvalid() {
        return checks.wasRefused();
    }

    public boolean passed() {
        return checks.problems().isEmpty();
    }

    public String status() {
        return isInvalid() ? "invalid" : passed() ? "passed" : "failed";
    }

    public Map<String, @Nullable Object> facts() {
        return playback.isPresent() ? playback.get().facts() : Map.of();
    }
}
