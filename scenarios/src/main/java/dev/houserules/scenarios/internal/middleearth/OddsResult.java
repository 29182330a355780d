package dev.houserules.scenarios.internal.middleearth;

import com.google.common.collect.Maps;
import dev.houserules.scenarios.internal.play.ByName;
import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.Fact;
import dev.houserules.scenarios.internal.play.FactType;
import dev.houserules.scenarios.internal.play.FactTypes;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.play.Result;
import dev.houserules.scenarios.internal.play.Sampler;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.report.CsvTable;
import dev.houserules.scenarios.internal.report.Page;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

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
    private static final FactType<ByName<Number>> BY_CHARACTER =
            FactTypes.byName(CastFacts.CHARACTER, FactTypes.CHANCE);

    static final Facts<OddsResult> FACTS = Facts.<OddsResult>of("the odds")
            .with("survives", BY_CHARACTER, odds -> ByName.of(odds.estimates(odds.survives)))
            .withOptional("champion", BY_CHARACTER, odds -> unlessEmpty(odds.estimates(odds.champion)))
            .withOptional(
                    "matchups",
                    FactTypes.byName(CastFacts.CHARACTER, BY_CHARACTER),
                    odds -> unlessEmpty(
                            Maps.transformValues(odds.matchups, row -> ByName.<Number>of(odds.estimates(row)))))
            .withOptional(
                    "items",
                    FactTypes.byName(CastFacts.ITEM, FactTypes.CHANCE),
                    odds -> unlessEmpty(odds.estimates(odds.items)))
            .with(
                    "method",
                    FactTypes.keyword(List.of("exact", "sampled")),
                    odds -> odds.trials.isEmpty() ? "exact" : "sampled")
            .withOptional(
                    "trials",
                    FactTypes.WHOLE,
                    odds -> odds.trials.stream()
                            .<Number>mapToObj(Integer::valueOf)
                            .findFirst())
            .withOptional(
                    "margin",
                    FactTypes.CHANCE,
                    odds -> odds.margin()
                            .map(margin -> new Estimate(
                                    margin, odds.trials.orElseThrow(), () -> new Sampler.Bounds(margin, margin))))
            .withMain(odds -> List.of(odds.champion.isEmpty() ? "survives" : "champion"));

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
    public Fact<?> facts() {
        return FACTS.asOddsAlone(this);
    }

    private Map<String, Number> estimates(Map<String, Double> chances) {
        return Maps.transformValues(
                chances, chance -> trials.isEmpty() ? chance : Estimate.ofChance(chance, trials.getAsInt()));
    }

    private static <V> Optional<ByName<V>> unlessEmpty(Map<String, V> values) {
        return values.isEmpty() ? Optional.empty() : Optional.of(ByName.of(values));
    }

    @Override
    public void describe(Page page) {
        OddsReport.describe(this, page);
        page.add(new Block.DataRows(CsvTable.ODDS, () -> CsvTable.oddsRows(FACTS.plain(this))));
    }
}
