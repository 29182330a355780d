package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import dev.houserules.brackets.TournamentStateException.Reason;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament in progress. Take a match from {@link #ready} and {@link #record} each game as you learn of it, or let
 * {@link #playOut} ask for them all. Mutable, and not thread-safe.
 *
 * <pre>{@code
 * Tournament<String> cup = Tournament.start(TournamentFormat.singleElimination(), List.of("Ana", "Bo", "Cy", "Di"));
 * cup.ready(); // [Ana v Bo, Cy v Di]
 * cup.record("Ana", "Bo", Outcome.ofScores(190, 160));
 * }</pre>
 *
 * <p>A method that takes an entrant finds it as {@link Match#wonBy} does, or throws an {@link IllegalResultException}. One
 * that takes a fixture wants its {@link Fixture#index}, and throws an {@link IndexOutOfBoundsException} if the bracket has no
 * such fixture. A refusal changes nothing.
 *
 * <p>Since it changes, a tournament equals only itself. Two are in the same state if their {@link #bracket}, {@link
 * #entrants} and {@link #history} are equal.
 *
 * @param <E> the kind of entrant
 * @see TournamentFormat
 * @see Match
 * @see Standing
 * @see Swiss
 * @see FixtureList
 */
public final class Tournament<E> implements Competition<E> {
    private static final int MOST_GAMES = 1000;

    private final MatchGrid<E> grid;
    private final Recorder<E> recorder;
    private final Rulings rulings;

    /** Null until an entrant is looked up. */
    private @Nullable Entrants positions;

    private Tournament(Recorder<E> recorder, Rulings rulings) {
        this.rulings = rulings;
        this.grid = recorder.grid();
        this.recorder = recorder;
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
        return new Tournament<>(new Recorder<>(new MatchGrid<>(bracket, List.copyOf(entrants))), new Rulings());
    }

    /**
     * Returns the tournament that had this format, these entrants in this order, and this {@link #log}.
     *
     * @throws IllegalResultException naming the first event that does not fit them
     */
    public static <E> Tournament<E> restore(
            TournamentFormat format, List<? extends E> entrants, List<TournamentEvent> log) {
        Tournament<E> tournament = start(format, entrants);
        tournament.recorder.replay(log);
        return tournament;
    }

    /** Returns every game, forfeit and withdrawal that stands, in the order recorded. An undo or a correction rewrites it.
     * It has no adjustments, annulments or order of ties; {@link #history} has those too. */
    public List<TournamentEvent> log() {
        return recorder.log();
    }

    /** Returns this tournament as it now stands. Recording or undoing a game in one does not change the other. */
    public Tournament<E> copy() {
        return new Tournament<>(recorder.copy(), rulings.copy());
    }

    /** Returns the topology. */
    public Bracket bracket() {
        return grid.bracket;
    }

    /** Returns the entrants as listed. */
    @Override
    public List<E> entrants() {
        return grid.entrants;
    }

    /**
     * Returns the unfinished matches whose sides are known, in order of play. In a round robin that is all of them.
     * Later games do not change the list, and it is cheap to ask again after each one.
     */
    @Override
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

    /**
     * Records one game of a match, and returns the match as it then stands.
     *
     * @throws IllegalResultException if the match is complete, is from another tournament, or has changed since it was
     *     handed out
     */
    public Match<E> record(Match<E> match, Outcome game) {
        return recorder.record(match, game);
    }

    /**
     * Records one game of the match that two entrants have now, and returns the match as it then stands. They may be given in
     * either order: the outcome's first side is {@code one}. Over two legs, {@code one} is at home.
     *
     * @throws IllegalResultException if they have no unfinished match
     */
    @Override
    public Match<E> record(E one, E other, Outcome game) {
        return recorder.record(position(one), position(other), game);
    }

    /**
     * Gives the match that two entrants have now to the opponent, and returns it. The entrant stays in for any others.
     *
     * @throws IllegalResultException if they have no unfinished match
     */
    public Match<E> forfeit(E entrant, E opponent) {
        return recorder.forfeit(position(entrant), position(opponent));
    }

    /**
     * Gives each unfinished match of an entrant to the other side, as soon as both sides are known. Between two who have
     * withdrawn, the one who did so later wins. Withdrawing again does nothing.
     */
    @Override
    public void withdraw(E entrant) {
        recorder.withdraw(position(entrant));
    }

    /** Returns whether an entrant has withdrawn. */
    @Override
    public boolean hasWithdrawn(E entrant) {
        return grid.hasWithdrawn(position(entrant));
    }

    /**
     * Takes back a withdrawal.
     *
     * @throws TournamentStateException if there was none, or if matches that follow from its walkovers have results
     */
    public void reinstate(E entrant) {
        recorder.reinstate(position(entrant));
        rulings.reinstate(position(entrant));
    }

    /**
     * Takes back the last game or forfeit recorded at a fixture, and returns the match as it then stands.
     *
     * @throws TournamentStateException if it has none, or if matches that follow from it have results
     */
    public Match<E> undo(int fixture) {
        return recorder.undo(fixture);
    }

    /**
     * Replaces all the games recorded at a fixture, and any forfeit, and returns the match as it then stands. The outcomes'
     * first side is {@link Match#first}. If these games settle the match for the same winner, later matches stand. With no
     * games, the match starts again. Each of two legs keeps its home side.
     *
     * @throws IllegalResultException if the match would be over before the last of these games
     * @throws TournamentStateException if it has no result, or if the winner changes and later matches have results
     */
    public Match<E> correct(int fixture, Outcome... games) {
        return recorder.correct(fixture, List.of(games));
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
                        Reason.ENDLESS_DRAW, match + " is still drawn at the limit of 1,000 games");
            }
            recorder.record(match, referee.apply(match));
        }
        return this;
    }

    /** Returns whether every match has been played. */
    @Override
    public boolean isComplete() {
        return grid.next() == null;
    }

    /** Returns the complete matches, round by round, top to bottom. */
    @Override
    public List<Match<E>> results() {
        return IntStream.range(0, grid.size())
                .mapToObj(grid::at)
                .filter(Objects::nonNull)
                .filter(rulings::counts)
                .collect(Lists.unmodifiable());
    }

    /**
     * Returns everyone's standing at any time, best first and then as listed. In an elimination, those who go out in the
     * same round share a place. A round robin goes by points, and then by its tiebreaks.
     */
    @Override
    public List<Standing<E>> table() {
        Ranking<E> ranking = new Ranking<>(grid.bracket.format().table(), grid.entrants, results());
        return grid.bracket.format().isRoundRobin()
                ? ranking.byPoints(rulings, isComplete())
                : ranking.byExit(grid.bracket);
    }

    /**
     * Returns the {@link #table}, but refuses while an elimination is unfinished.
     *
     * @throws TournamentStateException if an elimination is not complete; a round robin has places at any time
     */
    public List<Standing<E>> standings() {
        if (!isComplete() && !grid.bracket.format().isRoundRobin()) {
            throw new TournamentStateException(
                    Reason.NOT_COMPLETE,
                    "there are no places until the last match is played; table() has the figures so far");
        }
        return table();
    }

    /** Returns who came first: nobody until complete, then one entrant, or all those level at the top of a round robin. */
    @Override
    public List<E> winners() {
        if (!isComplete() || grid.bracket.format().isRoundRobin()) {
            return Competition.super.winners();
        }
        Match<E> last = grid.at(grid.size() - 1);
        return List.of(grid.entrants.get(
                requireNonNull(last == null ? grid.at(grid.size() - 2) : last).winnerIndex()));
    }

    @Override
    public boolean canPlay(E one, E other) {
        return positions().has(one)
                && positions().has(other)
                && between(one, other).stream().anyMatch(match -> !match.isComplete());
    }

    /** Records a game as {@link #record(Object, Object, Outcome)} does. The bracket has its own rounds, so the meeting's is ignored. */
    @Override
    public Match<E> record(Meeting<E> meeting, Outcome game) {
        return record(meeting.first(), meeting.second(), game);
    }

    @Override
    public Match<E> forfeit(Meeting<E> meeting, List<E> absent) {
        MatchEntry entry = MatchEntry.forfeit(positions(), meeting, absent);
        if (requireNonNull(entry.outcome()).verdict() == Outcome.Verdict.DRAW) {
            throw new UnsupportedOperationException("both sides can forfeit only in a league or Swiss");
        }
        int loser = position(absent.get(0));
        return recorder.forfeit(loser, entry.first() + entry.second() - loser);
    }

    @Override
    public void annul(E entrant) {
        requireRoundRobin().annul(position(entrant));
        withdraw(entrant);
    }

    @Override
    public void adjust(E entrant, double points, String note) {
        requireRoundRobin().adjust(position(entrant), points, note);
    }

    @Override
    public void orderTies(List<E> order) {
        requireRoundRobin().orderTies(order, positions());
    }

    @Override
    public List<CompetitionEvent> history() {
        return rulings.after(log().stream().map(History::of).collect(Collectors.toList()));
    }

    private Rulings requireRoundRobin() {
        if (!grid.bracket.format().isRoundRobin()) {
            throw new UnsupportedOperationException(
                    "an elimination is not ranked by points, so it has no rulings on them");
        }
        return rulings;
    }

    private int position(E entrant) {
        return positions().positionOf(entrant);
    }

    private Entrants positions() {
        if (positions == null) {
            positions = new Entrants(grid.entrants);
        }
        return positions;
    }
}
