package dev.houserules.scenarios.internal.games.middleearth.odds;

import com.google.common.collect.Maps;
import com.google.common.collect.Streams;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.middleearth.cast.CastFacts;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import dev.houserules.scenarios.internal.run.plan.OddsMethod;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How likely each outcome of a scenario is. A sampled figure is an {@link Estimate}, unless it is proven. A map is empty
 * when its facts do not apply.
 *
 * @param sampling empty when the odds are exact
 * @param hasEncounters whether there are steps or a tournament; without them everyone survives
 * @param duels by character, then by opponent; a pair that always ends in stalemate is left out
 */
public record OddsResult(
        Optional<Sampling> sampling,
        Map<String, ? extends Number> survives,
        Map<String, ? extends Number> champion,
        Map<String, ? extends Map<String, ? extends Number>> matchups,
        Map<String, ? extends Map<String, DuelFigures>> duels,
        ItemWorth worth,
        List<BattleFigures> battles,
        boolean hasEncounters,
        Rates rates) {
    OddsResult(
            Optional<Sampling> sampling,
            Map<String, ? extends Number> survives,
            Map<String, ? extends Number> champion,
            Map<String, ? extends Map<String, ? extends Number>> matchups,
            Map<String, ? extends Map<String, DuelFigures>> duels,
            ItemWorth worth,
            List<BattleFigures> battles,
            boolean hasEncounters) {
        this(sampling, survives, champion, matchups, duels, worth, battles, hasEncounters, new Rates(matchups));
    }

    /**
     * How odds came to be sampled.
     *
     * @param why why they could not be exact, if that was tried
     * @param couldBeExact whether they were sampled only because trials were asked for
     * @param sparesMatchups whether the matchups and the duels are exact all the same
     */
    public record Sampling(int trials, Optional<String> why, boolean couldBeExact, boolean sparesMatchups) {}

    private static final FactType<ByName<Number>> BY_CHARACTER =
            FactTypes.byName(CastFacts.CHARACTER, FactTypes.CHANCE);
    private static final FactType<ByName<Number>> BY_ITEM = FactTypes.byName(CatalogueReader.ITEM, FactTypes.CHANCE);

    public static final Facts<OddsResult> FACTS = Facts.<OddsResult>of("the odds")
            .with("survives", BY_CHARACTER, odds -> ByName.of(odds.survives))
            .withOptional("champion", BY_CHARACTER, odds -> unlessEmpty(odds.champion))
            .withOptional("matchups", FactTypes.byName(CastFacts.CHARACTER, BY_CHARACTER), odds -> rows(odds.matchups))
            .withOptional(
                    "duels",
                    FactTypes.byName(CastFacts.CHARACTER, FactTypes.byName(CastFacts.CHARACTER, DuelFigures.FACTS)),
                    OddsResult::duelsByName)
            .withOptional(ExpectedRates.WIN_RATE, BY_CHARACTER, odds -> unlessEmpty(odds.rates.wins()))
            .withOptional(ExpectedRates.PICK_RATE, BY_CHARACTER, odds -> unlessEmpty(odds.rates.picks()))
            .withIfPresent(
                    "battles",
                    FactTypes.byName(BattleFigures.BATTLE, BattleFigures.FACTS),
                    odds -> unlessEmpty(BattleFigures.byNumber(odds.battles)))
            .withOptional("items", BY_ITEM, odds -> unlessEmpty(odds.worth.items()))
            .withOptional(
                    "gems",
                    FactTypes.byName(CatalogueReader.GEM, FactTypes.CHANCE),
                    odds -> unlessEmpty(odds.worth.gems()))
            .withOptional(
                    "items-by-character",
                    FactTypes.byName(CastFacts.CHARACTER, BY_ITEM),
                    odds -> rows(odds.worth.byCharacter()))
            .with("method", OddsMethod.FACT, odds -> OddsMethod.fact(odds.sampling.isEmpty()))
            .withOptional("trials", FactTypes.WHOLE, odds -> odds.sampling.map(Sampling::trials))
            .withOptional(
                    "margin", FactTypes.CHANCE, odds -> odds.sampling.map(sampling -> odds.margin(sampling.trials)))
            .describingMethod("method", "trials", "margin")
            .withMain(OddsResult::mainFacts);

    private List<String> mainFacts() {
        if (!hasEncounters && matchups.size() > 1) {
            return List.of(ExpectedRates.WIN_RATE);
        }
        if (battles.isEmpty()) {
            return List.of(champion.isEmpty() ? "survives" : "champion");
        }
        return champion.isEmpty() ? List.of("battles") : List.of("champion", "battles");
    }

    /** Whether the matchups and the duels, if there are any, are exact. */
    public boolean hasExactMatchups() {
        return sampling.map(Sampling::sparesMatchups).orElse(true);
    }

    /**
     * The facts as a table of odds has them. A battle's lie too deep for its columns, so each is a fact of its own there,
     * such as {@code battles.1.wins} or {@code battles.1.health.Ana}.
     */
    public Map<String, @Nullable Object> forTable() {
        Map<String, @Nullable Object> facts = FACTS.plain(this);
        facts.remove("battles");
        battles.forEach(battle -> battle.addTo(facts));
        return facts;
    }

    /** Half the widest interval of a chance of surviving, of the title or of how a battle ends. */
    private Estimate margin(int trials) {
        double margin = Streams.<Number>concat(
                        survives.values().stream(),
                        champion.values().stream(),
                        battles.stream().flatMap(BattleFigures::chances))
                .map(chance -> Estimate.boundsOfShare(chance.doubleValue(), trials))
                .mapToDouble(bounds -> (bounds.high() - bounds.low()) / 2)
                .max()
                .orElseThrow();
        return new Estimate(margin, trials, () -> new Estimate.Bounds(margin, margin));
    }

    /** Everyone in {@code matchups} has a row, so that a stalemate can be expected as {@code A: {B: null}}. */
    private Optional<ByName<ByName<DuelFigures>>> duelsByName() {
        return unlessEmpty(Maps.asMap(
                matchups.keySet(),
                name -> ByName.<DuelFigures>of(
                                Objects.<Map<String, DuelFigures>>requireNonNullElse(duels.get(name), Map.of()))
                        .covering(matchups.keySet())));
    }

    private static <V> Optional<ByName<V>> unlessEmpty(Map<String, ? extends V> values) {
        return values.isEmpty() ? Optional.empty() : Optional.of(ByName.of(values));
    }

    private static <V> Optional<ByName<ByName<V>>> rows(Map<String, ? extends Map<String, ? extends V>> table) {
        return unlessEmpty(Maps.transformValues(table, row -> ByName.<V>of(row)));
    }
}
