package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.chance.Chance;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.IllegalStepException;
import dev.houserules.scenarios.internal.source.FaultException;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;

/**
 * One encounter.
 *
 * @param actors the characters that it involves, by position
 * @param stream what it is and how many like it came before, so that adding another step does not re-roll this one
 * @param isFight whether it is a duel
 */
public record Step(
        Node at,
        String summary,
        List<Integer> actors,
        String stream,
        Action action,
        boolean isFight,
        Optional<BattleSpec> battle) {
    /** Changes the world, or throws and leaves it alone. Only a duel has a result here; a battle leaves its own in the world. */
    interface Action {
        Optional<DuelResult> apply(World world, Chance chance, Witness witness);
    }

    /** Throws {@link FaultException} if the rules refuse it. */
    Optional<DuelResult> apply(World world, Witness witness) {
        try {
            return action.apply(world, world.chance.fork(stream), witness);
        } catch (IllegalStepException e) {
            throw new FaultException(at, Words.code(e.reason()), String.valueOf(e.getMessage()));
        }
    }

    /** Plays it as odds do: a refusal skips it, unless it is for work, which would bias them. */
    public void applyOrSkip(World world) {
        try {
            apply(world, Witness.NOBODY);
        } catch (FaultException refused) {
            if (world.ranOutOfWork()) {
                throw refused;
            }
        }
    }
}
