package dev.houserules.scenarios.internal.games.bowling.result;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.IllegalBallException;
import dev.houserules.bowling.LineUpEntry;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.form.ValueReaders;
import dev.houserules.scenarios.internal.source.Fault;
import dev.houserules.scenarios.internal.source.Node;
import dev.houserules.scenarios.internal.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One game as it was played. There is no {@code game} if only its total is known, or it was refused. */
public record GameResult(
        int number,
        Optional<String> name,
        Optional<String> player,
        LineUpEntry.Kind kind,
        Optional<BowlingGame> game,
        Optional<Integer> score,
        int handicap,
        Optional<Fault> refusal) {
    public static final Facts<GameResult> FACTS = Facts.<GameResult>of("a game")
            .withLabel("name", GameResult::name)
            .withLabel("player", GameResult::player)
            .withLabel("absence", play -> play.isBowled() ? Optional.empty() : Optional.of(Words.code(play.kind)))
            .withOptional("score", FactTypes.WHOLE, play -> play.score)
            .withOptional(
                    "complete",
                    FactTypes.YES_OR_NO,
                    play -> play.refusal.isPresent() ? Optional.empty() : Optional.of(play.score.isPresent()))
            .withOptional("running", FactTypes.WHOLE, ofBalls(BowlingGame::runningScore))
            .withOptional("totals", FactTypes.list(FactTypes.WHOLE), ofBalls(game -> List.copyOf(game.totals())))
            .withOptional("max-possible", FactTypes.WHOLE, ofBalls(BowlingGame::maxPossible))
            .withOptional(
                    "marks",
                    new FactType.Word<>(ValueReaders.TEXT, GameResult::hasMarks, BowlingGame::marks),
                    GameResult::game)
            .withOptional("strikes", FactTypes.WHOLE, ofBalls(BowlingGame::strikes))
            .withOptional("spares", FactTypes.WHOLE, ofBalls(BowlingGame::spares))
            .withOptional("splits", FactTypes.WHOLE, ofBalls(BowlingGame::splits))
            .withOptional("fouls", FactTypes.WHOLE, ofBalls(BowlingGame::fouls))
            .withOptional(
                    "score-with-handicap", FactTypes.WHOLE, play -> play.score.map(score -> score + play.handicap))
            .withMain(play -> play.score.isPresent() ? List.of("score") : List.of("complete", "running"))
            .eachCalled(play -> Optional.of(play.label()))
            .withError(
                    Stream.of(IllegalBallException.Reason.values())
                            .map(Words::code)
                            .toList(),
                    GameResult::refusal);

    public boolean isBowled() {
        return kind == LineUpEntry.Kind.BOWLED;
    }

    public GameResult scored(int pins, int newHandicap) {
        return new GameResult(number, name, player, kind, game, Optional.of(pins), newHandicap, refusal);
    }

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
