package dev.houserules.scenarios.internal.ask.tune;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.collect.Sets;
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
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Works out the odds of changed copies of a scenario, and counts them against the budget. */
final class Evaluator {
    /** Which trials to play. With none, the scenario is played as its file says, which may be exactly. */
    record Trials(long seed, OptionalInt count) {}

    private record Request(ImmutableIntArray steps, Trials trials) {}

    /** Each holds a whole result, so thousands would fill the memory. One that was dropped is made again, at no cost to the budget. */
    private static final int MOST_KEPT = 128;

    private final LoadedScenario scenario;
    private final List<FreeNumber> numbers;
    private final List<Target> targets;
    private final PlaySettings settings;
    private final int budget;
    private final int writtenTrials;
    private final Set<Request> known = new HashSet<>();
    private final Cache<Request, Evaluation> recent =
            CacheBuilder.newBuilder().concurrencyLevel(1).maximumSize(MOST_KEPT).build();
    private final Map<Trials, Map<List<Object>, String>> firstValues = new HashMap<>();
    private final Set<List<Object>> movedFacts = new HashSet<>();
    private Optional<Evaluation> firstSampled = Optional.empty();
    private long trialsPlayed;

    /** The first evaluation, of the file as it stands, has been made already: the targets come from it. */
    Evaluator(List<FreeNumber> numbers, List<Target> targets, Evaluation first, PlaySettings settings, int budget) {
        this.scenario = first.played().scenario();
        this.numbers = numbers;
        this.targets = targets;
        this.settings = settings;
        this.budget = budget;
        this.writtenTrials = first.trials();
        remember(new Request(first.steps(), asWritten()), first);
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
        return trialsPlayed;
    }

    /** Empty once the budget is spent. */
    Optional<Evaluation> at(ImmutableIntArray steps, Trials trials) {
        return all(List.of(steps), trials).stream().findFirst();
    }

    /** A point that only the report asks about. It is empty if it is invalid or crashes, which must not cost the result. */
    Optional<Evaluation> aside(ImmutableIntArray steps, Evaluation near) {
        // Beside sampled odds, naming the file's trials saves a solve that would only give up again.
        boolean samples = near.trials() > 0 && writtenTrials > 0 && !known.contains(new Request(steps, asWritten()));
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
        Map<Request, Evaluation> found = new HashMap<>(recent.getAllPresent(requests));
        List<Request> fresh = requests.stream()
                .filter(request -> !found.containsKey(request))
                .distinct()
                .toList();
        if (fresh.stream().filter(request -> !known.contains(request)).count() > left()) {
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
                remember(fresh.get(i), made[i]);
                found.put(fresh.get(i), made[i]);
            }
            settings.progress().accept((long) spent(), budget + 1L);
        }
        return requests.stream()
                .map(request -> requireNonNull(found.get(request)))
                .toList();
    }

    /** The first odds that were sampled though the file's own method had its chance. */
    private Optional<Fact<?>> sampledAsWritten() {
        return firstSampled.flatMap(Evaluation::odds);
    }

    /** Whether two evaluations on the same trials ever gave an expected fact different values. */
    boolean everMoved(List<Object> path) {
        return movedFacts.contains(path);
    }

    private void remember(Request request, Evaluation evaluation) {
        recent.put(request, evaluation);
        if (known.add(request)) {
            trialsPlayed += evaluation.trials();
        }
        if (firstSampled.isEmpty() && evaluation.trials() > 0 && request.trials.equals(asWritten())) {
            firstSampled = Optional.of(evaluation);
        }
        if (evaluation.isValid()) {
            Map<List<Object>, String> values = new HashMap<>();
            evaluation
                    .played()
                    .checks()
                    .forEach(check -> values.put(
                            check.path(), String.valueOf(check.actual().plain())));
            Sets.symmetricDifference(
                            firstValues
                                    .computeIfAbsent(request.trials, trials -> values)
                                    .entrySet(),
                            values.entrySet())
                    .forEach(changed -> movedFacts.add(changed.getKey()));
        }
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
