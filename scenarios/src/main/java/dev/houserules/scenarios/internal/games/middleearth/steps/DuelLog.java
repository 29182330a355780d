package dev.houserules.scenarios.internal.games.middleearth.steps;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.houserules.brackets.Match;
import dev.houserules.chance.Chance;
import dev.houserules.middleearth.BattleEvent;
import dev.houserules.middleearth.Blow;
import dev.houserules.middleearth.Duel;
import dev.houserules.middleearth.DuelResult;
import dev.houserules.middleearth.Fighter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Enough of a duel to tell it, in bounded memory however long it is: its start, its end and the shape between. */
public final class DuelLog {
    private static final int OPENING = 200;
    private static final int CLOSING = 3;
    private static final int POINTS = 128;

    /** Both healths after a blow. */
    public record Point(int blow, int first, int second) {}

    private final List<Blow> opening = new ArrayList<>();
    private final Deque<Blow> closing = new ArrayDeque<>();
    private final List<Point> curve = new ArrayList<>();
    private int blowsPerPoint = 1;
    private @Nullable Duel duel;
    private @Nullable DuelResult result;
    private Optional<Match<Fighter>> match = Optional.empty();
    private Optional<BattleLog> events = Optional.empty();
    private boolean recovered;

    DuelResult follow(Duel fought, Chance chance) {
        start(fought);
        return end(fought.isPlain() ? fought.fight(chance, this::add) : fought.fight(chance, this::add, this::add));
    }

    void start(Duel fought) {
        duel = fought;
        if (!fought.isPlain()) {
            Fighter first = fought.first();
            Fighter second = fought.second();
            events = Optional.of(
                    new BattleLog(ImmutableMap.of(first.name(), List.of(first), second.name(), List.of(second))));
        }
        curve.add(new Point(0, fought.first().health(), fought.second().health()));
    }

    void start(Match<Fighter> of, Duel fought, boolean afterRecovery) {
        match = Optional.of(of);
        recovered = afterRecovery;
        start(fought);
    }

    void add(BattleEvent event) {
        events.ifPresent(log -> log.add(event));
    }

    void add(Blow blow) {
        if (opening.size() < OPENING) {
            opening.add(blow);
        }
        if (closing.size() == CLOSING) {
            closing.removeFirst();
        }
        closing.add(blow);
        if (blow.number() % blowsPerPoint == 0) {
            boolean byFirst = blow.isByFirst();
            curve.add(new Point(
                    blow.number(),
                    (byFirst ? blow.striker() : blow.target()).health(),
                    (byFirst ? blow.target() : blow.striker()).health()));
        }
        if (curve.size() > POINTS) {
            blowsPerPoint *= 2;
            curve.removeIf(point -> point.blow % blowsPerPoint != 0);
        }
    }

    DuelResult end(DuelResult ended) {
        result = ended;
        if (ended.blows() % blowsPerPoint != 0) {
            curve.add(new Point(
                    ended.blows(), ended.first().health(), ended.second().health()));
        }
        return ended;
    }

    public Duel duel() {
        return requireNonNull(duel);
    }

    public DuelResult result() {
        return requireNonNull(result);
    }

    /** The match that it was a game of, as that stood before it. */
    public Optional<Match<Fighter>> match() {
        return match;
    }

    /** Its blows with their effects; empty for a plain duel, which has only blows. */
    public Optional<BattleLog> events() {
        return events;
    }

    public boolean recovered() {
        return recovered;
    }

    /** Up to so many of the first blows, then any of the last three that are not among them. */
    public List<Blow> blows(int first) {
        List<Blow> blows = new ArrayList<>(opening.subList(0, Math.min(first, opening.size())));
        int told = blows.size();
        closing.stream().filter(blow -> blow.number() > told).forEachOrdered(blows::add);
        return blows;
    }

    public List<Point> curve() {
        return curve;
    }
}
