package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;

import dev.houserules.scenarios.internal.PlayedScenario;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What came of playing a {@link Scenario}. */
public final class ScenarioResult {
    /** How it went, from best to worst. */
    public enum Status {
        /** Every expectation held, if there were any: see {@link ScenarioResult#checks}. */
        PASSED,
        /** An expectation did not hold. */
        FAILED,
        /** The file is invalid, or the rules refused a move that no expectation foresaw. */
        INVALID
    }

    private final PlayedScenario played;

    ScenarioResult(PlayedScenario played) {
        this.played = played;
    }

    PlayedScenario played() {
        return played;
    }

    /** Returns the seed that was played. */
    public long seed() {
        return played.seed();
    }

    /** Returns how it went. */
    public Status status() {
        return played.isInvalid() ? Status.INVALID : played.passed() ? Status.PASSED : Status.FAILED;
    }

    /**
     * Returns this result if it passed.
     *
     * @throws AssertionError otherwise, with every problem
     */
    public ScenarioResult requirePassed() {
        if (!played.passed()) {
            throw new AssertionError(toString());
        }
        return this;
    }

    /** Returns how many values were compared. */
    public int checks() {
        return played.checks().size();
    }

    /** Returns what went wrong; empty if it passed. */
    public List<Problem> problems() {
        return played.problems().stream().map(Problem::new).toList();
    }

    /** Returns what deserves a look but fails nothing. */
    public List<Problem> warnings() {
        return played.warnings().stream().map(Problem::new).toList();
    }

    /**
     * Returns every fact under the key that {@code expect} uses, as the JSON report has them. A value is a map, a list,
     * a {@code String}, a {@code Boolean}, a {@code Long}, a {@code BigDecimal} or null.
     */
    public Map<String, @Nullable Object> facts() {
        return Collections.unmodifiableMap(played.facts());
    }

    /** Returns one fact by its keys and list indices, as in {@code fact("games", 0, "score")}; empty if it has no value. */
    public Optional<Object> fact(Object... path) {
        Object value = facts();
        for (Object step : path) {
            if (value instanceof Map<?, ?> map && map.containsKey(step)) {
                value = map.get(step);
            } else if (value instanceof List<?> list
                    && step instanceof Integer index
                    && index >= 0
                    && index < list.size()) {
                value = list.get(index);
            } else {
                throw new IllegalArgumentException("there is no fact " + Arrays.toString(path) + " in " + this);
            }
        }
        return Optional.ofNullable(value);
    }

    /** Returns a {@link #fact} that is a number, such as a score or a chance. */
    public double number(Object... path) {
        if (fact(path).orElse(null) instanceof Number number) {
            return number.doubleValue();
        }
        throw new IllegalArgumentException("the fact " + Arrays.toString(path) + " is not a number");
    }

    /** Returns the name and the status, then each problem with its source line. */
    @Override
    public String toString() {
        return played.scenario().name() + ": " + played.status()
                + problems().stream().map(problem -> "\n" + problem).collect(joining());
    }
}
