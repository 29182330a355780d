package dev.houserules.scenarios.internal.games.bowling.sheet;

import dev.houserules.bowling.BowlingGame;
import dev.houserules.bowling.Notation;
import dev.houserules.scenarios.internal.source.Node;

/** A game's balls. Text is judged only when the game is played, since a scenario may expect it to be refused. */
public sealed interface Balls permits Balls.Bowled, BallsText {
    /** A game that was put together from a row's cells, under the row's rules. */
    record Bowled(Node at, BowlingGame game) implements Balls {
        /** Cells give counts and splits, but no leaves. The engine can forget a leave only by reading the plain marks. */
        public Bowled {
            if (game.balls().stream().anyMatch(ball -> ball.leave().isPresent())) {
                game = Notation.MARKS.parse(game.rules(), game.marks());
            }
        }
    }

    Node at();
}
