package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the spikes of a difficulty, from its pace and from how the pilots fared. */
final class SpikeSearch {
    /** The presets' steepest step, from level 1 to 2, has 1.83 times the missiles. */
    private static final double MISSILES_FACTOR = 2;

    private static final double SPEED_FACTOR = 1.5;
    private static final double DANGER_FACTOR = 2;
    private static final double DANGER_MARGIN = 0.1;

    /** The most often that luck alone may put a spike anywhere in a report. */
    private static final double FALSE_ALARM_RATE = 0.05;

    private final Difficulty difficulty;
    private final Map<String, Survival> pilots;

    /** Before the pace first changes, danger grows only because the sky starts empty. That is no spike. */
    private final int firstChange;

    /** A new pace is felt in the next level too, so the search goes one past the last that can change. */
    private final int lastLevel;

    private final long comparisons;

    SpikeSearch(Difficulty difficulty, Map<String, Survival> pilots) {
        pilots.forEach((name, pilot) ->
                checkArgument(pilot.plan().difficulty().equals(difficulty), "%s flew another difficulty", name));
        this.difficulty = difficulty;
        this.pilots = pilots;
        lastLevel = difficulty.maxLevel() + 1;
        firstChange = IntStream.rangeClosed(2, lastLevel)
                .filter(level -> !difficulty.at(level).equals(difficulty.at(1)))
                .findFirst()
                .orElse(lastLevel + 1);
        comparisons = pilots.values().stream()
                .mapToLong(pilot -> levels().takeWhile(level -> pilot.reaching(level) >= Survival.ENOUGH_RUNS)
                        .count())
                .sum();
    }

    /** At most one for each level, in order. */
    List<Spike> find() {
        return levels().mapToObj(level -> inPace(level).or(() -> inDanger(level)))
                .flatMap(Optional::stream)
                .toList();
    }

    private IntStream levels() {
        return IntStream.rangeClosed(firstChange, lastLevel);
    }

    private Optional<Spike> inPace(int level) {
        Pace before = difficulty.at(level - 1);
        Pace pace = difficulty.at(level);
        if (before.spawnMs() >= MISSILES_FACTOR * pace.spawnMs()) {
            return Optional.of(new Spike.Interval(level, before.spawnMs(), pace.spawnMs()));
        }
        if (pace.maxSpeed() >= SPEED_FACTOR * before.maxSpeed()) {
            return Optional.of(new Spike.Speed(level, before.maxSpeed(), pace.maxSpeed()));
        }
        return Optional.empty();
    }

    private Optional<Spike> inDanger(int level) {
        for (Map.Entry<String, Survival> named : pilots.entrySet()) {
            Survival pilot = named.getValue();
            if (pilot.reaching(level) >= Survival.ENOUGH_RUNS) {
                double from = (double) pilot.crashes(level - 1) / pilot.reaching(level - 1);
                double to = (double) pilot.crashes(level) / pilot.reaching(level);
                if (to >= DANGER_FACTOR * from + DANGER_MARGIN && risesBeyondLuck(pilot, level)) {
                    return Optional.of(new Spike.Danger(level, named.getKey(), from, to));
                }
            }
        }
        return Optional.empty();
    }

    /** Each comparison gets an equal share of the false alarm rate (Bonferroni's correction). */
    private boolean risesBeyondLuck(Survival pilot, int level) {
        double errorRate = FALSE_ALARM_RATE / comparisons;
        return ClopperPearson.low(pilot.crashes(level), pilot.reaching(level), errorRate)
                > ClopperPearson.high(pilot.crashes(level - 1), pilot.reaching(level - 1), errorRate);
    }
}
