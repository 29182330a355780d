package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.IllegalResultException.Reason;
import java.util.List;

/**
 * Makes or refuses each change to a tournament, and keeps its matches and its log in step. Entrants are given by their
 * position. The grid always changes first, so a refusal leaves the log alone.
 */
final class Recorder<E> {
    private final MatchGrid<E> grid;
    private final EventOrder order;

    Recorder(MatchGrid<E> grid) {
        this(grid, new EventOrder(grid.size()));
    }

    private Recorder(MatchGrid<E> grid, EventOrder order) {
        this.grid = grid;
        this.order = order;
    }

    MatchGrid<E> grid() {
        return grid;
    }

    Recorder<E> copy() {
        return new Recorder<>(grid.copy(), order.copy());
    }

    List<TournamentEvent> log() {
        return order.events(grid);
    }

    void replay(List<TournamentEvent> log) {
        int number = 0;
        for (TournamentEvent event : log) {
            number++;
            try {
                replay(event);
            } catch (IllegalResultException e) {
                throw new IllegalResultException(e.reason(), "event " + number + " of the log: " + e.getMessage());
            }
        }
    }

    private void replay(TournamentEvent event) {
        List<Integer> sides = event.entrants();
        for (int side : sides) {
            if (side < 0 || side >= grid.entrants.size()) {
                throw new IllegalResultException(Reason.UNKNOWN_ENTRANT, "there is no entrant at position " + side);
            }
        }
        switch (event.kind()) {
            case GAME -> record(sides.get(0), sides.get(1), requireNonNull(event.outcome()));
            case FORFEIT -> forfeit(sides.get(0), sides.get(1));
            case WITHDRAWAL -> withdraw(sides.get(0));
        }
    }

    @SuppressWarnings("ReferenceEquality") // Only the very match handed out is current.
    Match<E> record(Match<E> match, Outcome game) {
        int fixture = match.fixture().index();
        if (match.isComplete()) {
            throw alreadyPlayed(match);
        }
        if (fixture >= grid.size() || grid.at(fixture) != match) {
            throw new IllegalResultException(
                    Reason.STALE_MATCH,
                    match
                            + " is not this tournament's match as it now stands; take the one that record or match returned");
        }
        return advance(new Match<>(match, game));
    }

    Match<E> record(int one, int other, Outcome game) {
        Match<E> match = current(one, other);
        boolean isTurned = match.firstIndex() != one;
        return advance(new Match<>(match, isTurned ? game.reversed() : game, isTurned));
    }

    Match<E> forfeit(int entrant, int opponent) {
        return advance(current(entrant, opponent).givenUpBy(entrant, Match.Ending.FORFEIT));
    }

    void withdraw(int entrant) {
        if (!grid.hasWithdrawn(entrant)) {
            grid.withdraw(entrant);
            order.addWithdrawal(entrant);
        }
    }

    void reinstate(int entrant) {
        if (!grid.hasWithdrawn(entrant)) {
            throw nothingRecorded(grid.entrants.get(entrant) + " has not withdrawn");
        }
        grid.reinstate(entrant);
        order.removeWithdrawal(entrant);
    }

    Match<E> undo(int fixture) {
        Match<E> match = recordedAt(fixture, "undo");
        // A forfeit counts as the last thing recorded, so undoing one keeps every game.
        return replace(match, match.games().subList(0, match.recorded() - 1));
    }

    Match<E> correct(int fixture, List<Outcome> games) {
        return replace(recordedAt(fixture, "correct"), games);
    }

    private Match<E> current(int one, int other) {
        List<Match<E>> met = grid.between(one, other);
        if (met.isEmpty()) {
            throw new IllegalResultException(
                    Reason.NOT_READY,
                    grid.entrants.get(one) + " and " + grid.entrants.get(other) + " have no match now");
        }
        Match<E> last = met.get(met.size() - 1);
        if (last.isComplete()) {
            throw alreadyPlayed(last);
        }
        return last;
    }

    private Match<E> recordedAt(int fixture, String verb) {
        Match<E> match = grid.at(fixture);
        if (match == null || match.recorded() == 0) {
            throw nothingRecorded("there is no game to " + verb
                    + (match != null && match.isWalkover()
                            ? "; reinstate " + match.loser().get() + " to take back the walkover"
                            : ""));
        }
        return match;
    }

    private Match<E> advance(Match<E> match) {
        grid.advance(match);
        order.addResult(match.fixture().index());
        return match;
    }

    private Match<E> replace(Match<E> old, List<Outcome> games) {
        Match<E> match = grid.replace(old, old.withGames(games));
        order.resize(match.fixture().index(), match.recorded() - old.recorded());
        return match;
    }

    private static IllegalResultException alreadyPlayed(Match<?> match) {
        return new IllegalResultException(
                Reason.ALREADY_PLAYED, match + " is already complete" + (match.isWalkover() ? ", as a walkover" : ""));
    }

    private static TournamentStateException nothingRecorded(String message) {
        return new TournamentStateException(TournamentStateException.Reason.NOTHING_RECORDED, message);
    }
}
