package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The match at each fixture. It moves winners and losers on, and gives the matches of those who withdraw to the other side. */
final class MatchGrid<E> {
    final Bracket bracket;
    final List<E> entrants;

    /** By fixture; null until both sides are known and it has been asked for. */
    private final List<@Nullable Match<E>> matches;

    /** By entrant, a number that is higher for a later withdrawal. */
    private final Map<Integer, Integer> withdrawals = new HashMap<>();

    private int withdrawalsMade;

    /** Every fixture before this one is complete. */
    private int cursor;

    /** Null until it is asked for, so that playing in order does not pay for it. */
    private @Nullable ReadyMatches<E> ready;

    MatchGrid(Bracket bracket, List<E> entrants) {
        this.bracket = bracket;
        this.entrants = entrants;
        this.matches = new ArrayList<>(Collections.nCopies(bracket.fixtures().size(), null));
    }

    MatchGrid<E> copy() {
        MatchGrid<E> copy = new MatchGrid<>(bracket, entrants);
        Collections.copy(copy.matches, matches);
        copy.withdrawals.putAll(withdrawals);
        copy.withdrawalsMade = withdrawalsMade;
        copy.cursor = cursor;
        return copy;
    }

    int size() {
        return matches.size();
    }

    /** Null until both sides are known. */
    @Nullable
    Match<E> at(int index) {
        Match<E> match = matches.get(index);
        if (match != null) {
            return match;
        }
        Fixture fixture = bracket.fixtures().get(index);
        int first = entrantFrom(fixture.first());
        int second = entrantFrom(fixture.second());
        if (first == Routes.NONE || second == Routes.NONE) {
            return null;
        }
        // The grand final is played again only if its unbeaten side, the first, lost it.
        if (fixture.stage() == Fixture.Stage.RESET
                && first != requireNonNull(matches.get(index - 1)).firstIndex()) {
            return null;
        }
        match = withWalkover(new Match<>(bracket.format(), bracket.rulesAt(fixture), fixture, entrants, first, second));
        matches.set(index, match);
        return match;
    }

    @Nullable
    Match<E> next() {
        for (; cursor < matches.size(); cursor++) {
            Match<E> match = at(cursor);
            if (match != null && !match.isComplete()) {
                return match;
            }
        }
        return null;
    }

    List<Match<E>> ready() {
        if (ready == null) {
            ready = new ReadyMatches<>(bracket, this::at);
        }
        return ready.snapshot();
    }

    /** An entrant's matches so far, in order of play. */
    List<Match<E>> matchesOf(int entrant) {
        Routes routes = bracket.routes();
        List<Match<E>> own = new ArrayList<>();
        if (bracket.format().isRoundRobin()) {
            for (int other = 0; other < entrants.size(); other++) {
                own.addAll(between(entrant, other));
            }
            own.sort(Comparator.comparingInt(match -> match.fixture().index()));
            return own;
        }
        int fixture = routes.start(entrant);
        for (Match<E> match = at(fixture); match != null; match = fixture == Routes.NONE ? null : at(fixture)) {
            own.add(match);
            fixture = !match.isComplete()
                    ? Routes.NONE
                    : match.winnerIndex() == entrant ? routes.winnerTo(fixture) : routes.loserTo(fixture);
        }
        return own;
    }

    /** The matches of two entrants so far, in order of play. */
    List<Match<E>> between(int one, int other) {
        if (one == other) {
            return List.of();
        }
        if (bracket.format().isRoundRobin()) {
            return List.of(requireNonNull(at(bracket.routes().meeting(one, other))));
        }
        // Follows the one listed earlier: on a stepladder, the other may have climbed thousands of rungs.
        return matchesOf(Math.min(one, other)).stream()
                .filter(match -> match.has(Math.max(one, other)))
                .collect(Lists.unmodifiable());
    }

    /** Stores a match that has just had a game or a walkover. */
    void advance(Match<E> match) {
        int fixture = match.fixture().index();
        matches.set(fixture, match);
        if (!withdrawals.isEmpty()) {
            passWalkoversOn(fixture);
        } else if (ready != null) {
            ready.refresh(fixture);
        }
    }

    /** A walkover settles a match as soon as its sides are known, and so may make the sides of others known. */
    private void passWalkoversOn(int from) {
        for (NavigableSet<Integer> settled = new TreeSet<>(List.of(from)); !settled.isEmpty(); ) {
            int fixture = requireNonNull(settled.pollFirst());
            for (int fed : fedBy(fixture)) {
                Match<E> match = at(fed);
                if (match != null && match.isComplete()) {
                    settled.add(fed);
                }
            }
            if (ready != null) {
                ready.refresh(fixture);
            }
        }
    }

    boolean hasWithdrawn(int entrant) {
        return withdrawals.containsKey(entrant);
    }

    void withdraw(int entrant) {
        List<Match<E>> own = matchesOf(entrant);
        withdrawals.put(entrant, ++withdrawalsMade);
        own.stream().filter(match -> !match.isComplete()).forEach(match -> advance(withWalkover(match)));
    }

    void reinstate(int entrant) {
        List<Match<E>> givenAway = matchesOf(entrant).stream()
                .filter(match -> match.ending() == Match.Ending.WITHDRAWAL && match.loserIndex() == entrant)
                .collect(Lists.unmodifiable());
        NavigableSet<Integer> later = laterMatches(givenAway);
        withdrawals.remove(entrant);
        givenAway.forEach(match -> matches.set(match.fixture().index(), withWalkover(match.withGames(match.games()))));
        reopen(later, givenAway);
    }

    /** Puts a corrected match in the place of the old one, and returns it. It refuses if later results would not stand. */
    Match<E> replace(Match<E> old, Match<E> corrected) {
        Match<E> match = withWalkover(corrected);
        // In the log, a new walkover happens only at the withdrawal, which may come after later matches.
        boolean newWalkover = !corrected.isComplete() && old.ending() != Match.Ending.WITHDRAWAL;
        if (old.isComplete() && !newWalkover && old.winnerIndex() == match.winnerIndex()) {
            matches.set(match.fixture().index(), match);
            return match;
        }
        NavigableSet<Integer> later = laterMatches(List.of(old));
        matches.set(match.fixture().index(), match);
        reopen(later, List.of(match));
        return match;
    }

    /** The fixtures whose sides depend on these matches. It refuses if a result has been recorded at any. */
    private NavigableSet<Integer> laterMatches(List<Match<E>> changing) {
        NavigableSet<Integer> later = new TreeSet<>();
        for (Deque<Match<E>> queue = new ArrayDeque<>(changing); !queue.isEmpty(); ) {
            for (int fed : fedBy(queue.remove().fixture().index())) {
                Match<E> match = at(fed);
                if (match != null && later.add(fed)) {
                    queue.add(match);
                }
            }
        }
        List<Match<E>> played = later.descendingSet().stream()
                .map(fixture -> requireNonNull(matches.get(fixture)))
                .filter(match -> match.recorded() > 0)
                .collect(Lists.unmodifiable());
        if (!played.isEmpty()) {
            throw TournamentStateException.undoFirst(played);
        }
        return later;
    }

    /** Works out again who plays at the later fixtures, after the results of some matches have changed. */
    private void reopen(NavigableSet<Integer> later, List<Match<E>> changed) {
        later.forEach(this::pairAgain);
        for (Match<E> match : changed) {
            cursor = Math.min(cursor, match.fixture().index());
            passWalkoversOn(match.fixture().index());
        }
        if (ready != null) {
            later.forEach(ready::refresh);
        }
    }

    /** If the same two are still to play, their match is kept, so that a caller who holds it can record it. */
    private void pairAgain(int fixture) {
        Match<E> old = requireNonNull(matches.set(fixture, null));
        Match<E> match = at(fixture);
        if (match != null
                && !match.isComplete()
                && !old.isComplete()
                && match.firstIndex() == old.firstIndex()
                && match.secondIndex() == old.secondIndex()) {
            matches.set(fixture, old);
        }
    }

    /** Of two who have both withdrawn, the one who did so later wins. */
    private Match<E> withWalkover(Match<E> match) {
        if (withdrawals.isEmpty() || match.isComplete()) {
            return match;
        }
        int first = withdrawals.getOrDefault(match.firstIndex(), Integer.MAX_VALUE);
        int second = withdrawals.getOrDefault(match.secondIndex(), Integer.MAX_VALUE);
        return first == second
                ? match
                : match.givenUpBy(first < second ? match.firstIndex() : match.secondIndex(), Match.Ending.WITHDRAWAL);
    }

    private List<Integer> fedBy(int fixture) {
        List<Integer> fed = new ArrayList<>(
                List.of(bracket.routes().winnerTo(fixture), bracket.routes().loserTo(fixture)));
        fed.removeIf(next -> next == Routes.NONE);
        return fed;
    }

    private int entrantFrom(Source source) {
        if (source instanceof Source.Entrant entrant) {
            return entrant.index();
        }
        boolean won = source instanceof Source.WinnerOf;
        Match<E> feeder = matches.get(won ? ((Source.WinnerOf) source).fixture() : ((Source.LoserOf) source).fixture());
        return feeder == null || !feeder.isComplete() ? Routes.NONE : won ? feeder.winnerIndex() : feeder.loserIndex();
    }
}
