package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.game.CommonKeys;
import dev.houserules.scenarios.internal.game.Sampler;
import dev.houserules.scenarios.internal.game.Settings;
import dev.houserules.scenarios.internal.middleearth.MiddleEarthKeys.Method;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Fields;
import dev.houserules.scenarios.internal.read.Node;
import java.util.Optional;
import java.util.function.BiConsumer;

/** An {@code odds} block: chooses between exact odds and sampling. */
record OddsRequest(Node methodAt, Method method, int trials, Optional<Boolean> matchups, Expect<OddsPlay> expect) {
    private static final int MOST_MATCHUPS = 1024;

    /** The largest cast whose head-to-head table is shown without being asked for. */
    private static final int SMALL_CAST = 8;

    static OddsRequest read(Fields odds, Saga saga, Scope scope) {
        Expect<OddsPlay> expect = OddsPlay.FACTS.expect(odds, MiddleEarthKeys.ODDS_EXPECT, scope);
        BiConsumer<String, String> needs = (fact, what) -> expect.of(fact)
                .filter(node -> !node.isNull())
                .ifPresent(node ->
                        scope.faults().add(node, Fault.BAD_VALUE, "the odds have `" + fact + "` only with " + what));
        if (saga.contest().isEmpty()) {
            needs.accept("champion", "a `tournament`");
        }
        if (saga.contest().isEmpty() || !saga.cast().drawsItems()) {
            needs.accept("items", "`random-items` and a `tournament`");
        }
        if (!odds.isSet(MiddleEarthKeys.MATCHUPS)) {
            needs.accept("matchups", "`matchups: true`");
        } else if (saga.cast().roles().size() > MOST_MATCHUPS) {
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
                odds.get(MiddleEarthKeys.MATCHUPS),
                expect);
    }

    OddsPlay answer(Saga saga, long seed, Settings settings, boolean fullReport, Checks checks) {
        boolean headToHead = matchups.orElse(fullReport
                && saga.cast().roles().size() <= SMALL_CAST
                && expect.of("matchups").isEmpty());
        OddsPlay odds = method == Method.SAMPLED
                ? sample(saga, seed, settings, headToHead, Optional.empty())
                : solveOrSample(saga, seed, settings, headToHead);
        expect.check(odds, "odds", checks);
        return odds;
    }

    private OddsPlay solveOrSample(Saga saga, long seed, Settings settings, boolean headToHead) {
        try {
            return new ExactOdds(saga).solve(headToHead);
        } catch (ExactOdds.OutOfReach e) {
            if (method == Method.EXACT) {
                throw new FaultException(
                        methodAt,
                        Fault.LIMIT,
                        "these odds cannot be exact, because " + e.getMessage() + "; use `method: auto` or `sampled`");
            }
            return sample(saga, seed, settings, headToHead, Optional.ofNullable(e.getMessage()));
        }
    }

    private OddsPlay sample(Saga saga, long seed, Settings settings, boolean headToHead, Optional<String> why) {
        int count = settings.trials().orElse(trials);
        return Sampler.run(seed, count, settings, () -> new OddsTally(saga, headToHead, methodAt))
                .odds(count, why);
    }
}
