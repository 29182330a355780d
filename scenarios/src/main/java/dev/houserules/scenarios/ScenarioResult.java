package dev.houserules.scenarios;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.ask.compare.ComparedOdds;
import dev.houserules.scenarios.internal.ask.seeds.SeedSearch;
import dev.houserules.scenarios.internal.ask.sweep.SweepResult;
import dev.houserules.scenarios.internal.ask.sweep.SweepRow;
import dev.houserules.scenarios.internal.check.FactLookup;
import dev.houserules.scenarios.internal.facts.Fact;
import dev.houserules.scenarios.internal.run.PlayedScenario;
import dev.houserules.scenarios.internal.text.Words;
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

    private final Map<String, Object> varied;

    ScenarioResult(PlayedScenario played) {
        this(played, Map.of());
    }

    private ScenarioResult(PlayedScenario played, Map<String, Object> varied) {
        this.played = played;
        this.varied = varied;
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

    /** Returns each value that was compared, in order of play. */
    public List<Check> allChecks() {
        return played.checks().stream().map(Check::new).toList();
    }

    /** Returns on how many seeds it did not pass: of those that {@link Scenario#runSeeds} or {@link Scenario#find} tried, or else of its one. */
    public int failedSeeds() {
        return played.answer(SeedSearch.SeedCount.class)
                .map(SeedSearch.SeedCount::failed)
                .orElse(played.passed() ? 0 : 1);
    }

    /** Returns the result for each value of a {@link Sweep}, with a grid's second path changing fastest; otherwise none. */
    public List<ScenarioResult> rows() {
        List<SweepRow> rows =
                played.answer(SweepResult.class).map(SweepResult::played).orElse(List.of());
        return Collections.unmodifiableList(Lists.transform(rows, row -> new ScenarioResult(row.played(), row.set())));
    }

    /** Returns each path of a {@link Sweep} and its value, if this is one of the {@link #rows}; otherwise nothing. */
    public Map<String, Object> varied() {
        return varied;
    }

    /** Returns the odds that these were compared with, if they came from {@link Scenario#oddsAgainst}. */
    public Optional<ScenarioResult> baseline() {
        return played.answer(ComparedOdds.class).map(compared -> new ScenarioResult(compared.baseline()));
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

    /**
     * Returns one fact by its keys and list indices, as in {@code fact("games", 0, "score")}; empty if it has no value. Any fact
     * that {@code expect} can name is here, even one that {@link #facts} leaves out.
     *
     * @throws IllegalArgumentException if there is no such fact
     */
    public Optional<Object> fact(Object... path) {
        if (path.length == 0) {
            return Optional.of(facts());
        }
        Fact<?> found = played.result()
                .flatMap(result -> FactLookup.at(
                        result.facts(), Arrays.asList(path), played.scenario().scope()))
                .orElseThrow(() ->
                        new IllegalArgumentException("there is no fact " + Arrays.toString(path) + " in " + this));
        return Optional.ofNullable(found.plain());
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
        return played.scenario().name() + ": " + Words.code(status())
                + problems().stream().map(problem -> "\n" + problem).collect(joining());
    }
}
