package dev.houserules.middleearth;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** What a species has, or an item adds, beyond the numbers of a plain duel. */
record Powers(
        double drain,
        Map<Condition, Double> inflicts,
        Map<String, Double> takes,
        int regenerate,
        List<Effect> effects) {
    static final Powers NONE = new Powers(0, ImmutableMap.of(), ImmutableMap.of(), 0, List.of());

    Powers withDrain(double share, int least) {
        return new Powers(Limits.share("drain", share, least), inflicts, takes, regenerate, effects);
    }

    Powers withInflicts(Map<Condition, Double> chances) {
        return new Powers(drain, inflicted(chances), takes, regenerate, effects);
    }

    Powers withTakes(Map<String, Double> shares) {
        shares.forEach((type, share) -> Limits.multiple("the share of " + Limits.name(type) + " that is taken", share));
        return new Powers(drain, inflicts, ImmutableSortedMap.copyOf(shares), regenerate, effects);
    }

    Powers withRegenerate(int health) {
        return new Powers(drain, inflicts, takes, health, effects);
    }

    Powers withEffects(List<? extends Effect> carried) {
        return new Powers(drain, inflicts, takes, regenerate, List.copyOf(carried));
    }

    /** In the order of their names, so that the order of a map cannot change what a seed draws. */
    static Map<Condition, Double> inflicted(Map<Condition, Double> chances) {
        return chances.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Comparator.comparing(Condition::name)))
                .collect(ImmutableMap.toImmutableMap(
                        Map.Entry::getKey, each -> Limits.share("the chance of " + each.getKey(), each.getValue(), 0)));
    }

    Powers plus(Powers other) {
        if (other.equals(NONE)) {
            return this;
        }
        return new Powers(
                BigDecimal.valueOf(drain).add(BigDecimal.valueOf(other.drain)).doubleValue(),
                eitherOf(inflicts, other.inflicts),
                productOf(takes, other.takes),
                Limits.sum(regenerate, other.regenerate),
                Stream.concat(effects.stream(), other.effects.stream()).toList());
    }

    /** Two tries at one condition, each on its own, are one try at the chance that either succeeds. */
    static Map<Condition, Double> eitherOf(Map<Condition, Double> one, Map<Condition, Double> other) {
        return other.isEmpty() ? one : inflicted(merged(one, other, (a, b) -> 1 - (1 - a) * (1 - b)));
    }

    static Map<String, Double> productOf(Map<String, Double> one, Map<String, Double> other) {
        // The cap keeps a product finite. Any blow that hurts at all is fatal long before it.
        return other.isEmpty() ? one : ImmutableSortedMap.copyOf(merged(one, other, (a, b) -> Math.min(1e9, a * b)));
    }

    private static <K> Map<K, Double> merged(Map<K, Double> one, Map<K, Double> other, BinaryOperator<Double> both) {
        Map<K, Double> all = new LinkedHashMap<>(one);
        other.forEach((key, value) -> all.merge(key, value, both));
        return all;
    }

    /** Each value that does something, such as {@code drain 25%}. */
    List<String> phrases() {
        List<String> phrases = new ArrayList<>();
        if (drain != 0) {
            phrases.add("drain " + percent(drain));
        }
        inflicts.forEach((condition, chance) -> phrases.add("inflicts " + condition + " " + percent(chance)));
        takes.forEach((type, share) -> phrases.add("takes " + type + " " + percent(share)));
        if (regenerate != 0) {
            phrases.add("regenerate " + regenerate);
        }
        effects.forEach(effect -> phrases.add(effect.toString()));
        return phrases;
    }

    private static String percent(double share) {
        return new BigDecimal(100 * share, new MathContext(12))
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
