package dev.houserules.scenarios.internal.games.middleearth.steps;

import dev.houserules.middleearth.BattleEvent;
import dev.houserules.middleearth.Fighter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Enough of a battle, or of a duel with effects, to tell it in bounded memory however long it is: its first events, its
 * last, and the health of its sides between.
 */
public final class BattleLog {
    private static final int OPENING = 400;
    private static final int CLOSING = 40;
    private static final int POINTS = 128;

    /** A chart has this many colours. */
    private static final int MOST_CHARTED = 5;

    /**
     * An event and its place in the story.
     *
     * @param number counts from 1
     */
    public record Entry(long number, boolean opensRound, BattleEvent event) {}

    /** The total health of each side after a round. */
    public record Point(int round, List<Long> healths) {}

    private record Standing(int side, int health) {}

    private final Map<String, List<Fighter>> sides;
    private final Map<String, Standing> charted = new HashMap<>();
    private final List<Long> healths = new ArrayList<>();
    private final List<Entry> opening = new ArrayList<>();
    private final Deque<Entry> closing = new ArrayDeque<>();
    private final List<Point> curve = new ArrayList<>();
    private int roundsPerPoint = 1;
    private int round;
    private long count;

    BattleLog(Map<String, List<Fighter>> sides) {
        this.sides = sides;
        if (sides.size() <= MOST_CHARTED) {
            for (List<Fighter> side : sides.values()) {
                side.forEach(fighter -> charted.put(fighter.name(), new Standing(healths.size(), fighter.health())));
                healths.add(side.stream().mapToLong(Fighter::health).sum());
            }
        }
    }

    void add(BattleEvent event) {
        Entry entry = new Entry(++count, event.round() != round, event);
        if (entry.opensRound) {
            plot();
            round = event.round();
        }
        if (opening.size() < OPENING) {
            opening.add(entry);
        } else {
            if (closing.size() == CLOSING) {
                closing.removeFirst();
            }
            closing.add(entry);
        }
        follow(event.actor());
        follow(event.target());
    }

    private void follow(Fighter now) {
        Standing before = charted.get(now.name());
        if (before != null && before.health != now.health()) {
            charted.put(now.name(), new Standing(before.side, now.health()));
            healths.set(before.side, healths.get(before.side) + now.health() - before.health);
        }
    }

    private void plot() {
        if (round % roundsPerPoint == 0) {
            curve.add(new Point(round, List.copyOf(healths)));
        }
        if (curve.size() > POINTS) {
            roundsPerPoint *= 2;
            curve.removeIf(point -> point.round % roundsPerPoint != 0);
        }
    }

    /** Those who fought, as they stood at the start. */
    public Map<String, List<Fighter>> sides() {
        return sides;
    }

    /**
     * Up to so many of the first events, and up to so many of the last. Each part is cut to whole rounds, unless that would
     * leave none of it. A gap too short to be worth a line of its own is filled.
     */
    public List<Entry> entries(int first, int last) {
        List<Entry> kept = new ArrayList<>(opening);
        kept.addAll(closing);
        if (kept.size() == count && count <= (long) first + last + 3) {
            return kept;
        }
        int most = Math.min(first, opening.size() - 1);
        int end = most;
        while (end > 0 && !kept.get(end).opensRound) {
            end--;
        }
        int earliest = Math.max(most, kept.size() - Math.min(last, CLOSING));
        int start = earliest;
        while (start < kept.size() && !kept.get(start).opensRound) {
            start++;
        }
        List<Entry> told = new ArrayList<>(kept.subList(0, end > 0 ? end : most));
        told.addAll(kept.subList(start < kept.size() ? start : earliest, kept.size()));
        return told;
    }

    /** From the start to the last event; empty if there are too many sides to chart. */
    public List<Point> curve() {
        if (healths.isEmpty()) {
            return List.of();
        }
        List<Point> whole = new ArrayList<>(curve);
        whole.add(new Point(round, List.copyOf(healths)));
        return whole;
    }
}
