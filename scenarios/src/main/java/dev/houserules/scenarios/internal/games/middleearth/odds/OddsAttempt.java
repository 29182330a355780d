package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.scenarios.internal.games.middleearth.cast.Cast;
import dev.houserules.scenarios.internal.games.middleearth.steps.EncounterScript;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Sampler;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Answers one request for odds: exactly where that is allowed and within reach, and by sampling elsewhere. */
final class OddsAttempt {
    private final OddsRequest request;
    private final EncounterScript script;
    private final PlaySettings settings;
    private final boolean headToHead;

    /** Whether there are battles or effects. The general solver learns that they are out of reach only by trying. */
    private final boolean needsGeneralSolver;

    OddsAttempt(OddsRequest request, EncounterScript script, PlaySettings settings, boolean headToHead) {
        this.request = request;
        this.script = script;
        this.settings = settings;
        this.headToHead = headToHead;
        this.needsGeneralSolver = !script.battles().isEmpty() || hasEffects(script.cast());
    }

    private static boolean hasEffects(Cast cast) {
        Stream<Modifiers> carried = Stream.concat(
                cast.catalogue().items().values().stream().map(Item::modifiers),
                cast.catalogue().gems().values().stream().map(Gem::modifiers));
        return cast.roles().stream().anyMatch(role -> !role.fighter().isPlain())
                || carried.anyMatch(each -> each.drain() != 0
                        || each.regenerate() != 0
                        || !each.inflicts().isEmpty()
                        || !each.takes().isEmpty());
    }

    OddsResult answer(long seed) {
        if (request.method() == OddsMethod.SAMPLED) {
            return sample(seed, Optional.empty(), false, Optional.empty());
        }
        OddsResult.Sampling nearby = sampledNearby().orElse(null);
        if (nearby != null && needsGeneralSolver && request.method() == OddsMethod.AUTO) {
            return sample(seed, nearby.why(), false, nearby.sparesMatchups() ? exactMatchups() : Optional.empty());
        }
        ExactOdds exact = null;
        try {
            if (!keepsToSampling()) {
                exact = new ExactOdds(script);
                return exact.solve(headToHead);
            }
            if (!needsGeneralSolver) {
                new ExactOdds(script).requireSolvable(headToHead);
            }
        } catch (ExactOdds.OutOfReach e) {
            if (request.method() == OddsMethod.EXACT) {
                throw OddsMethod.outOfReach(request.methodAt(), e.getMessage());
            }
            boolean matchupsFailed = exact != null && exact.triedHeadToHead();
            return sample(
                    seed,
                    Optional.ofNullable(e.getMessage()),
                    false,
                    matchupsFailed ? Optional.empty() : exactMatchups());
        }
        return sample(seed, Optional.empty(), !needsGeneralSolver, exactMatchups());
    }

    /** A file with random items that counts on sampling must keep its results, even where exact odds are possible. */
    private boolean keepsToSampling() {
        return request.method() == OddsMethod.AUTO
                && script.cast().dealsAtRandom()
                && (request.countsOnSampling() || settings.trials().isPresent());
    }

    private Optional<OddsResult.Sampling> sampledNearby() {
        return settings.sampledNearby()
                .flatMap(odds -> odds.value() instanceof OddsResult result ? result.sampling() : Optional.empty());
    }

    /** Those that stand beside sampled odds. A file of plain duels alone has always had them sampled, and keeps that. */
    private Optional<HeadToHead> exactMatchups() {
        if (!headToHead || request.countsOnSampling() || !(needsGeneralSolver || request.ranksRoster())) {
            return Optional.empty();
        }
        try {
            return Optional.of(new ExactOdds(script).headToHead());
        } catch (ExactOdds.OutOfReach sampledToo) {
            return Optional.empty();
        }
    }

    private OddsResult sample(long seed, Optional<String> why, boolean couldBeExact, Optional<HeadToHead> solved) {
        int trials = settings.trials().orElse(request.trials());
        Optional<Supplier<MatchupTally>> pairs = headToHead && solved.isEmpty()
                ? Optional.of(MatchupTally.forThreads(script, request.methodAt()))
                : Optional.empty();
        return Sampler.run(seed, trials, settings, () -> new OddsTally(script, pairs.map(Supplier::get)))
                .odds(
                        new OddsResult.Sampling(trials, why, couldBeExact, solved.isPresent()),
                        solved.orElse(HeadToHead.NONE));
    }
}
