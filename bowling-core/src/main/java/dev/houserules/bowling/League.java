package dev.houserules.bowling;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A league's records: add games by name, then ask for series, handicaps and statistics. Names need not be registered first, and one that has not bowled has an empty series. Mutable, and not thread-safe.
 *
 * <pre>{@code
 * League league = League.start(Handicap.of(220, 90)).setEnteringAverage("Ana", 150).addScore("Ana", 172);
 * league.handicap("Ana"); // 63
 * }</pre>
 *
 * @see Handicap
 * @see Series
 * @see Season
 */
public final class League {
    private static final int HIGHEST_SCORE =
            RuleSet.FIVE_PIN.withFrames(RuleSet.MAX_FRAMES).perfectScore();

    private static final class Page {
        final List<BowlingGame> games = new ArrayList<>();
        final List<BowlingFrame> bakerFrames = new ArrayList<>();
        final Set<String> members = new LinkedHashSet<>();
        Series series = Series.EMPTY;
        Series withOwnHandicaps = Series.EMPTY;
        int handicap;
    }

    private final Handicap handicap;
    private final Map<String, Page> pages = new LinkedHashMap<>();

    private League(Handicap handicap) {
        this.handicap = requireNonNull(handicap);
    }

    /** Starts a league with no games. Use {@link Handicap#NONE} for a scratch league. */
    public static League start(Handicap handicap) {
        return new League(handicap);
    }

    /** Sets the average that a player's handicap comes from. Without one the handicap is 0. */
    public League setEnteringAverage(String player, int average) {
        int pins = handicap.forAverage(possible(average));
        write(player).handicap = pins;
        return this;
    }

    /** Counts a player's games for a team too. */
    public League addToTeam(String team, String player) {
        if (team.equals(player)) {
            throw new IllegalArgumentException(team + " cannot be both a team and its player");
        }
        write(team).members.add(player);
        return this;
    }

    /** Adds a game. An incomplete one counts in the statistics but not in the series. */
    public League add(String player, BowlingGame game) {
        game.finalScore().ifPresent(score -> addScore(player, score));
        write(player).games.add(game);
        return this;
    }

    /** Adds a game that has a handicap of its own, in place of the player's. */
    public League add(String player, BowlingGame game, int handicap) {
        game.finalScore().ifPresent(score -> addScore(player, score, handicap));
        write(player).games.add(game);
        return this;
    }

    /** Adds a score that has a handicap of its own. Under a team's name, this is how a blind counts for the team alone. */
    public League addScore(String name, int score, int handicap) {
        Series more = read(name).withOwnHandicaps.plus(possible(score), handicap);
        write(name).withOwnHandicaps = more;
        return this;
    }

    /** Adds a game known only by its score. */
    public League addScore(String player, int score) {
        Series more = read(player).series.plus(possible(score));
        write(player).series = more;
        return this;
    }

    /** Adds a game whose frames the bowlers took in turn. The score is the team's; each frame's statistics its bowler's. */
    public League addBaker(String team, List<String> bowlers, BowlingGame game) {
        if (bowlers.isEmpty()) {
            throw new IllegalArgumentException("a Baker game needs bowlers");
        }
        for (BowlingFrame frame : game.frames()) {
            write(bowlers.get((frame.number() - 1) % bowlers.size()))
                    .bakerFrames
                    .add(frame);
        }
        game.finalScore().ifPresent(score -> addScore(team, score));
        return this;
    }

    /** Returns every player and team, in the order of first mention. */
    public List<String> names() {
        return List.copyOf(pages.keySet());
    }

    /** Returns a team's players; empty for a name that is not a team's. */
    public List<String> members(String team) {
        return List.copyOf(read(team).members);
    }

    /** Returns the pins added to each of a player's games. */
    public int handicap(String player) {
        return read(player).handicap;
    }

    /** Returns a player's series, or a team's: its own games and its players'. */
    public Series series(String name) {
        Series series = ownSeries(name);
        for (String member : read(name).members) {
            series = series.plus(ownSeries(member));
        }
        return series;
    }

    /** Returns the statistics of the frames that a player bowled. For a team's, ask for each member's. */
    public BowlerStats stats(String player) {
        Page page = read(player);
        Stream<BowlingFrame> frames =
                Stream.concat(page.games.stream().flatMap(game -> game.frames().stream()), page.bakerFrames.stream());
        return BowlerStats.of(frames.collect(Lists.unmodifiable()));
    }

    private static int possible(int score) {
        if (score < 0 || score > HIGHEST_SCORE) {
            throw new IllegalArgumentException("no game scores " + score);
        }
        return score;
    }

    private Series ownSeries(String name) {
        return read(name).series.withHandicap(handicap(name)).plus(read(name).withOwnHandicaps);
    }

    private Page read(String name) {
        Page page = pages.get(name);
        return page == null ? new Page() : page;
    }

    private Page write(String name) {
        return pages.computeIfAbsent(requireNonNull(name), key -> new Page());
    }
}
