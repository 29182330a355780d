package dev.houserules.dodger;

import java.util.List;

/** A curve that fails at some level. The message names the first one. */
public final class IllegalDifficultyException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final int level;
    private final boolean pastLimit;
    private final transient List<String> settings;

    IllegalDifficultyException(int level, boolean pastLimit, String why, String... settings) {
        super("at level " + level + ", " + why);
        this.pastLimit = pastLimit;
        this.level = level;
        this.settings = List.of(settings);
    }

    /** Returns the first level that fails. */
    public int level() {
        return level;
    }

    /** Returns those at fault among {@code spawn-ms}, {@code min-speed} and {@code max-speed}. */
    public List<String> settings() {
        return settings;
    }

    /** Returns whether a value is too large, rather than too small, out of order or without meaning. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
