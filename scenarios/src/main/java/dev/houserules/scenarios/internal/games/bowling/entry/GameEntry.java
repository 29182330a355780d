package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.League;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.games.bowling.sheet.Balls;
import dev.houserules.scenarios.internal.games.bowling.sheet.BallsText;
import dev.houserules.scenarios.internal.games.bowling.sheet.SheetGame;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One game of a scenario: its balls, or else its total. A blind or a vacancy may have neither.
 *
 * @param handicap its own, in place of its player's
 * @param team the one that a blind or a vacancy counts for, where there is no season to count it
 */
public record GameEntry(
        Node at,
        Optional<String> name,
        Optional<String> player,
        List<String> bowlers,
        RuleSet rules,
        Optional<Balls> balls,
        Optional<Integer> total,
        boolean mayBeUnfinished,
        LineUpEntry.Kind kind,
        Optional<Integer> handicap,
        Optional<String> team) {

    /**
     * Looks up a game's names, and adds what it expects to the scope.
     *
     * @param ofNobody whether its bowler is called Vacant, and so is no player
     */
    static GameEntry of(
            SheetGame written, boolean ofNobody, int index, RuleSet usualRules, Roster roster, Scope scope) {
        SheetGame.Game game = written.game().orElseThrow();
        Optional<String> player =
                ofNobody ? Optional.empty() : written.bowler().name().flatMap(roster::owner);
        RuleSet rules = game.rules().orElse(usualRules);
        game.total()
                .filter(total -> total.value() > rules.perfectScore())
                .ifPresent(total -> scope.faults()
                        .add(
                                total.at(),
                                Fault.BAD_VALUE,
                                "a " + rules + " game cannot score more than " + rules.perfectScore()));
        List<String> bowlers = new ArrayList<>(0);
        game.bakers().forEach(bowler -> roster.bowler(bowler).ifPresent(bowlers::add));
        return new GameEntry(
                game.balls().map(Balls::at).orElse(written.place().at()),
                game.name(),
                player,
                List.copyOf(bowlers),
                rules,
                game.balls(),
                game.total().map(total -> Math.min(total.value(), rules.perfectScore())),
                addExpected(game.expected(), written.place().at(), index, scope),
                ofNobody ? LineUpEntry.Kind.VACANCY : game.kind(),
                Optional.empty(),
                Optional.empty());
    }

    /** Adds what is expected to the scope, and returns whether that says how the game ends. */
    private static boolean addExpected(SheetGame.Expected expected, Node at, int index, Scope scope) {
        if (expected instanceof SheetGame.Expected.Cells cells) {
            scope.expect("games", index, GameResult.FACTS, at, cells.byFact());
            return cells.byFact().containsKey("score");
        }
        Expect expect = scope.expect("games", index, GameResult.FACTS, ((SheetGame.Expected.Block) expected).written());
        return expect.of("complete").isPresent() || expect.of("score").isPresent();
    }

    GameEntry counted(int ownHandicap, Optional<String> forTeam) {
        return new GameEntry(
                at,
                name,
                player,
                bowlers,
                rules,
                balls,
                total,
                mayBeUnfinished,
                kind,
                Optional.of(ownHandicap),
                forTeam);
    }

    GameEntry ofNobody() {
        return new GameEntry(
                at, name, Optional.empty(), List.of(), rules, balls, total, mayBeUnfinished, kind, handicap, team);
    }

    public GameResult play(int number, League league, Consumer<Fault> warnings) {
        return play(number, league, false, warnings);
    }

    /** A scenario that asks for odds is meant to have unfinished games, so it gets no warning of them. */
    public GameResult play(int number, League league, boolean hasOdds, Consumer<Fault> warnings) {
        GameResult play =
                bowl(number, handicap.or(() -> player.map(league::handicap)).orElse(0), warnings);
        if (kind != LineUpEntry.Kind.BOWLED) {
            team.ifPresent(name -> play.score().ifPresent(score -> league.addScore(name, score, play.handicap())));
        } else if (player.isPresent() && play.refusal().isEmpty()) {
            if (play.game().isEmpty()) {
                league.addScore(player.get(), total.orElseThrow(), play.handicap());
            } else if (bowlers.isEmpty()) {
                league.add(player.get(), play.game().get(), play.handicap());
            } else {
                league.addBaker(player.get(), bowlers, play.game().get());
            }
            if (play.score().isEmpty() && !mayBeUnfinished && !hasOdds) {
                warnings.accept(new Fault(
                        at,
                        Fault.WARNING,
                        play.label() + " is not complete, so it is left out of " + player.get() + "'s series"));
            }
        }
        return play;
    }

    private GameResult scored(int number, BowlingGame game, int pins) {
        return new GameResult(
                number,
                name,
                player,
                kind,
                Optional.of(game),
                BowlingResult.boxed(game.finalScore()),
                pins,
                Optional.empty());
    }

    private GameResult bowl(int number, int pins, Consumer<Fault> warnings) {
        if (balls.isEmpty()) {
            return new GameResult(number, name, player, kind, Optional.empty(), total, pins, Optional.empty());
        }
        if (balls.get() instanceof Balls.Bowled bowled) {
            return scored(number, bowled.game(), pins);
        }
        BallsText text = (BallsText) balls.get();
        try {
            return scored(number, text.parse(rules, warnings), pins);
        } catch (IllegalBallException e) {
            return new GameResult(
                    number,
                    name,
                    player,
                    kind,
                    Optional.empty(),
                    Optional.empty(),
                    pins,
                    Optional.of(text.explain(e, rules)));
        }
    }
}
