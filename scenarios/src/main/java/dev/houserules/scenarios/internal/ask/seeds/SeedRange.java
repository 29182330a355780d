package dev.houserules.scenarios.internal.ask.seeds;

import static com.google.common.base.Preconditions.checkArgument;

import dev.houserules.scenarios.internal.facts.Estimate;

/** The seeds from one to another, both included. */
public record SeedRange(long first, long last) {
    public SeedRange {
        checkArgument(first <= last, "the first seed cannot be above the last");
        checkArgument(
                last - first >= 0 && last - first < Estimate.MAX_TRIALS, "this is past the limit of 100,000,000 seeds");
    }

    int size() {
        return (int) (last - first + 1);
    }

    @Override
    public String toString() {
        return first + " to " + last;
    }
}
