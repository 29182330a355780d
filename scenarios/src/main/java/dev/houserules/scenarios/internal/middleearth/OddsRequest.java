package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.middleearth.Glove;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthKeys.Method;
import dev.houserules.scenarios.internal.plan.CommonKeys;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import java.util.Optional;
import java.util.function.BiConsumer;

/** An {@code odds} block: chooses between exact odds and sampling. */
record OddsRequest(Node methodAt, Method method, int trials, Optional<Boolean> matchups) {
    private static final int MOST_MATCHUPS = 1024;

    /** The largest cast whose head-to-head table is shown without being asked for. */
    private static final int SMALL_CAST = 8;

    static OddsRequest read(Fields odds, boolean written, EncounterScript script, Scope scope) {
        Expect expect = written
                ? scope.expect(Facts.ODDS, OddsResult.FACTS, odds.get(MiddleEarthKeys.ODDS_EXPECT))
                : new Expect(Facts.ODDS, -1, null);
        BiConsumer<String, String> needs = (fact, what) -> expect.of(fact)
                .filter(node -> !node.isNull())
                .ifPresent(node ->
                        scope.faults().add(node, Fault.BAD_VALUE, "the odds have `" + fact + "` only with " + what));
        if (script.contest().isEmpty()) {
            needs.accept("champion", "a `tournament`");
        }
        if (script.contest().isEmpty() || !script.cast().drawsItems()) {
            needs.accept("items", "`random-items` and a `tournament`");
            needs.accept("items-by-character", "`random-items` and a `tournament`");
        }
        if (script.contest().isEmpty()
                || !script.cast().drawsItems()
                || script.cast().catalogue().gems().isEmpty()
                || script.cast().pool().stream().noneMatch(Glove.class::isInstance)) {
            needs.accept("gems", "`random-items`, a `tournament`, and a power-glove in the pool with gems to go in it");
        }
        if (!odds.isSet(MiddleEarthKeys.MATCHUPS)) {
            needs.accept("matchups", "`matchups: true`");
            needs.accept("duels", "`matchups: true`");
        } else if (script.cast().roles().size() > MOST_MATCHUPS) {
            scope.faults()
                    .add(
                            odds.at(MiddleEarthKeys.MATCHUPS),
                            Fault.LIMIT,
                            "`matchups` is a round robin, so it has a limit of 1,024 characters");
        }
        return new OddsRequest(
                odds.at(MiddleEarthKeys.METHOD),
                odds.get(MiddleEarthKeys.METHOD).orElse(Method.AUTO),
                odds.get(CommonKeys.TRIALS).orElse(100_000),
                odds.get(MiddleEarthKeys.MATCHUPS)
                        .or(() -> expect.of("matchups")
                                .or(() -> expect.of("duels"))
                                .map(expectedNull -> false)));
    }

    OddsResult answer(EncounterScript script, long seed, PlaySettings settings, boolean fullReport) {
        boolean headToHead = matchups.orElse(fullReport && script.cast().roles().size() <= SMALL_CAST);
        return method == Method.SAMPLED
                ? sample(script, seed, settings, headToHead, Optional.empty())
                : solveOrSample(script, seed, settings, headToHead);
    }

    private OddsResult solveOrSample(EncounterScript script, long seed, PlaySettings settings, boolean headToHead) {
        try {
            return new ExactOdds(script).solve(headToHead);
        } catch (ExactOdds.OutOfReach e) {
            if (method == Method.EXACT) {
                throw new FaultException(
                        methodAt,
                        Fault.LIMIT,
                        "these odds cannot be exact, because " + e.getMessage() + "; use `method: auto` or `sampled`");
            }
            return sample(script, seed, settings, headToHead, Optional.ofNullable(e.getMessage()));
        }
    }

    private OddsResult sample(
            EncounterScript script, long seed, PlaySettings settings, boolean headToHead, Optional<String> why) {
        int count = settings.trials().orElse(trials);
        return Sampler.run(seed, count, settings, () -> new OddsTally(script, headToHead, methodAt))
                .odds(new OddsResult.Sampling(count, why, false));
    }
}
