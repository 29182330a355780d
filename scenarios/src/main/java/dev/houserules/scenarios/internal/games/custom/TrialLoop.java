package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.chance.Chance;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Map;

/**
 * The loop over trials. {@link Trials} defines a hidden copy of this class for each game, so that the game's handle is a static
 * final field. Only then does the JIT inline the game and its tallies into the loop, which nearly doubles the speed of a quick game.
 */
final class TrialLoop implements Trials.Loop {
    private static final MethodHandle PLAY_AND_TALLY = classData();

    private static MethodHandle classData() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a class can read its own data", e);
        }
    }

    @Override
    public void play(Object setup, long seed, int from, int to, PartTally[] tallies, Map<Integer, Throwable> crashes) {
        int trial = from;
        try {
            for (; trial < to; trial++) {
                PLAY_AND_TALLY.invokeExact(tallies, setup, Chance.trialSeed(seed, trial));
            }
        } catch (Throwable thrown) {
            crashes.put(trial, thrown);
        }
    }
}
