package dev.houserules.scenarios.internal.games.custom;

import static java.util.Objects.requireNonNull;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.run.plan.Plan;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Playthrough;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Plays a custom game's setup, once or many times.
 *
 * @param setup empty if the scenario is invalid
 * @param expectedKeys the keys of maps that {@code expect} names
 * @param expectedNames the strings and keys that the {@code expect} under {@code odds} names
 */
record CustomPlan(
        CustomScenarios game,
        Node at,
        Optional<Object> setup,
        boolean asksOdds,
        int trials,
        List<Node.Scalar> expectedKeys,
        List<Node.Scalar> expectedNames)
        implements Plan {
    private record Sampled(Map<String, ?> figures, List<Fault> warnings) {}

    @Override
    public Playthrough replay(long seed) {
        return played(seed, Optional.empty());
    }

    @Override
    public Playthrough run(long seed, PlaySettings settings) {
        return asksOdds ? played(seed, Optional.of(settings)) : replay(seed);
    }

    @Override
    public Playthrough odds(long seed, PlaySettings settings) {
        Sampled odds = sample(seed, settings);
        return new CustomResult(game.oddsFacts.asOddsAlone(odds.figures), odds.warnings);
    }

    private Playthrough played(long seed, Optional<PlaySettings> sampling) {
        Map<String, @Nullable Object> values = new HashMap<>();
        Set<String> known = new TreeSet<>();
        try {
            Object result = Trials.play(game.rules, setup.orElseThrow(), seed);
            ((Map<?, ?>) requireNonNull(Values.copy(game.result, result)))
                    .forEach((key, value) -> values.put((String) key, value));
            if (!expectedKeys.isEmpty()) {
                Mentions.find(game.setup, setup.orElseThrow(), known::add);
                Mentions.find(game.result, result, known::add);
            }
        } catch (Throwable thrown) {
            throw crashed(seed, thrown);
        }
        List<Fault> warnings = new ArrayList<>();
        unknown(expectedKeys, known)
                .forEach(key -> warnings.add(new Fault(
                        key,
                        Fault.WARNING,
                        key.shown() + " is in neither the setup nor this result" + suggestion(key, known))));
        sampling.map(settings -> sample(seed, settings)).ifPresent(odds -> {
            values.put(Facts.ODDS, odds.figures);
            warnings.addAll(odds.warnings);
        });
        return new CustomResult(new Fact<>(game.facts, values), warnings);
    }

    private Sampled sample(long seed, PlaySettings settings) {
        int count = settings.trials().orElse(trials);
        PartTally.Totals totals = new PartTally.Totals(count, namesInSetup(seed), new TreeSet<>());
        Map<String, @Nullable Object> figures = game.trials
                .get()
                .tally(setup.orElseThrow(), seed, count, settings, this::crashed)
                .figures(totals);
        figures.put(ShapeFacts.TRIALS, count);
        if (Mentions.canBeInLists(game.result) || !totals.tooVaried().isEmpty()) {
            addUntalliedNames(seed, count, totals.names());
        }
        // A misspelt name never occurs, so it would pass any upper bound.
        List<Node.Scalar> unknown = unknown(expectedNames, totals.names());
        if (!unknown.isEmpty()) {
            Node.Scalar name = unknown.get(0);
            throw new FaultException(
                    name,
                    Fault.UNKNOWN_NAME,
                    name.shown() + " occurs neither in the setup nor in any trial"
                            + Words.hint(name.text(), totals.names()));
        }
        return new Sampled(
                figures,
                totals.tooVaried().stream()
                        .map(key -> new Fault(
                                at,
                                Fault.WARNING,
                                Words.quote(key) + " has no odds, because it took more than the limit of "
                                        + Words.grouped(NameLimits.MOST_IN_ONE) + " different names, or "
                                        + Words.grouped(NameLimits.MOST_IN_ALL) + " under all the keys of a map"))
                        .toList());
    }

    /**
     * The tallies miss the names in lists, and forget those that are too varied. So the trials are played again until every
     * expected name has turned up, which keeps this search out of the sampling loop.
     */
    private void addUntalliedNames(long seed, int count, Set<String> known) {
        Set<String> missing = new HashSet<>();
        unknown(expectedNames, known).forEach(name -> missing.add(Words.composed(name.text())));
        for (int trial = 0; trial < count && !missing.isEmpty(); trial++) {
            long trialSeed = Chance.trialSeed(seed, trial);
            try {
                Mentions.find(game.result, Trials.play(game.rules, setup.orElseThrow(), trialSeed), name -> {
                    // Some others are kept too, to suggest for a misspelt one.
                    if (missing.remove(name) || known.size() < NameLimits.MOST_IN_ONE) {
                        known.add(name);
                    }
                });
            } catch (Throwable thrown) {
                throw crashed(trialSeed, thrown);
            }
        }
    }

    private Set<String> namesInSetup(long seed) {
        Set<String> names = new TreeSet<>();
        try {
            Mentions.find(game.setup, setup.orElseThrow(), names::add);
        } catch (Throwable thrown) {
            throw crashed(seed, thrown);
        }
        return names;
    }

    private static List<Node.Scalar> unknown(List<Node.Scalar> named, Set<String> known) {
        return named.stream()
                .filter(name -> !known.contains(Words.composed(name.text())))
                .toList();
    }

    private static String suggestion(Node.Scalar typed, Set<String> known) {
        return Words.closest(typed.text(), known).isPresent() ? Words.hint(typed.text(), known) : "";
    }

    private FaultException crashed(long seed, Throwable thrown) {
        return new FaultException(
                at,
                Fault.GAME_CRASHED,
                game.name + " " + Crash.describe(thrown) + "; to replay it, run with --seed " + seed);
    }
}
