package dev.houserules.dodger;

import java.util.List;
import java.util.Map;

/** A level that is suddenly much harder than the one before it. It is not sealed, since more kinds may be added. */
public interface Spike {
    /**
     * Returns the spikes of a difficulty, in order and at most one for each level. None comes before the pace first changes.
     *
     * @param pilots how each pilot fared at this difficulty, by name. With none, only the pace is looked at. A {@link Danger}
     *     names the first pilot who met it
     * @throws IllegalArgumentException if a pilot flew another difficulty
     */
    static List<Spike> find(Difficulty difficulty, Map<String, Survival> pilots) {
        return new SpikeSearch(difficulty, pilots).find();
    }

    /** Returns the harder level. */
    int level();

    /**
     * The time between missiles falls to a half or less.
     *
     * @param level the harder level
     * @param fromMs the interval of the level before
     * @param toMs the interval of this level
     */
    record Interval(int level, int fromMs, int toMs) implements Spike {}

    /**
     * The top speed grows by half or more.
     *
     * @param level the harder level
     * @param from the top speed of the level before
     * @param to the top speed of this level
     */
    record Speed(int level, int from, int to) implements Spike {}

    /**
     * A pilot's chance of dying grows to at least twice what it was plus 0.1, and by more than luck can explain.
     *
     * @param level the harder level
     * @param pilot the pilot's name
     * @param from the chance in the level before
     * @param to the chance in this level
     */
    record Danger(int level, String pilot, double from, double to) implements Spike {}
}
