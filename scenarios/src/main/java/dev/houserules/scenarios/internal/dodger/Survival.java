package dev.houserules.scenarios.internal.dodger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.BoundType;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.TreeMultiset;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Playfield;
import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.FactTypes;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.play.Sampler;
import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.function.LongFunction;

/** How one pilot's trials ended, as counts by tick and by score: exact to merge, and bounded however many there are. */
public final class Survival {
    /** Fewer runs than this in a level say too little about it. */
    public static final int ENOUGH_RUNS = 30;

    static final Facts<Survival> FACTS = Facts.<Survival>of("a pilot")
            .with("median-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 50, Survival::inSeconds))
            .with("p10-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 10, Survival::inSeconds))
            .with("p90-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 90, Survival::inSeconds))
            .with("median-score", FactTypes.WHOLE, pilot -> pilot.estimate(pilot.scores, 50, score -> score))
            .with(
                    "median-level",
                    FactTypes.WHOLE,
                    pilot -> pilot.estimate(pilot.scores, 50, pilot.difficulty::levelFor))
            .with("capped", FactTypes.WHOLE, pilot -> Estimate.ofCount(pilot.capped(), pilot.ticks.size()));

    private final NamedPilot pilot;
    private final Difficulty difficulty;
    private final SortedMultiset<Long> ticks = TreeMultiset.create();
    private final SortedMultiset<Long> scores = TreeMultiset.create();
    private final Multiset<Integer> crashLevels = HashMultiset.create();

    Survival(NamedPilot pilot, Difficulty difficulty) {
        this.pilot = pilot;
        this.difficulty = difficulty;
    }

    void add(Flight ended) {
        ticks.add(ended.ticks());
        scores.add(ended.score());
        if (ended.hasCrashed()) {
            crashLevels.add(ended.level());
        }
    }

    void merge(Survival other) {
        ticks.addAll(other.ticks);
        scores.addAll(other.scores);
        crashLevels.addAll(other.crashLevels);
    }

    public NamedPilot pilot() {
        return pilot;
    }

    public BigDecimal seconds(int percentile) {
        return inSeconds(percentile(ticks, percentile));
    }

    private static BigDecimal inSeconds(long ticks) {
        return FactTypes.rounded((double) ticks / Playfield.TICKS_PER_SECOND, 2);
    }

    private Estimate estimate(SortedMultiset<Long> values, int percentile, LongFunction<Number> unit) {
        return Estimate.ofPercentile(percentile, values.size(), share -> unit.apply(percentile(values, share)));
    }

    public long score(int percentile) {
        return percentile(scores, percentile);
    }

    public int level(int percentile) {
        return difficulty.levelFor(score(percentile));
    }

    /** The runs that reached the hour. */
    public long capped() {
        return (long) ticks.size() - crashLevels.size();
    }

    /** The share of runs that lasted at least so long. */
    public double lasting(double seconds) {
        return (double) countFrom(ticks, (long) (seconds * Playfield.TICKS_PER_SECOND)) / ticks.size();
    }

    public long reaching(int level) {
        return countFrom(scores, (level - 1L) * difficulty.pointsPerLevel());
    }

    /** The chance that a run which reaches a level ends in it; empty if none did. */
    public OptionalDouble danger(int level) {
        long reached = reaching(level);
        return reached == 0 ? OptionalDouble.empty() : OptionalDouble.of(Sampler.estimate(crashes(level), reached));
    }

    long crashes(int level) {
        return crashLevels.count(level);
    }

    /** By nearest rank, so it is always a value that occurred. */
    private static long percentile(SortedMultiset<Long> values, double percentile) {
        long below = 0;
        for (Multiset.Entry<Long> entry : values.entrySet()) {
            below += entry.getCount();
            if (below * 100 >= values.size() * percentile) {
                return requireNonNull(entry.getElement());
            }
        }
        throw new IllegalStateException("no trials");
    }

    private static int countFrom(SortedMultiset<Long> values, long least) {
        return values.tailMultiset(least, BoundType.CLOSED).size();
    }
}
