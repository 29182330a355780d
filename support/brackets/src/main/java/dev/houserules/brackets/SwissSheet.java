package dev.houserules.brackets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who has what in each round of a Swiss event. Entrants are given by their positions, and rounds are numbered from 1. */
final class SwissSheet<E> {
    /** A round with no opponent. Its points are in thousandths. */
    record Rest(long points, Kind kind) {
        enum Kind {
            /** The bye of the one who was left over, which no entry has yet confirmed. */
            IMPLIED,
            GIVEN,
            ASKED_FOR
        }
    }

    private static final class Round<E> {
        final List<Match<E>> matches = new ArrayList<>();

        /** By entrant, the index of its match. */
        final Map<Integer, Integer> playing = new HashMap<>();

        final Map<Integer, Rest> resting = new TreeMap<>();
        int unplayed;
    }

    final int size;
    final int rounds;
    final BitSet withdrawn = new BitSet();

    private final long byePoints;
    private final List<Round<E>> all = new ArrayList<>();

    // By entrant, the last round in which it has a match, and in which it has any entry.
    private final int[] lastMatch;
    private final int[] lastEntry;

    private int lastRoundWithAMatch;
    private int matches;

    SwissSheet(int size, int rounds, long byePoints) {
        this.size = size;
        this.rounds = rounds;
        this.byePoints = byePoints;
        this.lastMatch = new int[size];
        this.lastEntry = new int[size];
        for (int round = 0; round < rounds; round++) {
            all.add(new Round<>());
        }
    }

    List<Match<E>> matches(int round) {
        return all.get(round - 1).matches;
    }

    Map<Integer, Rest> rests(int round) {
        return all.get(round - 1).resting;
    }

    int matchCount() {
        return matches;
    }

    @Nullable
    Match<E> match(int round, int entrant) {
        Integer index = all.get(round - 1).playing.get(entrant);
        return index == null ? null : matches(round).get(index);
    }

    boolean hasEntry(int round, int entrant) {
        return all.get(round - 1).playing.containsKey(entrant) || rests(round).containsKey(entrant);
    }

    boolean isIn(int round, int entrant) {
        return !withdrawn.get(entrant) || lastEntry[entrant] >= round;
    }

    /** The first round after their last matches in which neither has an entry. It is past the last if there is none. */
    int freeRound(int one, int other) {
        int round = Math.max(lastMatch[one], lastMatch[other]) + 1;
        while (round <= rounds && (hasEntry(round, one) || hasEntry(round, other))) {
            round++;
        }
        return round;
    }

    boolean hasEntryAfter(int round) {
        return all.subList(round, rounds).stream()
                .anyMatch(later -> !later.playing.isEmpty() || !later.resting.isEmpty());
    }

    boolean isOver(int round) {
        return all.get(round - 1).unplayed == 0 && (round < lastRoundWithAMatch || waiting(round).length == 0);
    }

    /** Those who are in a round, and have no entry in it. */
    int[] waiting(int round) {
        return IntStream.range(0, size)
                .filter(entrant -> isIn(round, entrant) && !hasEntry(round, entrant))
                .toArray();
    }

    /** Adds a match, or puts it in place of the unplayed one between its sides. */
    Match<E> put(Match<E> match) {
        int number = match.fixture().round();
        Round<E> round = all.get(number - 1);
        Integer listed = round.playing.get(match.firstIndex());
        if (listed != null) {
            round.matches.set(listed, match);
            round.unplayed--;
            return match;
        }
        for (int side : new int[] {match.firstIndex(), match.secondIndex()}) {
            round.playing.put(side, round.matches.size());
            lastMatch[side] = Math.max(lastMatch[side], number);
            lastEntry[side] = Math.max(lastEntry[side], number);
        }
        round.matches.add(match);
        round.unplayed += match.isComplete() ? 0 : 1;
        lastRoundWithAMatch = Math.max(lastRoundWithAMatch, number);
        matches++;
        implyBye(number);
        return match;
    }

    void put(int round, int entrant, Rest rest) {
        rests(round).put(entrant, rest);
        lastEntry[entrant] = Math.max(lastEntry[entrant], round);
        implyBye(round);
    }

    void withdraw(int entrant) {
        withdrawn.set(entrant);
        for (int round = 1; round <= rounds; round++) {
            Match<E> match = match(round, entrant);
            if (match != null && !match.isComplete()) {
                put(match.givenUpBy(entrant, Match.Ending.WITHDRAWAL));
            }
            implyBye(round);
        }
    }

    /** When just one who is in a round has no entry in it, that one has the bye. */
    private void implyBye(int number) {
        Round<E> round = all.get(number - 1);
        // Until nearly everyone has an entry, there is no need to look.
        if (round.playing.size() + round.resting.size() + withdrawn.cardinality() + 1 >= size) {
            int[] waiting = waiting(number);
            if (waiting.length == 1) {
                put(number, waiting[0], new Rest(byePoints, Rest.Kind.IMPLIED));
            }
        }
    }
}
