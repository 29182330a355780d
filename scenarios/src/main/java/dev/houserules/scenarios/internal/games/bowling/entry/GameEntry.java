package dev.houserules.scenarios.internal.games.bowling.entry;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.League;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.bowling.RuleSet;
import dev.houserules.scenarios.internal.check.Expect;
import dev.houserules.scenarios.internal.check.Scope;
import dev.houserules.scenarios.internal.form.Fields;
import dev.houserules.scenarios.internal.form.Key;
import dev.houserules.scenarios.internal.games.bowling.result.BowlingResult;
import dev.houserules.scenarios.internal.games.bowling.result.GameResult;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Faults;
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
    private static final List<Key<?>> RECORDS =
            List.of(BowlingKeys.ROLLS, BowlingKeys.MARKS, BowlingKeys.LEAVES, BowlingKeys.TOTAL);

    /** Whether a row has no score, and is no blind or vacancy either. */
    static boolean isNotBowled(Fields row) {
        return RECORDS.stream().noneMatch(row::has) && !row.isSet(BowlingKeys.BLIND) && !row.isSet(BowlingKeys.VACANT);
    }

    static GameEntry read(Fields game, int index, RuleSet usualRules, Roster roster, Scope scope) {
        LineUpEntry.Kind kind = game.isSet(BowlingKeys.VACANT)
                ? LineUpEntry.Kind.VACANCY
                : game.isSet(BowlingKeys.BLIND) ? LineUpEntry.Kind.BLIND : LineUpEntry.Kind.BOWLED;
        if (game.isSet(BowlingKeys.VACANT) && game.isSet(BowlingKeys.BLIND)) {
            scope.faults()
                    .add(
                            game.keyAt(BowlingKeys.VACANT),
                            Fault.BAD_VALUE,
                            "a game cannot be both a blind and a vacancy");
        }
        return read(
                game,
                index,
                usualRules,
                roster,
                scope,
                kind,
                game.get(BowlingKeys.PLAYER).flatMap(roster::owner));
    }

    /** Reads a game whose bowler is called Vacant, who is no player. */
    static GameEntry readVacancy(Fields game, int index, RuleSet usualRules, Roster roster, Scope scope) {
        return read(game, index, usualRules, roster, scope, LineUpEntry.Kind.VACANCY, Optional.empty());
    }

    private static GameEntry read(
            Fields game,
            int index,
            RuleSet usualRules,
            Roster roster,
            Scope scope,
            LineUpEntry.Kind kind,
            Optional<String> player) {
        Faults faults = scope.faults();
        RuleSet rules = game.get(BowlingKeys.RULES).orElse(usualRules);
        Node at = (kind == LineUpEntry.Kind.BOWLED ? game.exactlyOne(RECORDS, faults) : game.atMostOne(RECORDS, faults))
                .map(game::at)
                .orElse(game.node());
        Optional<Integer> total = game.get(BowlingKeys.TOTAL);
        if (total.orElse(0) > rules.perfectScore()) {
            faults.add(
                    game.at(BowlingKeys.TOTAL),
                    Fault.BAD_VALUE,
                    "a " + rules + " game cannot score more than " + rules.perfectScore());
            total = Optional.of(rules.perfectScore());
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
                player,
                List.copyOf(bowlers),
                rules,
                balls,
                total,
                expect.of("complete").isPresent() || expect.of("score").isPresent(),
                kind,
                Optional.empty(),
                Optional.empty());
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
            if (play.score().isEmpty() && !mayBeUnfinished) {
                warnings.accept(new Fault(
                        at,
                        Fault.WARNING,
                        play.label() + " is not complete, so it is left out of " + player.get() + "'s series"));
            }
        }
        return play;
    }

    private GameResult bowl(int number, int pins, Consumer<Fault> warnings) {
        if (balls.isEmpty()) {
            return new GameResult(number, name, player, kind, Optional.empty(), total, pins, Optional.empty());
        }
        try {
            BowlingGame game = balls.get().parse(rules, warnings);
            return new GameResult(
                    number,
                    name,
                    player,
                    kind,
                    Optional.of(game),
                    BowlingResult.boxed(game.finalScore()),
                    pins,
                    Optional.empty());
        } catch (IllegalBallException e) {
            return new GameResult(
                    number,
                    name,
                    player,
                    kind,
                    Optional.empty(),
                    Optional.empty(),
                    pins,
                    Optional.of(balls.get().explain(e, rules)));
        }
    }
}
