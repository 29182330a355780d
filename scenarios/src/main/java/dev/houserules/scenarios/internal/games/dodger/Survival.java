package dev.houserules.scenarios.internal.games.dodger;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.BoundType;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.TreeMultiset;
import dev.houserules.chance.Chance;
import dev.houserules.dodger.Difficulty;
import dev.houserules.dodger.Flight;
import dev.houserules.dodger.Playfield;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.Estimate;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.Names;
import dev.houserules.scenarios.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.LongFunction;
import java.util.stream.IntStream;

/** How one pilot's trials ended, as counts by tick and by score: exact to merge, and bounded however many there are. */
public final class Survival {
    /** Fewer runs than this in a level say too little about it. */
    public static final int ENOUGH_RUNS = 30;

    /** The last level that has facts of its own. */
    static final int LAST_LEVEL = 1000;

    /** Shared, since a thousand names for each scenario would fill the heap of a large folder. */
    static final Names LEVEL_NAMES = levelNames();

    static final String LEVEL = "level";

    /** With fewer runs, even their whole range holds the true median less than 95% of the time. */
    private static final int FEWEST_FOR_A_MEDIAN = 6;

    static final Facts<Survival> FACTS = Facts.<Survival>of("a pilot")
            .with("median-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 50, Survival::inSeconds))
            .with("p10-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 10, Survival::inSeconds))
            .with("p90-seconds", FactTypes.DECIMAL, pilot -> pilot.estimate(pilot.ticks, 90, Survival::inSeconds))
            .with("median-score", FactTypes.WHOLE, pilot -> pilot.estimate(pilot.scores, 50, score -> score))
            .with(
                    "median-level",
                    FactTypes.WHOLE,
                    pilot -> pilot.estimate(pilot.scores, 50, pilot.difficulty::levelFor))
            .with("capped", FactTypes.WHOLE, pilot -> Estimate.ofCount(pilot.capped(), pilot.ticks.size()))
            .withOptional("median-margin", FactTypes.DECIMAL, Survival::medianMargin)
            .with("dying", FactTypes.byName(LEVEL, FactTypes.CHANCE), pilot -> pilot.byLevel(pilot::dying))
            .with("level-starts", FactTypes.byName(LEVEL, FactTypes.DECIMAL), pilot -> pilot.byLevel(pilot::levelStart))
            .describingMethod("median-margin")
            .withMain(pilot -> List.of("median-seconds", "median-score", "median-level"));

    private final NamedPilot pilot;
    private final Difficulty difficulty;
    private final SortedMultiset<Long> ticks = TreeMultiset.create();
    private final SortedMultiset<Long> scores = TreeMultiset.create();
    private final Multiset<Integer> crashLevels = HashMultiset.create();

    /** The ticks at which runs reached level 2, level 3 and so on. */
    private final List<TickCounts> starts = new ArrayList<>();

    Survival(NamedPilot pilot, Difficulty difficulty) {
        this.pilot = pilot;
        this.difficulty = difficulty;
    }

    /** The levels that an expectation may name. */
    private static Names levelNames() {
        Names names = Names.ofPeople("level (1 to " + Words.grouped(LAST_LEVEL) + ")");
        IntStream.rangeClosed(1, LAST_LEVEL).mapToObj(Integer::toString).forEach(names::add);
        return names;
    }

    /** Flies one more trial. */
    void fly(FlightSpec spec, Chance chance) {
        Flight ended = spec.fly(chance, new FlightSpec.Work(), new Consumer<>() {
            private int reached = 1;

            @Override
            public void accept(Flight flight) {
                // One tick can score enough for several levels.
                while (reached < Math.min(flight.level(), LAST_LEVEL)) {
                    startsOf(++reached).add((int) flight.ticks(), 1);
                }
            }
        });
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
        for (int level = 2; level <= other.lastReached(); level++) {
            startsOf(level).addAll(other.startsOf(level));
        }
    }

    private TickCounts startsOf(int level) {
        if (level > lastReached()) {
            starts.add(new TickCounts());
        }
        return starts.get(level - 2);
    }

    private int lastReached() {
        return starts.size() + 1;
    }

    private ByName<Number> byLevel(IntFunction<Optional<Number>> figure) {
        return new ByName<>(
                IntStream.rangeClosed(1, lastReached())
                        .mapToObj(Integer::toString)
                        .toList(),
                level -> figure.apply(Integer.parseInt(level)));
    }

    /** The median second at which the runs that reach a level do so; empty if none did. */
    Optional<Number> levelStart(int level) {
        if (level == 1) {
            return Optional.of(new Estimate(BigDecimal.ZERO, ticks.size(), () -> new Estimate.Bounds(0, 0)));
        }
        if (level > lastReached()) {
            return Optional.empty();
        }
        TickCounts reached = startsOf(level);
        Estimate median = reached.size() < FEWEST_FOR_A_MEDIAN
                ? new Estimate(
                        inSeconds(reached.percentile(50)),
                        reached.size(),
                        () -> new Estimate.Bounds(0, inSeconds(FlightSpec.HOUR).doubleValue()))
                : Estimate.ofPercentile(50, reached.size(), share -> inSeconds(reached.percentile(share)));
        return Optional.of(median.outOf(ticks.size()));
    }

    /** Half the width of the 95% interval of the median seconds; empty if there are too few runs to have one. */
    Optional<BigDecimal> medianMargin() {
        if (ticks.size() < FEWEST_FOR_A_MEDIAN) {
            return Optional.empty();
        }
        Estimate.Bounds bounds = estimate(ticks, 50, Survival::inSeconds).bounds();
        return Optional.of(FactTypes.rounded((bounds.high() - bounds.low()) / 2, 2));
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
    Optional<Number> dying(int level) {
        long reached = reaching(level);
        return reached == 0
                ? Optional.empty()
                : Optional.of(Estimate.ofShare(crashes(level), reached).outOf(ticks.size()));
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
