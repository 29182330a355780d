package dev.houserules.scenarios.internal.games.custom;

import com.google.common.collect.Maps;
import dev.houserules.chance.NumberOdds;
import dev.houserules.scenarios.internal.facts.Distribution;
import dev.houserules.scenarios.internal.facts.NumberCounts;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A number's figures, over the results that have it. */
sealed interface NumberTally extends PartTally {
    static PartTally of(boolean isDouble, boolean isExact) {
        return isExact
                ? new Weighed(new HashMap<>(), isDouble)
                : new Counted(isDouble ? NumberCounts.ofDecimals() : NumberCounts.ofWholeNumbers(), isDouble);
    }

    record Counted(NumberCounts counts, boolean isDouble) implements NumberTally {
        @Override
        public void add(Object value, double weight) {
            if (isDouble) {
                counts.addDecimal(BadResultException.requireFinite((Double) value));
            } else {
                counts.add(((Number) value).longValue());
            }
        }

        @Override
        public void merge(PartTally other) {
            counts.merge(((Counted) other).counts);
        }

        @Override
        public @Nullable Object figures(Totals totals) {
            return counts.distribution(totals.results()).orElse(null);
        }
    }

    /** It keeps every value, of which there are no more than the solver has positions. */
    record Weighed(Map<Number, Share> shares, boolean isDouble) implements NumberTally {
        @Override
        public void add(Object value, double weight) {
            if (isDouble) {
                // Adding 0 turns -0.0 into 0.0, so that the two count as one value.
                shareOf(BadResultException.requireFinite((Double) value) + 0.0).add(weight);
            } else {
                shareOf(((Number) value).longValue()).add(weight);
            }
        }

        private Share shareOf(Number value) {
            return shares.computeIfAbsent(value, first -> new Share());
        }

        @Override
        public void merge(PartTally other) {
            ((Weighed) other).shares.forEach((value, share) -> shareOf(value).merge(share));
        }

        @Override
        public @Nullable Object figures(Totals totals) {
            if (shares.isEmpty()) {
                return null;
            }
            if (isDouble) {
                return Distribution.ofDecimals(shares.entrySet().stream()
                        .collect(Collectors.toMap(
                                each -> each.getKey().doubleValue(),
                                each -> each.getValue().weight())));
            }
            Map<Number, Double> weights = Maps.transformValues(shares, Share::weight);
            return Distribution.of(
                    totals.basis() == Basis.EVERY_END ? NumberOdds.of(weights) : NumberOdds.ofSample(weights));
        }
    }
}
