package dev.houserules.scenarios.internal.run;

import dev.houserules.scenarios.internal.check.Comparison;
import dev.houserules.scenarios.internal.check.Verdict;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario, what came of playing it, and how that compares with what it expects.
 *
 * @param result empty if the scenario was invalid, or could not go on
 */
public record PlayedScenario(
        LoadedScenario scenario, long seed, Optional<Playthrough> result, Verdict verdict, Optional<Answer> answer) {
    /** Whether the file is invalid, or the rules refused a move that no expectation foresaw. Both give exit status 2. */
    public boolean isInvalid() {
        return verdict.invalid();
    }

    public boolean passed() {
        return problems().isEmpty();
    }

    /** What is wrong with a custom game's own code, if it threw or broke the solver's terms. */
    public Optional<Fault> crash() {
        return problems().stream()
                .filter(fault -> fault.reason().equals(Fault.GAME_CRASHED)
                        || fault.reason().equals(Fault.UNSOLVABLE))
                .findFirst();
    }

    public List<Comparison> checks() {
        return verdict.comparisons();
    }

    public List<Fault> problems() {
        return verdict.problems();
    }

    public List<Fault> warnings() {
        return Stream.of(scenario.warnings(), result.map(Playthrough::warnings).orElse(List.of()), verdict.warnings())
                .flatMap(List::stream)
                .toList();
    }

    @SuppressWarnings("unchecked") // The facts of a whole result are always a map.
    public Map<String, @Nullable Object> facts() {
        return result.map(
                        played -> (Map<String, @Nullable Object>) played.facts().plain())
                .orElse(Map.of());
    }

    /** The answer, if it is of this kind. */
    public <A extends Answer> Optional<A> answer(Class<A> kind) {
        return answer.filter(kind::isInstance).map(kind::cast);
    }

    public PlayedScenario after(Answer found) {
        return new PlayedScenario(scenario, seed, result, verdict, Optional.of(found));
    }

    /** The same, with its problems turned into warnings. */
    public PlayedScenario excused() {
        return with(new Verdict(
                checks(),
                List.of(),
                problems().stream()
                        .map(fault -> new Fault(fault.at(), Fault.WARNING, "on this seed, " + fault.text()))
                        .toList(),
                false));
    }

    public PlayedScenario failing(Fault failure) {
        return with(new Verdict(checks(), List.of(failure), List.of(), false));
    }

    /** The same, with the seed in each problem, so that a CI server's page says how to replay it. */
    public PlayedScenario namingItsSeed() {
        return with(new Verdict(
                checks(),
                problems().stream()
                        .map(fault -> new Fault(fault.at(), fault.reason(), fault.text() + " (seed " + seed + ")"))
                        .toList(),
                verdict.warnings(),
                isInvalid()));
    }

    private PlayedScenario with(Verdict other) {
        return new PlayedScenario(scenario, seed, result, other, answer);
    }
}
