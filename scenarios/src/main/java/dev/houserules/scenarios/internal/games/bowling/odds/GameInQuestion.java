package dev.houserules.scenarios.internal.games.bowling.odds;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import dev.houserules.bowling.BowlerModel;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Handicap;
import dev.houserules.bowling.League;
import dev.houserules.bowling.Season;
import dev.houserules.chance.NumberOdds;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.FaultException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Picks the game that the odds are of, and each player's form and handicap in it. */
final class GameInQuestion {
    /** In a large league many players share one, and so share their odds. */
    private record Position(BowlingGame game, int form) {}

    private final OddsPlan plan;
    private final BowlingResult played;
    private final ListMultimap<String, GameResult> gamesOf = ArrayListMultimap.create();
    private final Map<String, Season.Bowler> inSeason;
    private final Map<Position, NumberOdds> scores = new HashMap<>();

    /** The latest of the players' last games that is unfinished. */
    private final Optional<GameResult> unfinished;

    private final Optional<Integer> weekInProgress;

    GameInQuestion(OddsPlan plan, BowlingResult played) {
        this.plan = plan;
        this.played = played;
        this.inSeason = Maps.uniqueIndex(played.season().map(Season::bowlers).orElse(List.of()), Season.Bowler::name);
        Map<Integer, Integer> weeks = plan.weeks();
        Function<GameResult, Integer> week = game -> requireNonNull(weeks.get(game.number()));
        // A season's games need not be listed in the order of their weeks.
        Comparator<GameResult> asBowled = Comparator.comparing(week).thenComparingInt(GameResult::number);
        played.games().stream()
                .filter(game -> game.player().isPresent() && game.refusal().isEmpty())
                .sorted(asBowled)
                .forEachOrdered(game -> gamesOf.put(game.player().orElseThrow(), game));
        this.unfinished = played.players().stream()
                .flatMap(player -> lastGame(player.name()).stream())
                .filter(game -> game.score().isEmpty())
                .max(asBowled);
        this.weekInProgress = unfinished.map(week);
    }

    boolean isInProgress() {
        return unfinished.isPresent();
    }

    List<Contender> contenders() {
        return played.players().stream().map(this::contender).toList();
    }

    private Optional<GameResult> lastGame(String player) {
        return Optional.ofNullable(Iterables.getLast(gamesOf.get(player), null));
    }

    private Contender contender(BowlingResult.Line player) {
        String name = player.name();
        Optional<GameResult> own = isInProgress() ? lastGame(name) : Optional.empty();
        int form = form(name, own.isPresent())
                .orElseThrow(() -> new FaultException(
                        plan.placeOf(name),
                        Fault.MISSING_KEY,
                        "the odds need " + name + "'s average: give an `entering-average` under `players`, or "
                                + (own.isPresent() ? "an earlier" : "a") + " complete game"));
        Optional<BowlingGame> game = own.isPresent() ? own.get().game() : Optional.of(newGame());
        NumberOdds score = game.map(sheet -> finalScore(sheet, form))
                .orElseGet(() ->
                        NumberOdds.of(Map.of(own.flatMap(GameResult::score).orElseThrow(), 1.0)));
        return new Contender(name, form, handicap(player, own), game, score);
    }

    /** Someone who has yet to join a game in progress bowls it under its rules. */
    private BowlingGame newGame() {
        return BowlingGame.start(
                unfinished.flatMap(GameResult::game).map(BowlingGame::rules).orElse(plan.rules()));
    }

    private NumberOdds finalScore(BowlingGame game, int form) {
        return scores.computeIfAbsent(
                new Position(game, form),
                position -> BowlerModel.of(game.rules(), form).finalScore(game));
    }

    private Optional<Integer> form(String player, boolean lastIsInQuestion) {
        Optional<Integer> entering = plan.roster().averageOf(player);
        Season.Bowler bowler = inSeason.get(player);
        if (bowler != null) {
            // With nothing to go on, a season falls back on a vacancy's score, which says nothing of this bowler.
            return bowler.games().isEmpty() ? entering : Optional.of(bowler.nextAverage());
        }
        List<GameResult> games = gamesOf.get(player);
        League before = League.start(Handicap.NONE);
        for (GameResult game : games.subList(0, games.size() - (lastIsInQuestion ? 1 : 0))) {
            game.score().ifPresent(score -> before.addScore(player, score));
        }
        return BowlingResult.boxed(plan.handicap().averageOf(before.series(player)))
                .or(() -> entering);
    }

    /** A league's handicap holds for the whole week, whatever has been bowled earlier that night. */
    private int handicap(BowlingResult.Line player, Optional<GameResult> own) {
        return played.season()
                .flatMap(season -> weekInProgress.map(week -> season.handicap(player.name(), week)))
                .or(() -> own.map(GameResult::handicap))
                .orElse(player.handicap());
    }
}
