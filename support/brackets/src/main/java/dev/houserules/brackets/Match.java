package dev.houserules.brackets;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two entrants at a fixture, and the games that they have played so far. Immutable: recording a game gives a new one.
 * A match belongs to the tournament that handed it out, and equals only itself.
 *
 * @param <E> the kind of entrant
 */
public final class Match<E> {
    /** What settles a match. */
    enum Ending {
        GAMES,
        FORFEIT,
        WITHDRAWAL
    }

    private static final TournamentFormat LISTED = TournamentFormat.roundRobin();

    private final TournamentFormat format;

    // Bytes, since a match is copied for every game.
    private final byte bestOf;
    private final byte legs;

    private final Fixture fixture;
    private final List<E> entrants;
    private final int firstIndex;
    private final int secondIndex;
    private final List<Outcome> games;
    private final int firstWins;
    private final int secondWins;
    private final Ending ending;
    private final boolean complete;

    /** Over two legs, has bit N set if the second side was at home in leg N, from 0. */
    private final byte turned;

    /** Who leads on games, has won over two legs, or was given the match. */
    private final Outcome.Verdict leader;

    Match(
            TournamentFormat format,
            MatchRules rules,
            Fixture fixture,
            List<E> entrants,
            int firstIndex,
            int secondIndex) {
        this.format = format;
        this.bestOf = (byte) rules.bestOf();
        this.legs = (byte) rules.legs();
        this.turned = 0;
        this.fixture = fixture;
        this.entrants = entrants;
        this.firstIndex = firstIndex;
        this.secondIndex = secondIndex;
        this.games = List.of();
        this.firstWins = 0;
        this.secondWins = 0;
        this.ending = Ending.GAMES;
        this.leader = Outcome.Verdict.DRAW;
        this.complete = false;
    }

    /** With one more game, for which nobody said who was at home, so the sides take turns. */
    Match(Match<E> before, Outcome game) {
        this(before, game, before.legs() > 1 && before.games.size() == 1 && !before.isTurned(0));
    }

    /** With one more game, whose scores are in the match's order even if it was recorded the other way round. */
    Match(Match<E> before, Outcome game, boolean isTurned) {
        boolean hasLegs = before.legs() > 1;
        this.format = before.format;
        this.bestOf = before.bestOf;
        this.legs = before.legs;
        this.turned = hasLegs ? TwoLegs.turnedAfter(before.turned, before.games.size(), isTurned) : 0;
        this.fixture = before.fixture;
        this.entrants = before.entrants;
        this.firstIndex = before.firstIndex;
        this.secondIndex = before.secondIndex;
        this.games = before.games.isEmpty()
                ? List.of(game)
                : Stream.concat(before.games.stream(), Stream.of(game)).collect(Lists.unmodifiable());
        this.firstWins = before.firstWins + (game.verdict() == Outcome.Verdict.FIRST ? 1 : 0);
        this.secondWins = before.secondWins + (game.verdict() == Outcome.Verdict.SECOND ? 1 : 0);
        this.ending = Ending.GAMES;
        this.leader = hasLegs
                ? TwoLegs.aggregate(games, turned, format.hasAwayGoals()).verdict()
                : firstWins == secondWins
                        ? Outcome.Verdict.DRAW
                        : firstWins > secondWins ? Outcome.Verdict.FIRST : Outcome.Verdict.SECOND;
        int left = bestOf - (format.allowsDraws() ? games.size() : firstWins + secondWins);
        this.complete = hasLegs ? leader != Outcome.Verdict.DRAW : left == 0 || Math.abs(firstWins - secondWins) > left;
    }

    private Match(Match<E> before, Ending ending, Outcome.Verdict winner) {
        this.format = before.format;
        this.bestOf = before.bestOf;
        this.legs = before.legs;
        this.turned = before.turned;
        this.fixture = before.fixture;
        this.entrants = before.entrants;
        this.firstIndex = before.firstIndex;
        this.secondIndex = before.secondIndex;
        this.games = before.games;
        this.firstWins = before.firstWins;
        this.secondWins = before.secondWins;
        this.ending = ending;
        this.leader = winner;
        this.complete = true;
    }

    /** A match of one game that may be drawn, at a fixture that was listed. */
    static <E> Match<E> listed(List<E> entrants, int index, int round, int first, int second, @Nullable String date) {
        return new Match<>(
                LISTED,
                MatchRules.ONE_GAME,
                Fixture.listed(index, round, first, second, date),
                entrants,
                first,
                second);
    }

    Match<E> givenUpByBoth() {
        return new Match<>(this, Ending.FORFEIT, Outcome.Verdict.DRAW);
    }

    /** Whether a side gave this match up, alone or with the other. */
    boolean wasGivenUpBy(int entrant) {
        return isWalkover() && (isLevel() || loserIndex() == entrant);
    }

    int opponentOf(int entrant) {
        return firstIndex + secondIndex - entrant;
    }

    Match<E> givenUpBy(int entrant, Ending how) {
        return new Match<>(this, how, entrant == firstIndex ? Outcome.Verdict.SECOND : Outcome.Verdict.FIRST);
    }

    /** The same two sides with just these games, and no walkover. A leg that was recorded keeps its home side. */
    Match<E> withGames(List<Outcome> all) {
        Match<E> match = new Match<>(format, new MatchRules(bestOf, legs), fixture, entrants, firstIndex, secondIndex);
        for (Outcome game : all) {
            if (match.isComplete()) {
                throw new IllegalResultException(
                        IllegalResultException.Reason.ALREADY_PLAYED,
                        this + " is over after " + match.games.size() + " of these " + all.size() + " games");
            }
            int number = match.games.size();
            match = number < games.size() ? new Match<>(match, game, isTurned(number)) : new Match<>(match, game);
        }
        return match;
    }

    /** Returns the place in the bracket. */
    public Fixture fixture() {
        return fixture;
    }

    /** Returns the upper line of the bracket; in a round robin or stepladder, the one listed earlier. */
    public E first() {
        return entrants.get(firstIndex);
    }

    /** Returns the other side. */
    public E second() {
        return entrants.get(secondIndex);
    }

    /** Returns the first side's position in the list of entrants. */
    public int firstIndex() {
        return firstIndex;
    }

    /** Returns the second side's position in the list of entrants. */
    public int secondIndex() {
        return secondIndex;
    }

    /** Returns the most games that count in it. A final may differ from the other matches. */
    public int bestOf() {
        return bestOf;
    }

    /** Returns 2 if it is decided over {@linkplain TournamentFormat#withLegs two legs}, and otherwise 1. */
    public int legs() {
        return legs;
    }

    /** Returns the games played, those drawn and played again included. */
    public List<Outcome> games() {
        return games;
    }

    /** Returns the games that the first side has won so far. */
    public int firstWins() {
        return firstWins;
    }

    /** Returns the games that the second side has won so far. */
    public int secondWins() {
        return secondWins;
    }

    /**
     * Returns the outcome of a game that this side won, 1 to 0, to pass to {@link Tournament#record}. The side is the
     * one that is this very object, or else the one equal to it, or else the {@link NamedEntrant} of its name.
     *
     * @throws IllegalResultException if that is neither side, or both
     */
    public Outcome wonBy(E side) {
        return Entrants.isFirst(side, this) ? Outcome.FIRST_WINS : Outcome.SECOND_WINS;
    }

    /** Returns whether it is a walkover, no game is left, or none that is left could change the winner. */
    public boolean isComplete() {
        return complete;
    }

    /** Returns whether the loser forfeited it or withdrew. Any games that they played before that stand. */
    public boolean isWalkover() {
        return ending != Ending.GAMES;
    }

    /**
     * Returns the outcome once complete. Its scores are the deciding game's, or the sums over two legs, or in a best-of or a
     * walkover the games won.
     */
    public Optional<Outcome> outcome() {
        if (!isComplete()) {
            return Optional.empty();
        }
        if (legs() > 1 && !isWalkover()) {
            return Optional.of(TwoLegs.aggregate(games, turned, format.hasAwayGoals()));
        }
        return Optional.of(
                bestOf() == 1 && !isWalkover()
                        ? games.get(games.size() - 1)
                        : new Outcome(leader, firstWins, secondWins));
    }

    /** Returns the winner: empty until complete, and after a draw. */
    public Optional<E> winner() {
        return isComplete() && !isLevel() ? Optional.of(entrants.get(winnerIndex())) : Optional.empty();
    }

    /** Returns the loser: empty until complete, and after a draw. */
    public Optional<E> loser() {
        return isComplete() && !isLevel() ? Optional.of(entrants.get(loserIndex())) : Optional.empty();
    }

    /** Whether a game, from 0, is a leg in which the second side was at home. */
    boolean isTurned(int game) {
        return TwoLegs.isTurned(turned, game);
    }

    boolean isLevel() {
        return leader == Outcome.Verdict.DRAW;
    }

    int winnerIndex() {
        return leader == Outcome.Verdict.FIRST ? firstIndex : secondIndex;
    }

    int loserIndex() {
        return leader == Outcome.Verdict.FIRST ? secondIndex : firstIndex;
    }

    boolean has(int entrant) {
        return entrant == firstIndex || entrant == secondIndex;
    }

    Ending ending() {
        return ending;
    }

    /** How many entries of the log are this match's own: its games, and its forfeit. */
    int recorded() {
        return games.size() + (ending == Ending.FORFEIT ? 1 : 0);
    }

    @Override
    public String toString() {
        return first() + " v " + second();
    }
}
