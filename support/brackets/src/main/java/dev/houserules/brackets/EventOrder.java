package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.TournamentEvent.Kind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The order in which things were recorded. The matches hold the results themselves, so an entry is just a number. A game or a
 * forfeit is its fixture's index. A withdrawal is {@code ~entrant}, which is negative.
 */
final class EventOrder {
    private int[] entries;
    private int size;

    EventOrder(int room) {
        this.entries = new int[room];
    }

    EventOrder copy() {
        EventOrder copy = new EventOrder(0);
        copy.entries = entries.clone();
        copy.size = size;
        return copy;
    }

    void addResult(int fixture) {
        insert(size, fixture);
    }

    void addWithdrawal(int entrant) {
        insert(size, ~entrant);
    }

    void removeWithdrawal(int entrant) {
        removeLast(~entrant);
    }

    /** Adds entries for a fixture, or removes some if {@code more} is negative. New ones go beside its last, before later matches. */
    void resize(int fixture, int more) {
        for (int i = 0; i < more; i++) {
            insert(lastIndexOf(fixture), fixture);
        }
        for (int i = 0; i > more; i--) {
            removeLast(fixture);
        }
    }

    List<TournamentEvent> events(MatchGrid<?> grid) {
        int[] gamesSeen = new int[grid.size()];
        List<TournamentEvent> events = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            int entry = entries[i];
            events.add(
                    entry < 0
                            ? new TournamentEvent(Kind.WITHDRAWAL, List.of(~entry), null)
                            : event(requireNonNull(grid.at(entry)), gamesSeen[entry]++));
        }
        return Collections.unmodifiableList(events);
    }

    private static TournamentEvent event(Match<?> match, int game) {
        if (match.isTurned(game)) {
            return new TournamentEvent(
                    Kind.GAME,
                    List.of(match.secondIndex(), match.firstIndex()),
                    match.games().get(game).reversed());
        }
        return game < match.games().size()
                ? new TournamentEvent(
                        Kind.GAME,
                        List.of(match.firstIndex(), match.secondIndex()),
                        match.games().get(game))
                : new TournamentEvent(Kind.FORFEIT, List.of(match.loserIndex(), match.winnerIndex()), null);
    }

    private void insert(int at, int entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size + 1);
        }
        if (at < size) {
            System.arraycopy(entries, at, entries, at + 1, size - at);
        }
        entries[at] = entry;
        size++;
    }

    private void removeLast(int entry) {
        int at = lastIndexOf(entry);
        size--;
        System.arraycopy(entries, at + 1, entries, at, size - at);
    }

    private int lastIndexOf(int entry) {
        int at = size - 1;
        while (entries[at] != entry) {
            at--;
        }
        return at;
    }
}
