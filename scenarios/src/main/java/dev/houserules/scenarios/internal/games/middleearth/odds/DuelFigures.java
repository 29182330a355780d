package dev.houserules.scenarios.internal.games.middleearth.odds;

import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;

/**
 * How the duels between a character and an opponent go, stalemates left out.
 *
 * @param meanHealthLeft the character's, when it wins; empty if it never does
 * @param overWithin the chance that a duel is over within a number of blows, which may be any number from 0 up
 */
public record DuelFigures(
        Number meanStrikes, Number medianStrikes, Optional<Number> meanHealthLeft, IntToDoubleFunction overWithin) {
    private static final int EXACT_DECIMALS = 9;

    static final Facts<DuelFigures> FACTS = Facts.<DuelFigures>of("a pair's duels")
            .with("mean-strikes", FactTypes.DECIMAL, DuelFigures::meanStrikes)
            .with("median-strikes", FactTypes.WHOLE, DuelFigures::medianStrikes)
            .withOptional("mean-health-left", FactTypes.DECIMAL, DuelFigures::meanHealthLeft);

    static DuelFigures exact(
            double meanStrikes, long medianStrikes, OptionalDouble meanHealthLeft, IntToDoubleFunction overWithin) {
        return new DuelFigures(
                FactTypes.rounded(meanStrikes, EXACT_DECIMALS),
                medianStrikes,
                meanHealthLeft.stream()
                        .<Number>mapToObj(health -> FactTypes.rounded(health, EXACT_DECIMALS))
                        .findFirst(),
                overWithin);
    }
}
