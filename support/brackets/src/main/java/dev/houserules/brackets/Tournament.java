package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.IllegalResultException.Reason;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament in progress. Take a match from {@link #ready} and {@link #record} each game as you learn of it, or let
 * {@link #playOut} ask for them all. Mutable, and not thread-safe.
 *
 * <p>A method that takes an entrant finds it as {@link Match#wonBy} does. A result that cannot be recorded is an {@link
 * IllegalResultException}, and changes nothing.
 *
 * @param <E> the kind of entrant
 */
public final class Tournament<E> {
    private static final int MOST_GAMES = 1000;

    private final MatchGrid<E> grid;
    private final EventOrder order;

    /** Null until an entrant is looked up. */
    private @Nullable Entrants positions;

    private Tournament(MatchGrid<E> grid, EventOrder order) {
        this.grid = grid;
        this.order = order;
    }

    /** Starts a tournament. Entrants are told apart by their position, so they need not define {@code equals}. */
    public static <E> Tournament<E> start(TournamentFormat format, List<? extends E> entrants) {
        return start(Bracket.of(format, entrants.size()), entrants);
    }

    /** Starts a tournament on a bracket that is already laid out, which saves time over many. */
    public static <E> Tournament<E> start(Bracket bracket, List<? extends E> entrants) {
        if (entrants.size() != bracket.size()) {
            throw new IllegalArgumentException(
                    "the bracket is for " + bracket.size() + " entrants, not " + entrants.size());
        }
        return new Tournament<>(
                new MatchGrid<>(bracket, List.copyOf(entrants)),
                new EventOrder(bracket.fixtures().size()));
    }

    /**
     * Returns the tournament that had this format, these entrants in this order, and this {@link #log}.
     *
     * @throws IllegalResultException naming the first event that does not fit them
     */
    public static <E> Tournament<E> restore(
            TournamentFormat format, List<? extends E> entrants, List<TournamentEvent> log) {
        Tournament<E> tournament = start(format, entrants);
        int number = 0;
        for (TournamentEvent event : log) {
            number++;
            try {
                tournament.replay(event);
            } catch (IllegalResultException e) {
                throw new IllegalResultException(e.reason(), "event " + number + " of the log: " + e.getMessage());
            }
        }
        return tournament;
    }

    /** Returns every game, forfeit and withdrawal that stands, in the order recorded. An undo or a correction rewrites it. */
    public List<TournamentEvent> log() {
        return order.events(grid);
    }

    /** Returns this tournament as it now stands. Recording or undoing a game in one does not change the other. */
    public Tournament<E> copy() {
        return new Tournament<>(grid.copy(), order.copy());
    }

    /** Returns the topology. */
    public Bracket bracket() {
        return grid.bracket;
    }

    /** Returns the entrants as listed. */
    public List<E> entrants() {
        return grid.entrants;
    }

    /**
     * Returns the unfinished matches whose sides are known, in order of play. In a round robin that is all of them.
     * Later games do not change the list, and it is cheap to ask again after each one.
     */
    public List<Match<E>> ready() {
        return grid.ready();
    }

    /** Returns the first of the {@link #ready} matches in constant time; empty when the tournament is complete. */
    public Optional<Match<E>> next() {
        return Optional.ofNullable(grid.next());
    }

    /** Returns a match as it now stands, by its {@link Fixture#index}; empty until both of its sides are known. */
    public Optional<Match<E>> match(int fixture) {
        return Optional.ofNullable(grid.at(fixture));
    }

    /** Returns the matches so far between two entrants, finished or not, in order of play. */
    public List<Match<E>> between(E one, E other) {
        return grid.between(position(one), position(other));
    }

    /** Records one game of a match as it now stands, and returns the match as it then stands. */
    @SuppressWarnings("ReferenceEquality") // Only the very match handed out is current.
    public Match<E> record(Match<E> match, Outcome game) {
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

    /** Records one game of the match that two entrants have now, and returns the match. The outcome's first side is {@code one}. */
    public Match<E> record(E one, E other, Outcome game) {
        return recordAt(position(one), position(other), game);
    }

    /** Gives the match that two entrants have now to the opponent, and returns it. The entrant stays in for any others. */
    public Match<E> forfeit(E entrant, E opponent) {
        return forfeitAt(position(entrant), position(opponent));
    }

    /**
     * Gives each unfinished match of an entrant to the other side, as soon as both sides are known. Between two who have
     * withdrawn, the one who did so later wins. Withdrawing again does nothing.
     */
    public void withdraw(E entrant) {
        withdrawAt(position(entrant));
    }

    /** Returns whether an entrant has withdrawn. */
    public boolean hasWithdrawn(E entrant) {
        return grid.hasWithdrawn(position(entrant));
    }

    /**
     * Takes back a withdrawal.
     *
     * @throws TournamentStateException if there was none, or if matches that follow from its walkovers have results
     */
    public void reinstate(E entrant) {
        if (!hasWithdrawn(entrant)) {
            throw nothingRecorded(entrant + " has not withdrawn");
        }
        grid.reinstate(position(entrant));
        order.removeWithdrawal(position(entrant));
    }

    /**
     * Takes back the last game or forfeit recorded at a fixture, and returns the match as it then stands.
     *
     * @throws TournamentStateException if it has none, or if matches that follow from it have results
     */
    public Match<E> undo(int fixture) {
        Match<E> match = withResult(fixture, "undo");
        return replace(match, match.withGames(match.games().subList(0, match.recorded() - 1)));
    }

    /**
     * Replaces all the games recorded at a fixture, and any forfeit, and returns the match as it then stands. The outcomes'
     * first side is {@link Match#first}. If the winner is the same, later matches stand.
     *
     * @throws TournamentStateException if it has no result, or if the winner changes and later matches have results
     */
    public Match<E> correct(int fixture, Outcome... games) {
        Match<E> match = withResult(fixture, "correct");
        return replace(match, match.withGames(List.of(games)));
    }

    /**
     * Asks for every remaining game, in order of play. An elimination asks again after a draw.
     *
     * @throws TournamentStateException if 1,000 games do not settle a match
     */
    public Tournament<E> playOut(Function<Match<E>, Outcome> referee) {
        for (Match<E> match = grid.next(); match != null; match = grid.next()) {
            if (match.games().size() >= MOST_GAMES) {
                throw new TournamentStateException(
                        TournamentStateException.Reason.ENDLESS_DRAW,
                        match + " is still drawn at the limit of 1,000 games");
            }
            record(match, referee.apply(match));
        }
        return this;
    }

    /** Returns whether every match has been played. */
    public boolean isComplete() {
        return grid.next() == null;
    }

    /** Returns the complete matches, round by round, top to bottom. */
    public List<Match<E>> results() {
        return IntStream.range(0, grid.size())
                .mapToObj(grid::at)
                .filter(Objects::nonNull)
                .filter(Match::isComplete)
                .toList();
    }

    /**
     * Returns everyone's line as things stand, best first and then as listed. In an elimination, those who go out in the
     * same round share a place. A round robin goes by points, and then by its tiebreaks.
     */
    public List<Standing<E>> table() {
        return Ranking.of(grid.bracket, grid.entrants, results());
    }

    /**
     * Returns the {@link #table}, once its places mean a result.
     *
     * @throws TournamentStateException if an elimination is not complete; a round robin has places at any time
     */
    public List<Standing<E>> standings() {
        if (!isComplete() && !grid.bracket.format().isRoundRobin()) {
            throw new TournamentStateException(
                    TournamentStateException.Reason.NOT_COMPLETE,
                    "there are no places until the last match is played; table() has the figures so far");
        }
        return table();
    }

    /** Returns who came first: nobody until complete, then one entrant, or all those level at the top of a round robin. */
    public List<E> winners() {
        if (!isComplete()) {
            return List.of();
        }
        if (grid.bracket.format().isRoundRobin()) {
            return table().stream()
                    .filter(standing -> standing.place() == 1)
                    .map(Standing::entrant)
                    .toList();
        }
        Match<E> last = grid.at(grid.size() - 1);
        return List.of(grid.entrants.get(
                requireNonNull(last == null ? grid.at(grid.size() - 2) : last).winnerIndex()));
    }

    private void replay(TournamentEvent event) {
        List<Integer> sides = event.entrants();
        for (int side : sides) {
            if (side < 0 || side >= grid.entrants.size()) {
                throw new IllegalResultException(Reason.UNKNOWN_ENTRANT, "there is no entrant at position " + side);
            }
        }
        switch (event.kind()) {
            case GAME -> recordAt(sides.get(0), sides.get(1), requireNonNull(event.outcome()));
            case FORFEIT -> forfeitAt(sides.get(0), sides.get(1));
            case WITHDRAWAL -> withdrawAt(sides.get(0));
        }
    }

    private Match<E> recordAt(int one, int other, Outcome game) {
        Match<E> match = current(one, other);
        return advance(new Match<>(match, match.firstIndex() == one ? game : game.reversed()));
    }

    private Match<E> forfeitAt(int entrant, int opponent) {
        return advance(current(entrant, opponent).givenUpBy(entrant, Match.Ending.FORFEIT));
    }

    private void withdrawAt(int entrant) {
        if (!grid.hasWithdrawn(entrant)) {
            grid.withdraw(entrant);
            order.addWithdrawal(entrant);
        }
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

    private Match<E> advance(Match<E> match) {
        grid.advance(match);
        order.addResult(match.fixture().index());
        return match;
    }

    private Match<E> withResult(int fixture, String deed) {
        return match(fixture)
                .filter(found -> found.recorded() > 0)
                .orElseThrow(() -> nothingRecorded("there is no game to " + deed));
    }

    private Match<E> replace(Match<E> old, Match<E> version) {
        Match<E> match = grid.replace(old, version);
        order.resize(match.fixture().index(), match.recorded() - old.recorded());
        return match;
    }

    private int position(E entrant) {
        if (positions == null) {
            positions = new Entrants(grid.entrants, "this tournament");
        }
        return positions.positionOf(entrant);
    }

    private static IllegalResultException alreadyPlayed(Match<?> match) {
        return new IllegalResultException(
                Reason.ALREADY_PLAYED, match + " is already complete" + (match.isWalkover() ? ", as a walkover" : ""));
    }

    private static TournamentStateException nothingRecorded(String message) {
        return new TournamentStateException(TournamentStateException.Reason.NOTHING_RECORDED, message);
    }
}
