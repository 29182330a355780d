package dev.houserules.scenarios.internal.games.dodger;

import dev.houserules.dodger.Playfield;
import dev.houserules.dodger.Survival;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** One pilot's survival as facts, each with how far off sampling may have put it. */
public record PilotOdds(NamedPilot pilot, Survival survival) {
    /** Shared, since a thousand names for each scenario would fill the heap of a large folder. */
    static final Names LEVEL_NAMES = levelNames();

    static final String LEVEL = "level";

    /** With fewer runs, even their whole range holds the true median less than 95% of the time. */
    private static final int FEWEST_FOR_A_MEDIAN = 6;

    static final Facts<PilotOdds> FACTS = Facts.<PilotOdds>of("a pilot")
            .with("median-seconds", FactTypes.DECIMAL, odds -> odds.estimate(50, odds::seconds))
            .with("p10-seconds", FactTypes.DECIMAL, odds -> odds.estimate(10, odds::seconds))
            .with("p90-seconds", FactTypes.DECIMAL, odds -> odds.estimate(90, odds::seconds))
            .with("median-score", FactTypes.WHOLE, odds -> odds.estimate(50, odds.survival::score))
            .with("median-level", FactTypes.WHOLE, odds -> odds.estimate(50, odds::level))
            .with("capped", FactTypes.WHOLE, odds -> Estimate.ofCount(odds.survival.capped(), odds.survival.runs()))
            .withOptional("median-margin", FactTypes.DECIMAL, PilotOdds::medianMargin)
            .with("dying", FactTypes.byName(LEVEL, FactTypes.CHANCE), odds -> odds.byLevel(odds::dying))
            .with("level-starts", FactTypes.byName(LEVEL, FactTypes.DECIMAL), odds -> odds.byLevel(odds::levelStart))
            .describingMethod("median-margin")
            .withMain(odds -> List.of("median-seconds", "median-score", "median-level"));

    /** The levels that an expectation may name. */
    private static Names levelNames() {
        Names names = Names.ofPeople("level (1 to " + Words.grouped(Survival.LAST_LEVEL) + ")");
        IntStream.rangeClosed(1, Survival.LAST_LEVEL)
                .mapToObj(Integer::toString)
                .forEach(names::add);
        return names;
    }

    private ByName<Number> byLevel(IntFunction<Optional<Number>> figure) {
        return new ByName<>(
                IntStream.rangeClosed(1, Math.min(level(100), Survival.LAST_LEVEL))
                        .mapToObj(Integer::toString)
                        .toList(),
                level -> figure.apply(Integer.parseInt(level)));
    }

    /** The median second at which the runs that reach a level do so; empty if none did. */
    Optional<Number> levelStart(int level) {
        if (level == 1) {
            return Optional.of(new Estimate(BigDecimal.ZERO, survival.runs(), () -> new Estimate.Bounds(0, 0)));
        }
        if (survival.levelStart(level, 50).isEmpty()) {
            return Optional.empty();
        }
        int reached = survival.reaching(level);
        DoubleFunction<Number> start =
                share -> inSeconds(survival.levelStart(level, share).orElseThrow());
        Estimate median = reached < FEWEST_FOR_A_MEDIAN
                ? new Estimate(
                        start.apply(50),
                        reached,
                        () -> new Estimate.Bounds(
                                0, inSeconds(Survival.MAX_TICKS).doubleValue()))
                : Estimate.ofPercentile(50, reached, start);
        return Optional.of(median.outOf(survival.runs()));
    }

    /** Half the width of the 95% interval of the median seconds; empty if there are too few runs to have one. */
    Optional<BigDecimal> medianMargin() {
        if (survival.runs() < FEWEST_FOR_A_MEDIAN) {
            return Optional.empty();
        }
        Estimate.Bounds bounds = estimate(50, this::seconds).bounds();
        return Optional.of(FactTypes.rounded((bounds.high() - bounds.low()) / 2, 2));
    }

    /** The chance that a run which reaches a level ends in it; empty if none did. */
    Optional<Number> dying(int level) {
        int reached = survival.reaching(level);
        return reached == 0
                ? Optional.empty()
                : Optional.of(Estimate.ofShare(survival.crashes(level), reached).outOf(survival.runs()));
    }

    BigDecimal seconds(double percentile) {
        return inSeconds(survival.ticks(percentile));
    }

    int level(double percentile) {
        return survival.plan().difficulty().levelFor(survival.score(percentile));
    }

    /** The share of runs that lasted at least so long. */
    double lasting(double seconds) {
        return (double) survival.lasting((long) (seconds * Playfield.TICKS_PER_SECOND)) / survival.runs();
    }

    private Estimate estimate(int percentile, DoubleFunction<Number> figure) {
        return Estimate.ofPercentile(percentile, survival.runs(), figure);
    }

    private static BigDecimal inSeconds(long ticks) {
        return FactTypes.rounded((double) ticks / Playfield.TICKS_PER_SECOND, 2);
    }
}
