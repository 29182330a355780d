package dev.houserules.dodger;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.BoundType;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.SortedMultiset;
import com.google.common.collect.TreeMultiset;
import dev.houserules.chance.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * How one pilot fares over many runs of one plan. A run ends in a crash, or after an hour. Only counts are kept, so memory is
 * bounded however many runs there are. Percentiles are by nearest rank, so each is a value that occurred.
 *
 * <pre>{@code
 * Survival average = Survival.of(FlightPlan.of(Difficulty.formula()), Reflexes.AVERAGE::pilot);
 * for (int seed = 1; seed <= 50; seed++) {
 *     average.fly(Chance.seeded(seed));
 * }
 * long medianScore = average.score(50);
 * }</pre>
 *
 * <p>Mutable, and not thread-safe: give each thread its own, and join them with {@link #addAll}.
 *
 * @see Pilot
 * @see Reflexes
 * @see Spike
 */
public final class Survival {
    /** Fewer runs than this in a level say too little about it, so no {@link Spike.Danger} is found there. */
    public static final int ENOUGH_RUNS = 30;

    /** The last level whose start is recorded. */
    public static final int LAST_LEVEL = 1000;

    /** The ticks in the longest run, an hour. */
    public static final int MAX_TICKS = 3600 * Playfield.TICKS_PER_SECOND;

    private final FlightPlan plan;
    private final Function<Chance, Pilot> pilots;
    private final SortedMultiset<Long> ticks = TreeMultiset.create();
    private final SortedMultiset<Long> scores = TreeMultiset.create();
    private final Multiset<Integer> crashLevels = HashMultiset.create();

    /** The ticks at which runs reached level 1, level 2 and so on. */
    private final List<TickCounts> starts = new ArrayList<>();

    private Survival(FlightPlan plan, Function<Chance, Pilot> pilots) {
        this.plan = requireNonNull(plan);
        this.pilots = requireNonNull(pilots);
    }

    /**
     * Returns a count with no runs yet.
     *
     * @param pilots makes the pilot of each run, as {@code Reflexes.AVERAGE::pilot} does
     */
    public static Survival of(FlightPlan plan, Function<Chance, Pilot> pilots) {
        return new Survival(plan, pilots);
    }

    /**
     * Flies one more run. The same seed gives the same run, so give each run its own. A pilot must not end the flight.
     *
     * @throws TooManyMissilesException past 5,000 missiles at once; the run is then not counted
     */
    public void fly(Chance chance) {
        Flight flight = plan.start(chance);
        Pilot pilot = pilots.apply(chance);
        List<Integer> levelStarts = new ArrayList<>();
        noteNewLevels(flight, levelStarts);
        while (flight.ticks() < MAX_TICKS && !flight.hasCrashed()) {
            long score = flight.score();
            flight.tick(pilot.steer(flight));
            if (flight.score() > score) {
                noteNewLevels(flight, levelStarts);
            }
        }
        for (int i = 0; i < levelStarts.size(); i++) {
            startsAt(i).add(levelStarts.get(i), 1);
        }
        ticks.add(flight.ticks());
        scores.add(flight.score());
        if (flight.hasCrashed()) {
            crashLevels.add(flight.level());
        }
    }

    /** One tick can score enough for several levels. */
    private static void noteNewLevels(Flight flight, List<Integer> levelStarts) {
        while (levelStarts.size() < Math.min(flight.level(), LAST_LEVEL)) {
            levelStarts.add((int) flight.ticks());
        }
    }

    /**
     * Adds the runs of another count. The order in which counts are joined makes no difference.
     *
     * @throws IllegalArgumentException if it is of another plan, or is this count
     */
    @SuppressWarnings("ReferenceEquality")
    public void addAll(Survival other) {
        checkArgument(other != this && other.plan.equals(plan), "only another count of the same plan can be added");
        ticks.addAll(other.ticks);
        scores.addAll(other.scores);
        crashLevels.addAll(other.crashLevels);
        for (int i = 0; i < other.starts.size(); i++) {
            startsAt(i).addAll(other.starts.get(i));
        }
    }

    private TickCounts startsAt(int index) {
        if (index == starts.size()) {
            starts.add(new TickCounts());
        }
        return starts.get(index);
    }

    /** Returns the plan that is flown. */
    public FlightPlan plan() {
        return plan;
    }

    /** Returns how many runs were flown. */
    public int runs() {
        return ticks.size();
    }

    /** Returns how many runs lasted the hour without a crash. */
    public int capped() {
        return runs() - crashLevels.size();
    }

    /** Returns how many runs lasted at least so many ticks. */
    public int lasting(long leastTicks) {
        return ticks.tailMultiset(leastTicks, BoundType.CLOSED).size();
    }

    /** Returns how many runs reached a level. */
    public int reaching(int level) {
        return scores.tailMultiset((level - 1L) * plan.difficulty().pointsPerLevel(), BoundType.CLOSED)
                .size();
    }

    /** Returns how many runs crashed in a level. Divided by {@link #reaching}, it is the chance of dying there. */
    public int crashes(int level) {
        return crashLevels.count(level);
    }

    /**
     * Returns a percentile, from 0 to 100, of the ticks that the runs lasted.
     *
     * @throws IllegalStateException if there are no runs
     */
    public long ticks(double percentile) {
        return percentile(ticks, percentile);
    }

    /**
     * Returns a percentile, from 0 to 100, of the final scores.
     *
     * @throws IllegalStateException if there are no runs
     */
    public long score(double percentile) {
        return percentile(scores, percentile);
    }

    /** Returns a percentile, from 0 to 100, of the tick at which runs reached a level; empty if none did, or past {@link #LAST_LEVEL}. */
    public OptionalInt levelStart(int level, double percentile) {
        checkPercentile(percentile);
        return level < 1 || level > starts.size()
                ? OptionalInt.empty()
                : OptionalInt.of(starts.get(level - 1).percentile(percentile));
    }

    private static long percentile(SortedMultiset<Long> values, double percentile) {
        checkPercentile(percentile);
        long below = 0;
        for (Multiset.Entry<Long> entry : values.entrySet()) {
            below += entry.getCount();
            if (below * 100 >= values.size() * percentile) {
                return requireNonNull(entry.getElement());
            }
        }
        throw new IllegalStateException("no run has been flown");
    }

    private static void checkPercentile(double percentile) {
        checkArgument(percentile >= 0 && percentile <= 100, "a percentile is from 0 to 100");
    }

    /** Returns the counts, such as {@code 200 runs, 3 capped}. */
    @Override
    public String toString() {
        return runs() + " runs, " + capped() + " capped";
    }
}
