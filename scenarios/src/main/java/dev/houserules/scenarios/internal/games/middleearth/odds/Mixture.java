package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Lists;
import dev.houserules.chance.NumberOdds;
import dev.houserules.middleearth.Fighter;
import dev.houserules.scenarios.internal.facts.Distribution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** One thing for each way that some characters' random items can fall, with the chance of that way. */
record Mixture<T>(List<Way<T>> ways) {
    record Way<T>(double chance, T value) {}

    /** Each way costs a solve of its own, so beyond a few it is quicker to sample. */
    private static final int MOST_WAYS = 64;

    /** The characters in each way, in the order given. */
    static Mixture<List<Fighter>> of(List<Loadouts> characters) {
        List<List<Map.Entry<Fighter, Double>>> choices = characters.stream()
                .map(character -> List.copyOf(character.chances().entrySet()))
                .toList();
        if (choices.stream().mapToDouble(List::size).reduce(1, (a, b) -> a * b) > MOST_WAYS) {
            throw new ExactOdds.OutOfReach(
                    "the random items of those who fight can fall in more than the limit of " + MOST_WAYS + " ways");
        }
        return new Mixture<>(Lists.cartesianProduct(choices).stream()
                .map(way -> new Way<>(
                        way.stream().mapToDouble(Map.Entry::getValue).reduce(1, (a, b) -> a * b),
                        way.stream().map(Map.Entry::getKey).toList()))
                .toList());
    }

    <R> Mixture<R> map(Function<T, R> change) {
        return new Mixture<>(ways.stream()
                .map(way -> new Way<>(way.chance, change.apply(way.value)))
                .toList());
    }

    /** The chance over all the ways. It is 0 or 1 only if it is so in each of them. */
    double chance(ToDoubleFunction<T> inOneWay) {
        double sum = 0;
        boolean isPossible = false;
        boolean isCertain = true;
        for (Way<T> way : ways) {
            double chance = inOneWay.applyAsDouble(way.value);
            sum += way.chance * chance;
            isPossible |= chance > 0;
            isCertain &= chance == 1;
        }
        return isCertain ? 1 : isPossible ? Math.max(Double.MIN_VALUE, Math.min(sum, Math.nextDown(1.0))) : 0;
    }

    /** A number's odds over all the ways. */
    Distribution number(Function<T, NumberOdds> inOneWay) {
        Mixture<NumberOdds> odds = map(inOneWay);
        Map<Long, Double> weights = new HashMap<>();
        for (Way<NumberOdds> way : odds.ways) {
            for (long value : way.value.values()) {
                weights.merge(value, way.chance * way.value.exactly(value), Double::sum);
            }
        }
        NumberOdds pooled = NumberOdds.of(weights);
        Distribution summary = Distribution.of(pooled);
        Mixture<Distribution.Spread> spreads =
                odds.map(each -> Distribution.of(each).spread().orElseThrow());
        // Only each way's own odds know which of the values that they do not list are impossible.
        Distribution.Spread spread = new Distribution.Spread() {
            @Override
            public long[] values() {
                return pooled.values();
            }

            @Override
            public Number between(long from, long to) {
                return spreads.chance(each -> each.between(from, to).doubleValue());
            }
        };
        return new Distribution(summary.mean(), summary.p10(), summary.median(), summary.p90(), Optional.of(spread));
    }
}
