package dev.houserules.scenarios;

import dev.houserules.scenarios.internal.check.Comparison;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One value that a file expects, beside the actual one. A map or a list that is expected gives a check for each value in it. */
public final class Check {
    private final Comparison comparison;

    Check(Comparison comparison) {
        this.comparison = comparison;
    }

    /** Returns the keys and list indices of the fact, as {@link ScenarioResult#fact} takes them. */
    public List<Object> path() {
        return comparison.path();
    }

    /** Returns the file that has the expected value, which may be a table that the scenario names. */
    public String file() {
        return comparison.asFault().file();
    }

    /** Returns the line of the expected value, from 1. */
    public int line() {
        return comparison.asFault().line();
    }

    /** Returns the column of the expected value, from 1. */
    public int column() {
        return comparison.asFault().column();
    }

    /** Returns the expected value on one line and without quotes, such as {@code 300} or {@code {min: 24%, max: 26%}}. */
    public String expected() {
        return comparison.expected().at().written();
    }

    /** Returns the actual value, as {@link ScenarioResult#fact} gives it; empty if the fact has no value. */
    public Optional<Object> actual() {
        return Optional.ofNullable(comparison.actual().plain());
    }

    /** Returns whether the actual value is as expected. */
    public boolean passed() {
        return comparison.passed();
    }

    /** Returns how far a number or a chance is from the nearest that would pass: 0 if it passes, and empty for other facts. */
    public OptionalDouble distance() {
        return comparison.distance();
    }

    /** Two checks are equal if they have the same place, path, values and verdict. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Check check && parts().equals(check.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    private List<Object> parts() {
        return List.of(file(), line(), column(), path(), expected(), actual(), passed());
    }

    /** Returns the place and both values, as in {@code spare.yaml:5:21: game 1: score is 16, expected 15}. */
    @Override
    public String toString() {
        return comparison.asFault().headline();
    }
}
