package dev.houserules.scenarios.internal.dodger;

import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Playfield;
import dev.houserules.scenarios.internal.play.Estimate;
import dev.houserules.scenarios.internal.play.FactTypes;
import dev.houserules.scenarios.internal.play.Facts;
import dev.houserules.scenarios.internal.play.Sampler;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** How one pilot's trials ended, as counts by tick and by score: exact to merge, and bounded however many there are. */
public final class Survival {
    /** Fewer runs than this in a level say too little about it. */
    public static final int ENOUGH_RUNS = 30;

    static final Facts<Survival> FACTS = Facts.<Survival>of("a pilot")
            .with("median-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.byTicks, 50, Survival::inSeconds))
            .with("p10-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.byTicks, 10, Survival::inSeconds))
            .with("p90-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.byTicks, 90, Survival::inSeconds))
            .with("median-score", FactTypes.WHOLE, pilot -> pilot.estimate(pilot.byScore, 50, score -> score))
            .with(
                    "median-level",
                    FactTypes.WHOLE,
                    pilot -> pilot.estimate(pilot.byScore, 50, pilot.difficulty::levelFor))
            .with("capped", FactTypes.WHOLE, pilot -> Estimate.ofCount(pilot.capped(), pilot.trials));

    private final NamedPilot pilot;
    private final Difficulty difficulty;
    private final NavigableMap<Long, Long> byTicks = new TreeMap<>();
    private final NavigableMap<Long, Long> byScore = new TreeMap<>();
    private final Map<Integer, Long> crashesByLevel = new HashMap<>();
    private long trials;

    Survival(NamedPilot pilot, Difficulty difficulty) {
        this.pilot = pilot;
        this.difficulty = difficulty;
    }

    void add(Flight ended) {
        trials++;
        byTicks.merge(ended.ticks(), 1L, Long::sum);
        byScore.merge(ended.score(), 1L, Long::sum);
        if (ended.hasCrashed()) {
            crashesByLevel.merge(ended.level(), 1L, Long::sum);
        }
    }

    void merge(Survival other) {
        trials += other.trials;
        other.byTicks.forEach((ticks, count) -> byTicks.merge(ticks, count, Long::sum));
        other.byScore.forEach((score, count) -> byScore.merge(score, count, Long::sum));
        other.crashesByLevel.forEach((level, count) -> crashesByLevel.merge(level, count, Long::sum));
    }

    public NamedPilot pilot() {
        return pilot;
    }

    public BigDecimal seconds(int percentile) {
        return inSeconds(percentile(byTicks, percentile));
    }

    private static BigDecimal inSeconds(long ticks) {
        return FactTypes.rounded((double) ticks / Playfield.TICKS_PER_SECOND, 2);
    }

    private Estimate estimate(NavigableMap<Long, Long> counts, int percentile, LongFunction<Number> unit) {
        return Estimate.ofPercentile(percentile, trials, share -> unit.apply(percentile(counts, share)));
    }

    public long score(int percentile) {
        return percentile(byScore, percentile);
    }

    public int level(int percentile) {
        return difficulty.levelFor(score(percentile));
    }

    /** The runs that reached the hour. */
    public long capped() {
        return trials - sum(crashesByLevel.values());
    }

    /** The share of runs that lasted at least so long. */
    public double lasting(double seconds) {
        return (double) sum(byTicks.tailMap((long) (seconds * Playfield.TICKS_PER_SECOND), true)
                        .values())
                / trials;
    }

    public long reaching(int level) {
        return sum(byScore.tailMap((level - 1L) * difficulty.pointsPerLevel(), true)
                .values());
    }

    /** The chance that a run which reaches a level ends in it; empty if none did. */
    public OptionalDouble danger(int level) {
        long reached = reaching(level);
        return reached == 0 ? OptionalDouble.empty() : OptionalDouble.of(Sampler.estimate(crashes(level), reached));
    }

    long crashes(int level) {
        return crashesByLevel.getOrDefault(level, 0L);
    }

    /** By nearest rank, so it is always a value that occurred. */
    private long percentile(NavigableMap<Long, Long> counts, double percentile) {
        long below = 0;
        for (Map.Entry<Long, Long> entry : counts.entrySet()) {
            below += entry.getValue();
            if (below * 100 >= trials * percentile) {
                return entry.getKey();
            }
        }
        throw new IllegalStateException("no trials");
    }

    private static long sum(Collection<Long> counts) {
        return counts.stream().mapToLong(Long::longValue).sum();
    }
}
