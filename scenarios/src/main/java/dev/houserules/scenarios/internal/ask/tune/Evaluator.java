package dev.houserules.scenarios.internal.ask.tune;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.run.FreeNumber;
import dev.houserules.scenarios.internal.run.LoadedScenario;
import dev.houserules.scenarios.internal.run.MovableNumber;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Workers;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.yaml.Document;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out the odds of changed copies of a scenario, and counts them against the budget. */
final class Evaluator {
    /** Which trials to play. With none, the scenario is played as its file says, which may be exactly. */
    record Trials(long seed, OptionalInt count) {}

    private record Request(ImmutableIntArray steps, Trials trials) {}

    private final LoadedScenario scenario;
    private final List<FreeNumber> numbers;
    private final List<Target> targets;
    private final PlaySettings settings;
    private final int budget;
    private final int writtenTrials;
    private final Map<Request, Evaluation> known = new LinkedHashMap<>();

    /** The first evaluation, of the file as it stands, has been made already: the targets come from it. */
    Evaluator(List<FreeNumber> numbers, List<Target> targets, Evaluation first, PlaySettings settings, int budget) {
        this.scenario = first.played().scenario();
        this.numbers = numbers;
        this.targets = targets;
        this.settings = settings;
        this.budget = budget;
        this.writtenTrials = first.trials();
        known.put(new Request(first.steps(), asWritten()), first);
    }

    Trials asWritten() {
        return new Trials(scenario.seed(settings), settings.trials());
    }

    /** Trials that no other stream shares. */
    Trials fresh(int stream, int count) {
        return new Trials(Chance.trialSeed(scenario.seed(settings), -1L - stream), OptionalInt.of(count));
    }

    int spent() {
        return known.size();
    }

    int left() {
        return budget - spent();
    }

    long trialsPlayed() {
        return known.values().stream().mapToLong(Evaluation::trials).sum();
    }

    /** Empty once the budget is spent. */
    Optional<Evaluation> at(ImmutableIntArray steps, Trials trials) {
        return all(List.of(steps), trials).stream().findFirst();
    }

    /** A point that only the report asks about. It is empty if it is invalid or crashes, which must not cost the result. */
    Optional<Evaluation> aside(ImmutableIntArray steps, Evaluation near) {
        // Beside sampled odds, naming the file's trials saves a solve that would only give up again.
        boolean samples = near.trials() > 0 && writtenTrials > 0 && !known.containsKey(new Request(steps, asWritten()));
        Trials trials = samples ? new Trials(asWritten().seed(), OptionalInt.of(writtenTrials)) : asWritten();
        try {
            return at(steps, trials).filter(Evaluation::isValid);
        } catch (FaultException unplayable) {
            return Optional.empty();
        }
    }

    /** Evaluates several points at once, or none of them if they would pass the budget. */
    List<Evaluation> all(List<ImmutableIntArray> points, Trials trials) {
        List<Request> requests =
                points.stream().map(steps -> new Request(steps, trials)).toList();
        List<Request> fresh = requests.stream()
                .filter(request -> !known.containsKey(request))
                .distinct()
                .toList();
        if (fresh.size() > left()) {
            return List.of();
        }
        if (!fresh.isEmpty()) {
            PlaySettings quiet =
                    settings.withSeed(trials.seed).withTrials(trials.count).quiet();
            PlaySettings each = quiet.sharedAmong(fresh.size())
                    .withSampledNearby(trials.equals(asWritten()) ? Optional.empty() : sampledAsWritten());
            Evaluation[] made = new Evaluation[fresh.size()];
            Workers.run(
                    made.length,
                    quiet,
                    () -> made,
                    (into, i) -> into[i] = Evaluation.of(
                            fresh.get(i).steps, moved(fresh.get(i).steps).expectedOdds(each), targets));
            for (int i = 0; i < made.length; i++) {
                requireNoCrash(made[i]);
                known.put(fresh.get(i), made[i]);
            }
            settings.progress().accept((long) spent(), budget + 1L);
        }
        return requests.stream()
                .map(request -> requireNonNull(known.get(request)))
                .toList();
    }

    /** The first odds that were sampled though the file's own method had its chance. */
    private Optional<Fact<?>> sampledAsWritten() {
        return known.entrySet().stream()
                .filter(entry -> entry.getKey().trials.equals(asWritten())
                        && entry.getValue().trials() > 0)
                .findFirst()
                .flatMap(entry -> entry.getValue().odds());
    }

    /** Whether two evaluations on the same trials ever gave an expected fact different values. */
    boolean everMoved(List<Object> path) {
        Map<Trials, String> seen = new HashMap<>();
        return known.entrySet().stream()
                .filter(entry -> entry.getValue().isValid())
                .anyMatch(entry -> {
                    String value = entry.getValue()
                            .check(path)
                            .map(check -> String.valueOf(check.actual().plain()))
                            .orElse("");
                    return !seen.computeIfAbsent(entry.getKey().trials, trials -> value)
                            .equals(value);
                });
    }

    /** Invalid values are stepped around, but a bug in a custom game must not be hidden that way. */
    private void requireNoCrash(Evaluation evaluation) {
        evaluation.played().crash().ifPresent(fault -> {
            String changes = IntStream.range(0, numbers.size())
                    .filter(i -> evaluation.steps().get(i) != 0)
                    .mapToObj(i -> numbers.get(i).number().path() + "="
                            + MovableNumber.text(
                                    numbers.get(i).written(evaluation.steps().get(i))))
                    .collect(Collectors.joining(", "));
            throw new FaultException(
                    fault.at(), fault.reason(), fault.text() + (changes.isEmpty() ? "" : " (with " + changes + ")"));
        });
    }

    private LoadedScenario moved(ImmutableIntArray steps) {
        Document document = scenario.document().orElseThrow();
        for (int i = 0; i < numbers.size(); i++) {
            if (steps.get(i) != 0) {
                document = numbers.get(i).number().set(document, numbers.get(i).after(steps.get(i)));
            }
        }
        return scenario.withoutFreeNumbers(document);
    }
}
