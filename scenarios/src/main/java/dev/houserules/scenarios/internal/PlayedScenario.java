package dev.houserules.scenarios.internal;

import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.Verdict;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scenario, what came of playing it, and how that compares with what it expects. There is no result if it was invalid, or could not go on. */
public record PlayedScenario(LoadedScenario scenario, long seed, Optional<Result> playback, Verdict verdict) {
    /** A move that was refused unforeseen counts as invalid, as the exit status has it. */
    public boolean isInvalid() {
        return verdict.invalid();
    }

    public boolean passed() {
        return problems().isEmpty();
    }

    public String status() {
        return isInvalid() ? "invalid" : passed() ? "passed" : "failed";
    }

    public List<Comparison> checks() {
        return verdict.comparisons();
    }

    public List<Fault> problems() {
        return verdict.problems();
    }

    public List<Fault> warnings() {
        return Stream.concat(
                        scenario.warnings().stream(), playback.stream().flatMap(result -> result.warnings().stream()))
                .toList();
    }

    @SuppressWarnings("unchecked") // The facts of a whole result are always a map.
    public Map<String, @Nullable Object> facts() {
        return playback.map(
                        result -> (Map<String, @Nullable Object>) result.facts().plain())
                .orElse(Map.of());
    }
}
