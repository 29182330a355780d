package dev.houserules.scenarios.internal.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.check.ByName;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kind;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.play.Sampler;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How likely each outcome of a scenario is. A map is empty when its facts do not apply.
 *
 * @param trials empty when the odds are exact
 * @param whySampled why, if the file did not ask for it
 */
public record OddsResult(
        OptionalInt trials,
        Optional<String> whySampled,
        Map<String, Double> survives,
        Map<String, Double> champion,
        Map<String, Map<String, Double>> matchups,
        Map<String, Double> items)
        implements Result {
    private static final Kind<ByName<Double>> BY_CHARACTER = Kinds.byName(CastFacts.CHARACTER, Kinds.CHANCE);

    static final Facts<OddsResult> FACTS = Facts.<OddsResult>of("the odds")
            .with("survives", BY_CHARACTER, odds -> ByName.of(odds.survives))
            .withOptional("champion", BY_CHARACTER, odds -> unlessEmpty(odds.champion))
            .withOptional(
                    "matchups",
                    Kinds.byName(CastFacts.CHARACTER, BY_CHARACTER),
                    odds -> unlessEmpty(Maps.transformValues(odds.matchups, ByName::<Double>of)))
            .withOptional("items", Kinds.byName(CastFacts.ITEM, Kinds.CHANCE), odds -> unlessEmpty(odds.items))
            .with(
                    "method",
                    Kinds.keyword(List.of("exact", "sampled")),
                    odds -> odds.trials.isEmpty() ? "exact" : "sampled")
            .withOptional(
                    "trials",
                    Kinds.WHOLE,
                    odds -> odds.trials.stream()
                            .<Number>mapToObj(Integer::valueOf)
                            .findFirst())
            .withOptional("margin", Kinds.CHANCE, OddsResult::margin);

    /** The 95% interval of a chance of surviving or of the title; empty if it is exact. */
    public Optional<Sampler.Bounds> bounds(double chance) {
        return trials.stream().mapToObj(count -> Sampler.bounds(chance, count)).findFirst();
    }

    public Optional<Double> margin() {
        return Stream.concat(survives.values().stream(), champion.values().stream())
                .flatMap(chance -> bounds(chance).stream())
                .map(bounds -> (bounds.high() - bounds.low()) / 2)
                .max(Double::compare);
    }

    @Override
    public Map<String, @Nullable Object> facts() {
        return Map.of("odds", FACTS.plain(this));
    }

    private static <V> Optional<ByName<V>> unlessEmpty(Map<String, V> values) {
        return values.isEmpty() ? Optional.empty() : Optional.of(ByName.of(values));
    }
}
