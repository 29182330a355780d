package dev.houserules.scenarios.internal.games.dodger;

/** A level that is suddenly much harder than the one before it. */
public sealed interface Spike {
    int level();

    /** The time between missiles falls to a half or less. */
    record Interval(int level, int fromMs, int toMs) implements Spike {}

    /** The top speed grows by half or more. */
    record Speed(int level, int from, int to) implements Spike {}

    /** A pilot's chance of dying jumps by more than luck can explain. */
    record Danger(int level, String pilot, double from, double to) implements Spike {}
}
