package dev.houserules.brackets;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Two entrants at a fixture, and the games that they have played so far. Immutable: recording a game gives a new one.
 *
 * @param <E> the kind of entrant
 */
public final class Match<E> {
    private final TournamentFormat format;
    private final Fixture fixture;
    private final List<E> entrants;
    private final int firstIndex;
    private final int secondIndex;
    private final List<Outcome> games;
    private final int firstWins;
    private final int secondWins;

    Match(TournamentFormat format, Fixture fixture, List<E> entrants, int firstIndex, int secondIndex) {
        this.format = format;
        this.fixture = fixture;
        this.entrants = entrants;
        this.firstIndex = firstIndex;
        this.secondIndex = secondIndex;
        this.games = List.of();
        this.firstWins = 0;
        this.secondWins = 0;
    }

    Match(Match<E> before, Outcome game) {
        this.format = before.format;
        this.fixture = before.fixture;
        this.entrants = before.entrants;
        this.firstIndex = before.firstIndex;
        this.secondIndex = before.secondIndex;
        this.games = before.games.isEmpty()
                ? List.of(game)
                : Stream.concat(before.games.stream(), Stream.of(game)).toList();
        this.firstWins = before.firstWins + (game.verdict() == Outcome.Verdict.FIRST ? 1 : 0);
        this.secondWins = before.secondWins + (game.verdict() == Outcome.Verdict.SECOND ? 1 : 0);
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
     * @throws IllegalArgumentException if that is neither side, or both
     */
    public Outcome wonBy(E side) {
        List<Predicate<E>> tests =
                List.of(other -> isSameObject(side, other), side::equals, other -> isNamesake(side, other));
        for (Predicate<E> isSide : tests) {
            boolean first = isSide.test(first());
            boolean second = isSide.test(second());
            if (first && second) {
                throw new IllegalArgumentException(
                        side + " could be either side of " + this + "; record Outcome.FIRST_WINS or SECOND_WINS");
            }
            if (first || second) {
                return first ? Outcome.FIRST_WINS : Outcome.SECOND_WINS;
            }
        }
        throw new IllegalArgumentException(side + " is not playing in " + this);
    }

    @SuppressWarnings("ReferenceEquality") // Equal entrants can be told apart in no other way.
    private static boolean isSameObject(Object one, Object other) {
        return one == other;
    }

    private static boolean isNamesake(Object one, Object other) {
        return one instanceof NamedEntrant named
                && other instanceof NamedEntrant otherNamed
                && named.name().equals(otherNamed.name());
    }

    /** Returns whether no game is left, or none that is left could change the winner. */
    public boolean isComplete() {
        int left = format.bestOf() - (format.allowsDraws() ? games.size() : firstWins + secondWins);
        return left == 0 || Math.abs(firstWins - secondWins) > left;
    }

    /** Returns the outcome once complete. Its scores are the deciding game's or, in a best-of, the games won. */
    public Optional<Outcome> outcome() {
        if (!isComplete()) {
            return Optional.empty();
        }
        return Optional.of(
                format.bestOf() == 1 ? games.get(games.size() - 1) : Outcome.ofScores(firstWins, secondWins));
    }

    /** Returns the winner: empty until complete, and after a draw. */
    public Optional<E> winner() {
        return isComplete() && !isLevel() ? Optional.of(entrants.get(winnerIndex())) : Optional.empty();
    }

    /** Returns the loser: empty until complete, and after a draw. */
    public Optional<E> loser() {
        return isComplete() && !isLevel() ? Optional.of(entrants.get(loserIndex())) : Optional.empty();
    }

    boolean isLevel() {
        return firstWins == secondWins;
    }

    int winnerIndex() {
        return firstWins > secondWins ? firstIndex : secondIndex;
    }

    int loserIndex() {
        return firstWins > secondWins ? secondIndex : firstIndex;
    }

    @Override
    public String toString() {
        return first() + " v " + second();
    }
}
