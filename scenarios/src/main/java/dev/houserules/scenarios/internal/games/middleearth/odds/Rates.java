package dev.houserules.scenarios.internal.games.middleearth.odds;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import dev.houserules.scenarios.internal.facts.Estimate;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** What the matchups say of each character: how often it wins, and how often it is worth picking. Both wait until asked for. */
public final class Rates {
    /** The simplex method's work grows with about the cube of this. */
    public static final int MOST_PICKED_AMONG = 200;

    private final Map<String, ? extends Map<String, ? extends Number>> matchups;
    private final Supplier<Map<String, Number>> wins = Suppliers.memoize(this::workOutWins);
    private final Supplier<Map<String, Double>> picks = Suppliers.memoize(this::workOutPicks);

    Rates(Map<String, ? extends Map<String, ? extends Number>> matchups) {
        this.matchups = matchups.size() > 1 ? matchups : Map.of();
    }

    /** Each character's mean matchup. It is empty without matchups. */
    public Map<String, Number> wins() {
        return wins.get();
    }

    /** Each character's share of a perfect player's picks. It is empty if the matchups are sampled, or of too many. */
    public Map<String, Double> picks() {
        return picks.get();
    }

    public boolean areSampled() {
        return wins().values().stream().anyMatch(Estimate.class::isInstance);
    }

    /** The chance that one character beats another. */
    public Number matchup(String name, String other) {
        return requireNonNull(requireNonNull(matchups.get(name)).get(other));
    }

    private Map<String, Number> workOutWins() {
        return ImmutableMap.copyOf(Maps.transformValues(matchups, row -> mean(List.copyOf(row.values()))));
    }

    /**
     * A trial's duels share the character's random items, so they are not independent samples. But the share of them that
     * it wins varies no more than a single duel with the same mean, so that duel's interval is wide enough.
     */
    private static Number mean(List<Number> chances) {
        DoubleSummaryStatistics all =
                chances.stream().mapToDouble(Number::doubleValue).summaryStatistics();
        // Rounding must not make the mean impossible or certain.
        double mean = all.getMin() == all.getMax()
                ? all.getMin()
                : Doubles.constrainToRange(all.getAverage(), Double.MIN_VALUE, Math.nextDown(1.0));
        return chances.stream()
                .filter(Estimate.class::isInstance)
                .map(chance -> ((Estimate) chance).samples())
                .min(Long::compare)
                .<Number>map(trials ->
                        new Estimate(mean, trials, () -> Estimate.boundsOfShare(mean, Math.toIntExact(trials))))
                .orElse(mean);
    }

    private Map<String, Double> workOutPicks() {
        if (matchups.isEmpty() || matchups.size() > MOST_PICKED_AMONG || areSampled()) {
            return Map.of();
        }
        List<String> names = List.copyOf(matchups.keySet());
        double[] mix = PerfectPlay.mix(names.stream()
                .map(name ->
                        names.stream().mapToDouble(other -> edge(name, other)).toArray())
                .toArray(double[][]::new));
        return Maps.toMap(names, name -> mix[names.indexOf(name)]);
    }

    /** A stalemate counts for neither, so the two chances need not add up to 1. */
    private double edge(String name, String other) {
        return name.equals(other)
                ? 0
                : matchup(name, other).doubleValue() - matchup(other, name).doubleValue();
    }
}
