package dev.houserules.scenarios;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Lists;
import dev.houserules.scenarios.internal.ask.sweep.SweepResult;
import dev.houserules.scenarios.internal.ask.sweep.Variation;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.function.Function;

/**
 * Values to try at one path of a scenario, or at two for a grid, as {@code --vary} does. Immutable.
 *
 * <pre>{@code
 * ScenarioResult result = Sweep.of("species.elf.health", "400..600:50").play(scenario, Scenario::odds);
 * }</pre>
 *
 * @see Scenario
 * @see ScenarioResult
 * @see Tuning
 */
public final class Sweep {
    private final List<Variation> variations;

    private Sweep(List<Variation> variations) {
        this.variations = variations;
    }

    /**
     * Returns a sweep of one path. A range on dice moves their constant.
     *
     * @param path as for {@link Scenario#with}
     * @param values a range such as {@code 1..6}, {@code 100..200:25} or {@code 70%..90%:5}, or YAML values parted by commas
     * @throws IllegalArgumentException if the values are neither, or there are more than 1,000
     */
    public static Sweep of(String path, String values) {
        return new Sweep(List.of(Variation.parse(path, values)));
    }

    /**
     * Returns a grid: each value of this sweep with each value of a second path.
     *
     * @throws IllegalArgumentException as {@link #of} does, or for a third path, the same path again, or more than 1,000 cells
     */
    public Sweep and(String path, String values) {
        checkArgument(variations.size() == 1, "a sweep can vary at most two paths");
        Variation first = variations.get(0);
        Variation second = Variation.parse(path, values);
        checkArgument(
                !Words.fold(first.path()).equals(Words.fold(second.path())), "%s is varied twice", Words.quote(path));
        int cells = first.size() * second.size();
        checkArgument(
                cells <= Variation.MOST_VALUES,
                "a grid of %s by %s has %s cells, past the limit of %s; take larger steps",
                first.size(),
                second.size(),
                Words.grouped(cells),
                Words.grouped(Variation.MOST_VALUES));
        return new Sweep(List.of(first, second));
    }

    /**
     * Plays the scenario once for each value, on the same seed. The result has the worst status of its {@link ScenarioResult#rows
     * rows} and all their problems, and a {@link ScenarioReport} shows it as one table. A fault that is the same for every value,
     * such as a wrong path, gives an invalid result with no rows.
     *
     * @param playing such as {@link Scenario#run} or {@link Scenario#odds}. It is called on several threads, and again for a row
     *     whose facts were dropped to save memory
     * @throws IllegalArgumentException if {@code seed} is varied after {@link Scenario#withSeed}, or {@code odds.trials} after
     *     {@link Scenario#withTrials}, since every row would be the same
     */
    public ScenarioResult play(Scenario scenario, Function<Scenario, ScenarioResult> playing) {
        if (scenario.settings().seed().isPresent()) {
            refuseVarying("seed", "withSeed");
        }
        if (scenario.settings().trials().isPresent()) {
            refuseVarying("odds.trials", "withTrials");
        }
        return new ScenarioResult(SweepResult.play(
                scenario.loaded(),
                variations,
                scenario.settings(),
                (changed, settings) ->
                        playing.apply(new Scenario(changed, settings)).played()));
    }

    private void refuseVarying(String path, String overruling) {
        checkArgument(
                variations.stream()
                        .noneMatch(variation -> Words.fold(variation.path()).equals(Words.fold(path))),
                "%s takes the place of `%s`, so every row of the sweep would be the same; leave one of them out",
                overruling,
                path);
    }

    /** Returns the paths, such as {@code a sweep of species.elf.health}. */
    @Override
    public String toString() {
        return "a sweep of " + String.join(" and ", Lists.transform(variations, Variation::path));
    }
}
