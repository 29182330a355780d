package dev.houserules.bowling;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * How a bowler did rack by rack. Every fresh rack counts, the last frame's included; a free strike does not. A rate is from 0
 * to 1, and is empty when there was no chance to earn it.
 */
public final class BowlerStats {
    private final Map<Pins, Integer> missed = new LinkedHashMap<>();
    private int racks;
    private long firstBallPins;
    private int strikes;
    private int spareTries;
    private int spares;
    private int splitTries;
    private int splitsMade;

    private BowlerStats() {}

    /** Returns the statistics of these frames, which may come from any number of games. */
    public static BowlerStats of(Iterable<BowlingFrame> frames) {
        BowlerStats stats = new BowlerStats();
        for (BowlingFrame frame : frames) {
            List<Ball> balls = frame.balls();
            for (int i = 0; i < balls.size(); i++) {
                if (balls.get(i).isFirstOfRack() && !balls.get(i).isFree()) {
                    stats.addRack(balls.get(i), i + 1 < balls.size() ? balls.get(i + 1) : null);
                }
            }
        }
        return stats;
    }

    private void addRack(Ball first, @Nullable Ball second) {
        racks++;
        firstBallPins += felled(first);
        if (first.kind() == Ball.Kind.STRIKE) {
            strikes++;
        } else if (second != null) {
            int made = second.kind() == Ball.Kind.SPARE ? 1 : 0;
            spareTries++;
            spares += made;
            if (first.isSplit()) {
                splitTries++;
                splitsMade += made;
            }
            if (made == 0) {
                first.leave().ifPresent(leave -> missed.merge(leave, 1, Integer::sum));
            }
        }
    }

    /** A no-tap strike counts ten, but its leave may show that pins stood. */
    private static int felled(Ball first) {
        return first.kind() == Ball.Kind.STRIKE
                ? first.count() - first.leave().orElse(Pins.NONE).numbers().size()
                : first.count();
    }

    /** Returns the fresh racks bowled at. */
    public int racks() {
        return racks;
    }

    /** Returns the share of fresh racks that were strikes. */
    public OptionalDouble strikeRate() {
        return ratio(strikes, racks);
    }

    /** Returns the share of second balls that made the spare, splits included. */
    public OptionalDouble spareRate() {
        return ratio(spares, spareTries);
    }

    /** Returns the share of second balls at a split that made it. */
    public OptionalDouble splitRate() {
        return ratio(splitsMade, splitTries);
    }

    /** Returns the mean count of the first ball at a rack. A no-tap nine is 9 if its leave was recorded, else 10. */
    public OptionalDouble firstBallAverage() {
        return ratio(firstBallPins, racks);
    }

    /** Returns how often each recorded leave was missed, the most missed first. */
    public Map<Pins, Integer> missedLeaves() {
        Map<Pins, Integer> sorted = new LinkedHashMap<>();
        missed.entrySet().stream()
                .sorted(Map.Entry.<Pins, Integer>comparingByValue().reversed())
                .forEachOrdered(entry -> sorted.put(entry.getKey(), entry.getValue()));
        return Collections.unmodifiableMap(sorted);
    }

    private List<Object> values() {
        return List.of(racks, firstBallPins, strikes, spareTries, spares, splitTries, splitsMade, missed);
    }

    /** Compares the counts behind the rates, so 1 strike in 2 racks is not equal to 2 in 4. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BowlerStats that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "strikes " + strikes + "/" + racks + ", spares " + spares + "/" + spareTries + ", splits " + splitsMade
                + "/" + splitTries;
    }

    private static OptionalDouble ratio(long part, int whole) {
        return whole == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) part / whole);
    }
}
