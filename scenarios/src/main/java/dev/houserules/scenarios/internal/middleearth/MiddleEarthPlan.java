package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.plan.Plan;
import dev.houserules.scenarios.internal.play.PlaySettings;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.tournament.TournamentResult;
import java.util.List;
import java.util.Optional;

/** Plays a Middle-earth scenario. */
record MiddleEarthPlan(
        Node at,
        EncounterScript script,
        OddsRequest request,
        boolean asksOdds,
        boolean expectsAnything,
        Expect<MiddleEarthResult> expect)
        implements Plan {
    @Override
    public Result replay(long seed, PlaySettings settings, Checks checks) {
        requireSomethingToPlay(expectsAnything);
        Replay replay = new Replay(script, Chance.seeded(seed), checks);
        List<StepResult> steps = replay.playSteps();
        Optional<TournamentResult> tournament = script.contest().map(replay::play);
        Optional<OddsResult> odds =
                asksOdds ? Optional.of(request.answer(script, seed, settings, false, checks)) : Optional.empty();
        MiddleEarthResult play = new MiddleEarthResult(
                List.of(replay.world.dealt),
                steps,
                tournament,
                replay.tournamentDuels,
                List.of(replay.world.fighters),
                odds);
        expect.check(play, "", checks);
        return play;
    }

    @Override
    public Result odds(long seed, PlaySettings settings, Checks checks) {
        requireSomethingToPlay(script.cast().roles().size() > 1);
        return request.answer(script, seed, settings, true, checks);
    }

    private void requireSomethingToPlay(boolean hasOtherPurpose) {
        if (!script.hasEncounters() && !request.matchups().orElse(false) && !hasOtherPurpose) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "these characters have nothing to play: add `steps` or a `tournament`");
        }
    }
}
