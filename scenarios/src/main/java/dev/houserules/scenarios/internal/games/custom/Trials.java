package dev.houserules.scenarios.internal.games.custom;

import dev.houserules.chance.Chance;
import dev.houserules.scenarios.internal.run.play.PlaySettings;
import dev.houserules.scenarios.internal.run.play.Workers;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.BiFunction;

/** Plays a custom game many times, and tallies the results. A trial is the game that its own seed replays. */
final class Trials {
    /** Threads take trials in runs of at most this many, so that sharing them out does not slow a quick game. */
    private static final int LONGEST_RUN = 1024;

    private final RecordTally.Layout layout;
    private final BiFunction<Object, Chance, ?> rules;

    Trials(Shape result, BiFunction<Object, Chance, ?> rules) {
        this.layout = RecordTally.Layout.of(result, false);
        this.rules = rules;
    }

    static Object play(BiFunction<Object, Chance, ?> rules, Object setup, long seed) {
        return BadResultException.requireResult(rules.apply(setup, Chance.seeded(seed)));
    }

    /** If trials throw, the one with the lowest number is reported, so the threads do not change the message. */
    RecordTally tally(
            Object setup,
            long seed,
            int count,
            PlaySettings settings,
            BiFunction<Long, Throwable, FaultException> report) {
        int length = Math.max(1, Math.min(LONGEST_RUN, count / 256));
        PlaySettings inRuns = settings.withProgress(
                (runs, all) -> settings.progress().accept(Math.min(count, runs * length), (long) count));
        NavigableMap<Integer, Throwable> crashes = new ConcurrentSkipListMap<>();
        List<RecordTally> tallies =
                Workers.run((count - 1) / length + 1, inRuns, () -> layout.newTally(new NameLimits()), (tally, run) -> {
                    if (crashes.lowerKey(run * length) == null) {
                        int trial = run * length;
                        try {
                            for (; trial < Math.min(count, (run + 1) * length); trial++) {
                                tally.add(play(rules, setup, Chance.trialSeed(seed, trial)), 1);
                            }
                        } catch (Throwable thrown) {
                            crashes.put(trial, thrown);
                        }
                    }
                });
        Map.Entry<Integer, Throwable> first = crashes.firstEntry();
        if (first != null) {
            throw report.apply(Chance.trialSeed(seed, first.getKey()), first.getValue());
        }
        tallies.subList(1, tallies.size()).forEach(tallies.get(0)::merge);
        return tallies.get(0);
    }
}
