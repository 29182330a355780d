package dev.houserules.brackets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A tournament in progress. Take a match from {@link #ready} and {@link #record} each game as you learn of it, or let
 * {@link #playOut} ask for them all. Mutable, and not thread-safe.
 *
 * @param <E> the kind of entrant
 */
public final class Tournament<E> {
    private static final int MOST_GAMES = 1000;

    private final Bracket bracket;
    private final List<E> entrants;

    /** By fixture; null until both sides are known and it has been asked for. */
    private final List<@Nullable Match<E>> matches;

    /** Every fixture before this one is complete. */
    private int cursor;

    /** Null until {@link #ready} is called, so that {@link #playOut} does not pay for it. */
    private @Nullable ReadyMatches<E> ready;

    private Tournament(Bracket bracket, List<E> entrants, List<@Nullable Match<E>> matches) {
        this.bracket = bracket;
        this.entrants = entrants;
        this.matches = new ArrayList<>(matches);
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
                bracket,
                List.copyOf(entrants),
                Collections.nCopies(bracket.fixtures().size(), null));
    }

    /** Returns this tournament as it now stands. Recording or undoing a game in one does not change the other. */
    public Tournament<E> copy() {
        Tournament<E> copy = new Tournament<>(bracket, entrants, matches);
        copy.cursor = cursor;
        return copy;
    }

    /** Returns the topology. */
    public Bracket bracket() {
        return bracket;
    }

    /** Returns the entrants as listed. */
    public List<E> entrants() {
        return entrants;
    }

    /**
     * Returns the unfinished matches whose sides are known, in order of play. In a round robin that is all of them.
     * Later games do not change the list, and it is cheap to ask again after each one.
     */
    public List<Match<E>> ready() {
        if (ready == null) {
            ready = new ReadyMatches<>(bracket, this::matchAt);
        }
        return ready.snapshot();
    }

    /** Returns the first of the {@link #ready} matches in constant time; empty when the tournament is complete. */
    public Optional<Match<E>> next() {
        return Optional.ofNullable(upNext());
    }

    /** Returns a match as it now stands, by its {@link Fixture#index}; empty until both of its sides are known. */
    public Optional<Match<E>> match(int fixture) {
        return Optional.ofNullable(matchAt(fixture));
    }

    /**
     * Records one game of a match, and returns the match as it then stands.
     *
     * @throws IllegalArgumentException if the match is from another tournament, or has had a game recorded since it was
     *     handed out
     */
    @SuppressWarnings("ReferenceEquality") // Only the very match handed out is current.
    public Match<E> record(Match<E> match, Outcome game) {
        int fixture = match.fixture().index();
        if (fixture >= matches.size() || matches.get(fixture) != match || match.isComplete()) {
            throw new IllegalArgumentException(
                    match
                            + (match.isComplete()
                                    ? " is already complete"
                                    : " is not this tournament's match as it now stands; take the one that record or match returned"));
        }
        Match<E> after = new Match<>(match, game);
        matches.set(fixture, after);
        if (ready != null) {
            ready.refresh(fixture);
        }
        return after;
    }

    /**
     * Takes back the last game recorded at a fixture, and returns the match as it then stands.
     *
     * @throws IllegalStateException if it has no game, or a match that it feeds has one
     */
    public Match<E> undo(int fixture) {
        Match<E> match = match(fixture)
                .filter(found -> !found.games().isEmpty())
                .orElseThrow(() -> new IllegalStateException("there is no game to undo"));
        Set<Source> results = Set.of(new Source.WinnerOf(fixture), new Source.LoserOf(fixture));
        List<Match<E>> fed = known().filter(
                        later -> results.contains(later.fixture().first())
                                || results.contains(later.fixture().second()))
                .toList();
        for (Match<E> later : fed) {
            if (!later.games().isEmpty()) {
                throw new IllegalStateException("undo " + later + " first");
            }
        }
        fed.forEach(later -> matches.set(later.fixture().index(), null));
        Match<E> before =
                new Match<>(bracket.format(), match.fixture(), entrants, match.firstIndex(), match.secondIndex());
        for (Outcome game : match.games().subList(0, match.games().size() - 1)) {
            before = new Match<>(before, game);
        }
        matches.set(fixture, before);
        cursor = Math.min(cursor, fixture);
        ready = null;
        return before;
    }

    /**
     * Asks for every remaining game, in order of play. An elimination asks again after a draw.
     *
     * @throws IllegalStateException if 1,000 games do not settle a match
     */
    public Tournament<E> playOut(Function<Match<E>, Outcome> referee) {
        for (Match<E> match = upNext(); match != null; match = upNext()) {
            if (match.games().size() >= MOST_GAMES) {
                throw new IllegalStateException(match + " is still drawn at the limit of 1,000 games");
            }
            record(match, referee.apply(match));
        }
        return this;
    }

    /** Returns whether every match has been played. */
    public boolean isComplete() {
        return upNext() == null;
    }

    /** Returns the complete matches, round by round, top to bottom. */
    public List<Match<E>> results() {
        return known().filter(Match::isComplete).toList();
    }

    /**
     * Returns the final places, best first and then as listed. Those who go out in the same round share a place. A
     * round robin goes by wins, then by wins among the tied, and those still level share.
     *
     * @throws IllegalStateException if an elimination is not complete; a round robin has a table at any time
     */
    public List<Standing<E>> standings() {
        if (!isComplete() && bracket.format().kind() != TournamentFormat.Kind.ROUND_ROBIN) {
            throw new IllegalStateException("there are no places until the last match is played");
        }
        return Ranking.of(bracket.format(), entrants, results());
    }

    /** Returns who came first: nobody until complete, then one entrant, or all those level at the top of a round robin. */
    public List<E> winners() {
        if (!isComplete()) {
            return List.of();
        }
        if (bracket.format().kind() == TournamentFormat.Kind.ROUND_ROBIN) {
            return standings().stream()
                    .filter(standing -> standing.place() == 1)
                    .map(Standing::entrant)
                    .toList();
        }
        Match<E> last = matches.get(matches.size() - 1);
        return List.of(entrants.get(requireNonNull(last == null ? matches.get(matches.size() - 2) : last)
                .winnerIndex()));
    }

    private @Nullable Match<E> upNext() {
        for (; cursor < matches.size(); cursor++) {
            Match<E> match = matchAt(cursor);
            if (match != null && !match.isComplete()) {
                return match;
            }
        }
        return null;
    }

    private Stream<Match<E>> known() {
        return IntStream.range(0, matches.size()).mapToObj(this::matchAt).filter(Objects::nonNull);
    }

    private @Nullable Match<E> matchAt(int index) {
        Match<E> match = matches.get(index);
        Fixture fixture = bracket.fixtures().get(index);
        if (match != null || !isSettled(fixture.first()) || !isSettled(fixture.second())) {
            return match;
        }
        int first = entrantFrom(fixture.first());
        if (fixture.stage() == Fixture.Stage.RESET
                && first != requireNonNull(matches.get(index - 1)).firstIndex()) {
            return null;
        }
        match = new Match<>(bracket.format(), fixture, entrants, first, entrantFrom(fixture.second()));
        matches.set(index, match);
        return match;
    }

    private boolean isSettled(Source source) {
        if (source instanceof Source.Entrant) {
            return true;
        }
        Match<E> feeder = feeder(source);
        return feeder != null && feeder.isComplete();
    }

    private int entrantFrom(Source source) {
        if (source instanceof Source.Entrant entrant) {
            return entrant.index();
        }
        Match<E> feeder = requireNonNull(feeder(source));
        return source instanceof Source.WinnerOf ? feeder.winnerIndex() : feeder.loserIndex();
    }

    private @Nullable Match<E> feeder(Source source) {
        return matches.get(
                source instanceof Source.WinnerOf winner ? winner.fixture() : ((Source.LoserOf) source).fixture());
    }
}
