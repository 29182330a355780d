package dev.houserules.scenarios.internal.bowling;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kinds;
import dev.houserules.scenarios.internal.keys.ValueReaders;
import dev.houserules.scenarios.internal.read.Fault;
import dev.houserules.scenarios.internal.read.Node;
import dev.houserules.scenarios.internal.read.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One game as it was played. There is no {@code game} if only its total is known, or it was refused. */
public record GameResult(
        int number,
        Optional<String> name,
        Optional<String> player,
        Optional<BowlingGame> game,
        Optional<Integer> score,
        int handicap,
        Optional<Fault> refusal) {
    static final Facts<GameResult> FACTS = Facts.<GameResult>of("a game")
            .withLabel("name", GameResult::name)
            .withLabel("player", GameResult::player)
            .withOptional("score", Kinds.WHOLE, play -> play.score.map(Number.class::cast))
            .withOptional(
                    "complete",
                    Kinds.YES_OR_NO,
                    play -> play.refusal.isPresent() ? Optional.empty() : Optional.of(play.score.isPresent()))
            .withOptional("running", Kinds.WHOLE, ofBalls(BowlingGame::runningScore))
            .withOptional("totals", Kinds.list(Kinds.WHOLE), ofBalls(game -> List.copyOf(game.totals())))
            .withOptional("max-possible", Kinds.WHOLE, ofBalls(BowlingGame::maxPossible))
            .withOptional(
                    "marks",
                    Kinds.matching(ValueReaders.TEXT, GameResult::hasMarks, BowlingGame::marks),
                    GameResult::game)
            .withOptional("strikes", Kinds.WHOLE, ofBalls(BowlingGame::strikes))
            .withOptional("spares", Kinds.WHOLE, ofBalls(BowlingGame::spares))
            .withOptional("splits", Kinds.WHOLE, ofBalls(BowlingGame::splits))
            .withOptional("fouls", Kinds.WHOLE, ofBalls(BowlingGame::fouls))
            .withOptional("score-with-handicap", Kinds.WHOLE, play -> play.score.map(score -> score + play.handicap))
            .withError(
                    Stream.of(IllegalBallException.Reason.values())
                            .map(Words::code)
                            .toList(),
                    GameResult::refusal);

    /** What messages call it. */
    public String label() {
        return name.map(Words::quote).orElse("game " + number);
    }

    private static <V> Function<GameResult, Optional<V>> ofBalls(Function<BowlingGame, V> fact) {
        return play -> play.game.map(fact);
    }

    /** Any way of typing the same sheet matches. */
    private static boolean hasMarks(Node.Scalar sheet, BowlingGame game) {
        try {
            return BowlingGame.parse(game.rules(), sheet.text()).marks().equals(game.marks());
        } catch (IllegalBallException e) {
            return false;
        }
    }
}
