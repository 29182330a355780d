package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import java.util.List;
import java.util.Optional;

/** Plays a Middle-earth scenario. */
record MiddleEarthPlan(Node at, EncounterScript script, OddsRequest request, boolean asksOdds, boolean expectsAnything)
        implements Plan {
    @Override
    public MiddleEarthResult replay(long seed) {
        requireSomethingToPlay(expectsAnything);
        return new Replay(script, Chance.seeded(seed)).play();
    }

    @Override
    public Result run(long seed, PlaySettings settings) {
        MiddleEarthResult replay = replay(seed);
        return asksOdds ? replay.with(request.answer(script, seed, settings, false)) : replay;
    }

    @Override
    public Result odds(long seed, PlaySettings settings) {
        requireSomethingToPlay(script.cast().roles().size() > 1);
        return request.answer(script, seed, settings, true);
    }

    @Override
    public Result expectedOdds(long seed, PlaySettings settings) {
        requireSomethingToPlay(script.cast().roles().size() > 1);
        return request.answer(script, seed, settings, false);
    }

    @Override
    public Optional<Object> inherited(List<Object> path) {
        return InheritedValues.at(path, script.cast());
    }

    private void requireSomethingToPlay(boolean hasOtherPurpose) {
        if (!script.hasEncounters() && !request.matchups().orElse(false) && !hasOtherPurpose) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "these characters have nothing to play: add `steps` or a `tournament`");
        }
    }
}
