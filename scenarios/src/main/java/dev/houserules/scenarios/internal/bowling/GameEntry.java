package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.League;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.keys.Fields;
import dev.houserules.scenarios.internal.keys.Key;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Faults;
import dev.houserules.scenarios.internal.read.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One game of a scenario: its balls, or else its total. */
record GameEntry(
        Node at,
        Optional<String> name,
        Optional<String> player,
        List<String> bowlers,
        RuleSet rules,
        Optional<Balls> balls,
        int total,
        boolean mayBeUnfinished) {
    private static final List<Key<?>> RECORDS =
            List.of(BowlingKeys.ROLLS, BowlingKeys.MARKS, BowlingKeys.LEAVES, BowlingKeys.TOTAL);

    static GameEntry read(Fields game, int index, RuleSet usualRules, Roster roster, Scope scope) {
        Faults faults = scope.faults();
        RuleSet rules = game.get(BowlingKeys.RULES).orElse(usualRules);
        Node at = game.exactlyOne(RECORDS, faults).map(game::at).orElse(game.node());
        int total = game.get(BowlingKeys.TOTAL).orElse(0);
        if (total > rules.perfectScore()) {
            faults.add(
                    game.at(BowlingKeys.TOTAL),
                    Fault.BAD_VALUE,
                    "a " + rules + " game cannot score more than " + rules.perfectScore());
        }
        if (game.has(BowlingKeys.BOWLERS)) {
            game.require(BowlingKeys.PLAYER, faults);
            if (game.get(BowlingKeys.BOWLERS).filter(List::isEmpty).isPresent()) {
                faults.add(game.at(BowlingKeys.BOWLERS), Fault.BAD_VALUE, "a Baker game needs at least one bowler");
            }
        }
        List<String> bowlers = new ArrayList<>(0);
        game.list(BowlingKeys.BOWLERS).forEach(bowler -> roster.bowler(bowler).ifPresent(bowlers::add));
        Optional<Balls> balls = game.get(BowlingKeys.ROLLS)
                .or(() -> game.get(BowlingKeys.MARKS))
                .or(() -> game.get(BowlingKeys.LEAVES));
        Expect expect = scope.expect("games", index, GameResult.FACTS, game.get(BowlingKeys.GAME_EXPECT));
        return new GameEntry(
                at,
                game.get(BowlingKeys.LABEL).map(Node.Scalar::text),
                game.get(BowlingKeys.PLAYER).flatMap(roster::owner),
                List.copyOf(bowlers),
                rules,
                balls,
                total,
                expect.of("complete").isPresent() || expect.of("score").isPresent());
    }

    GameResult play(int number, League league, Consumer<Fault> warnings) {
        GameResult play = bowl(number, player.map(league::handicap).orElse(0), warnings);

        if (player.isPresent() && play.refusal().isEmpty()) {
            if (play.game().isEmpty()) {
                league.addScore(player.get(), total);
            } else if (bowlers.isEmpty()) {
                league.add(player.get(), play.game().get());
            } else {
                league.addBaker(player.get(), bowlers, play.game().get());
            }
            if (play.score().isEmpty() && !mayBeUnfinished) {
                warnings.accept(new Fault(
                        at,
                        Fault.WARNING,
                        play.label() + " is not complete, so it is left out of " + player.get() + "'s series"));
            }
        }
        return play;
    }

    private GameResult bowl(int number, int handicap, Consumer<Fault> warnings) {
        if (balls.isEmpty()) {
            return new GameResult(
                    number, name, player, Optional.empty(), Optional.of(total), handicap, Optional.empty());
        }
        try {
            BowlingGame game = balls.get().parse(rules, warnings);
            return new GameResult(
                    number,
                    name,
                    player,
                    Optional.of(game),
                    BowlingResult.boxed(game.finalScore()),
                    handicap,
                    Optional.empty());
        } catch (IllegalBallException e) {
            return new GameResult(
                    number,
                    name,
                    player,
                    Optional.empty(),
                    Optional.empty(),
                    handicap,
                    Optional.of(balls.get().explain(e, rules)));
        }
    }
}
