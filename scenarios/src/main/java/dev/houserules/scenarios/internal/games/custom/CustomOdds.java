package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.chance.Chance;
import dev.houserules.chance.UnsolvableException;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A custom game's {@code odds} block: chooses between exact odds and sampling, and works them out.
 *
 * @param at the value of {@code game}
 * @param methodAt where a refusal of {@code method} is reported
 * @param expectedNames the strings and keys that the block's {@code expect} names
 */
record CustomOdds(
        CustomScenarios game,
        Node at,
        Node methodAt,
        OddsMethod method,
        Optional<Integer> trials,
        List<Node.Scalar> expectedNames) {
    /** The facts, and a sentence on how they were worked out. */
    record Answer(Map<String, ?> figures, String how, List<Fault> warnings) {}

    private static final int USUAL_TRIALS = 100_000;

    Answer answer(Object setup, long seed, PlaySettings settings) {
        Optional<String> why = Optional.empty();
        boolean prefersExact = method == OddsMethod.AUTO && game.steps.isPresent();
        if (prefersExact && (trials.isPresent() || settings.trials().isPresent())) {
            why = Optional.of("a number of trials was given");
        } else if (prefersExact || method == OddsMethod.EXACT) {
            try {
                return solve(setup, seed);
            } catch (UnsolvableException e) {
                if (e.reason() != UnsolvableException.Reason.PAST_BUDGET) {
                    throw new FaultException(
                            at, Fault.UNSOLVABLE, game.name + " cannot be solved, because " + Crash.withAdvice(e));
                }
                if (method == OddsMethod.EXACT) {
                    throw OddsMethod.outOfReach(
                            methodAt,
                            e.getMessage()
                                    + (game.steps.isEmpty() ? " (only a SteppedGame is solved step by step)" : ""));
                }
                why = Optional.ofNullable(e.getMessage());
            }
        }
        return sample(setup, seed, settings, why);
    }

    private Answer solve(Object setup, long seed) {
        Set<String> names = namesInSetup(setup, seed);
        Steps<?> steps;
        try {
            steps = game.stepsOf(setup);
        } catch (Throwable thrown) {
            throw game.failed(at, seed, thrown);
        }
        RecordTally tally = RecordTally.Layout.of(game.result, true).newTally(new NameLimits());
        Solve<?> solve = new Solve<>(steps);
        PartTally.Totals totals;
        Map<String, @Nullable Object> figures;
        try (solve) {
            PartTally.Basis basis = solve.findEnds();
            totals = new PartTally.Totals(basis, solve.endCount(), names, new TreeSet<>());
            solve.forEachResult(tally::add);
            figures = tally.figures(totals);
            Set<String> missing = untallied(totals);
            if (!missing.isEmpty()) {
                solve.forEachResult((result, chance) -> findNames(result, missing, names));
            }
        } catch (UnsolvableException | OutOfMemoryError e) {
            throw e;
        } catch (Throwable thrown) {
            String where = solve.position()
                    .filter(position -> game.steps.isPresent())
                    .map(position -> ", at the position " + Crash.shown(position))
                    .orElse("");
            throw new FaultException(
                    at, Fault.GAME_CRASHED, game.name + " " + Crash.describe(thrown) + "; it was being solved" + where);
        }
        return checked(figures, totals, OddsMethod.SAID_OF_EXACT);
    }

    private Answer sample(Object setup, long seed, PlaySettings settings, Optional<String> why) {
        int count = settings.trials().orElse(trials.orElse(USUAL_TRIALS));
        PartTally.Totals totals =
                new PartTally.Totals(PartTally.Basis.TRIALS, count, namesInSetup(setup, seed), new TreeSet<>());
        Map<String, @Nullable Object> figures = game.trials
                .get()
                .tally(setup, seed, count, settings, (trialSeed, thrown) -> game.failed(at, trialSeed, thrown))
                .figures(totals);
        figures.put(ShapeFacts.TRIALS, count);
        // Playing the trials again until every expected name has turned up keeps this search out of the sampling loop.
        Set<String> missing = untallied(totals);
        for (int trial = 0; trial < count && !missing.isEmpty(); trial++) {
            long trialSeed = Chance.trialSeed(seed, trial);
            try {
                findNames(Trials.play(game.rules, setup, trialSeed), missing, totals.names());
            } catch (Throwable thrown) {
                throw game.failed(at, trialSeed, thrown);
            }
        }
        return checked(figures, totals, OddsMethod.saidOfSampled(why, count, "chance and mean"));
    }

    private Answer checked(Map<String, @Nullable Object> figures, PartTally.Totals totals, String how) {
        boolean isExact = totals.basis() != PartTally.Basis.TRIALS;
        if (ShapeFacts.hasMethodFact(game.result)) {
            figures.put(ShapeFacts.METHOD, OddsMethod.fact(isExact));
        }
        // A misspelt name never occurs, so it would pass any upper bound.
        List<Node.Scalar> unknown = Mentions.unknown(expectedNames, totals.names());
        if (!unknown.isEmpty()) {
            Node.Scalar name = unknown.get(0);
            throw new FaultException(
                    name,
                    Fault.UNKNOWN_NAME,
                    name.shown() + " occurs neither in the setup nor in any " + (isExact ? "result" : "trial")
                            + Words.hint(name.text(), totals.names()));
        }
        return new Answer(
                figures, how, totals.tooVaried().stream().map(this::tooVaried).toList());
    }

    private Fault tooVaried(String key) {
        return new Fault(
                at,
                Fault.WARNING,
                Words.quote(key) + " has no odds, because it took more than the limit of "
                        + Words.grouped(NameLimits.MOST_IN_ONE) + " different names, or "
                        + Words.grouped(NameLimits.MOST_IN_ALL) + " under all the keys of a map");
    }

    /** The expected names that may yet be in a result: the tallies miss those in lists, and forget those that are too varied. */
    private Set<String> untallied(PartTally.Totals totals) {
        Set<String> missing = new HashSet<>();
        if (Mentions.canBeInLists(game.result) || !totals.tooVaried().isEmpty()) {
            Mentions.unknown(expectedNames, totals.names()).forEach(name -> missing.add(Words.composed(name.text())));
        }
        return missing;
    }

    private void findNames(Object result, Set<String> missing, Set<String> known) throws Throwable {
        Mentions.find(game.result, result, name -> {
            // Some others are kept too, to suggest for a misspelt one.
            if (missing.remove(name) || known.size() < NameLimits.MOST_IN_ONE) {
                known.add(name);
            }
        });
    }

    private Set<String> namesInSetup(Object setup, long seed) {
        Set<String> names = new TreeSet<>();
        try {
            Mentions.find(game.setup, setup, names::add);
        } catch (Throwable thrown) {
            throw game.failed(at, seed, thrown);
        }
        return names;
    }
}
