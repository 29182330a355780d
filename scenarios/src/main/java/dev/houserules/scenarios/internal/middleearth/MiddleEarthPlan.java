package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.check.Checks;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.game.Plan;
import dev.houserules.scenarios.internal.game.Playback;
import dev.houserules.scenarios.internal.game.Settings;
import dev.houserules.scenarios.internal.game.TournamentPlay;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.FaultException;
import dev.houserules.scenarios.internal.read.Node;
import java.util.List;
import java.util.Optional;

/** Plays a Middle-earth scenario. */
record MiddleEarthPlan(
        Node at,
        Saga saga,
        OddsRequest request,
        boolean asksOdds,
        boolean expectsAnything,
        Expect<MiddleEarthPlay> expect)
        implements Plan {
    @Override
    public Playback replay(long seed, Settings settings, Checks checks) {
        requireSomethingToPlay(expectsAnything);
        Replay replay = new Replay(saga, Chance.seeded(seed), checks);
        List<StepPlay> steps = replay.playSteps();
        Optional<TournamentPlay> tournament = saga.contest().map(replay::play);
        Optional<OddsPlay> odds =
                asksOdds ? Optional.of(request.answer(saga, seed, settings, false, checks)) : Optional.empty();
        MiddleEarthPlay play = new MiddleEarthPlay(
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
    public Playback odds(long seed, Settings settings, Checks checks) {
        requireSomethingToPlay(saga.cast().roles().size() > 1);
        return request.answer(saga, seed, settings, true, checks);
    }

    private void requireSomethingToPlay(boolean hasOtherPurpose) {
        if (!saga.hasEncounters() && !request.matchups().orElse(false) && !hasOtherPurpose) {
            throw new FaultException(
                    at, Fault.NOTHING_TO_PLAY, "these characters have nothing to play: add `steps` or a `tournament`");
        }
    }
}
