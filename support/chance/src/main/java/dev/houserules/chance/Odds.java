package dev.houserules.chance;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The chance of each way that a game can end, as a {@link Solver} gives it. Exact chances are within 1e-12. A chance is 0 or 1
 * only if that is proven, which sampling never does. Immutable.
 *
 * @param <P> a final position
 */
public final class Odds<P> {
    private final Map<P, Double> weights;
    private final boolean isComplete;
    private final @Nullable NumberOdds rounds;

    /** Each weight is above 0. */
    Odds(Map<P, Double> weights, boolean isComplete, @Nullable NumberOdds rounds) {
        this.weights = weights;
        this.isComplete = isComplete;
        this.rounds = rounds;
    }

    /** Returns the chance of each final position, in the order that they were found. */
    public Map<P, Double> chances() {
        Sum total = new Sum();
        weights.values().forEach(total::add);
        boolean hasOthers = weights.size() > 1 || !isComplete;
        Map<P, Double> chances = new LinkedHashMap<>(weights);
        chances.replaceAll((end, weight) -> Sum.share(weight, true, total.value() - weight, hasOthers));
        return Collections.unmodifiableMap(chances);
    }

    /**
     * Returns whether {@link #chances} has every position that the game can end at. It has not if the game was sampled, or has so
     * many positions that the negligible ones were left alone.
     */
    public boolean isComplete() {
        return isComplete;
    }

    /** Returns the chance of ending at a position that passes a test. */
    public double chance(Predicate<? super P> test) {
        Sum passes = new Sum();
        Sum fails = new Sum();
        weights.forEach((end, weight) -> (test.test(end) ? passes : fails).add(weight));
        return Sum.share(
                passes.value(), passes.value() > 0 || !isComplete, fails.value(), fails.value() > 0 || !isComplete);
    }

    /** Returns the odds of a whole number that is read from the final position. */
    public NumberOdds number(ToLongFunction<? super P> number) {
        Map<Long, Double> byValue = merged(number::applyAsLong);
        return isComplete ? NumberOdds.of(byValue) : NumberOdds.ofSample(byValue);
    }

    /** Returns the odds of what a function makes of each final position. Those that it makes equal are counted together. */
    public <R> Odds<R> map(Function<? super P, ? extends R> function) {
        return new Odds<>(merged(function), isComplete, rounds);
    }

    /**
     * Returns the odds of the number of rounds begun.
     *
     * @throws IllegalStateException if the game's rounds were not marked
     */
    public NumberOdds rounds() {
        if (rounds == null) {
            throw new IllegalStateException("no rounds were marked; see Solver.withRounds");
        }
        return rounds;
    }

    private <R> Map<R, Double> merged(Function<? super P, ? extends R> function) {
        Map<R, Sum> sums = new LinkedHashMap<>();
        weights.forEach((end, weight) ->
                sums.computeIfAbsent(function.apply(end), first -> new Sum()).add(weight));
        Map<R, Double> merged = new LinkedHashMap<>();
        sums.forEach((value, sum) -> merged.put(value, sum.value()));
        return merged;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Odds<?> that
                && weights.equals(that.weights)
                && isComplete == that.isComplete
                && Objects.equals(rounds, that.rounds);
    }

    @Override
    public int hashCode() {
        return weights.hashCode();
    }

    @Override
    public String toString() {
        return chances().toString();
    }
}
