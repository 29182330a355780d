package dev.houserules.scenarios.internal.run.play;

import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.text.Chances;
import dev.houserules.scenarios.internal.text.Phrases;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints the figures of the odds, each with its own interval if it was sampled. */
public final class ShownFigures {
    public static final String NONE = "–";

    private ShownFigures() {}

    public static Block.Bar bar(String label, Number chance) {
        String interval = bounds(chance)
                .map(ends -> Phrases.decimal(100 * ends.low(), 1) + " to " + Phrases.decimal(100 * ends.high(), 1))
                .orElse("");
        return new Block.Bar(label, chance.doubleValue(), Chances.percent(chance.doubleValue(), 1), interval);
    }

    /** Such as {@code 19.7% ±0.3}. */
    public static String chance(@Nullable Number chance) {
        return chance == null ? NONE : Chances.percent(chance.doubleValue(), 1) + reach(chance, 100, 1);
    }

    public static String number(Number figure, int places) {
        return Phrases.decimal(figure.doubleValue(), places) + reach(figure, 1, places);
    }

    /** The longer side of the interval, rounded up so that it covers the whole. */
    private static String reach(Number figure, int scale, int places) {
        double value = figure.doubleValue();
        return bounds(figure)
                .map(ends -> scale * Math.max(value - ends.low(), ends.high() - value))
                .map(off -> " ±"
                        + (Double.isFinite(off)
                                ? BigDecimal.valueOf(off)
                                        .setScale(places, RoundingMode.CEILING)
                                        .toPlainString()
                                : "?"))
                .orElse("");
    }

    private static Optional<Estimate.Bounds> bounds(Number figure) {
        return figure instanceof Estimate estimate ? Optional.of(estimate.bounds()) : Optional.empty();
    }
}
