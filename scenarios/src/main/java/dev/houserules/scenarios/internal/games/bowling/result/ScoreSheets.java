package dev.houserules.scenarios.internal.games.bowling.result;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import dev.houserules.bowling.Ball;
import dev.houserules.bowling.BowlingFrame;
import dev.houserules.bowling.BowlingGame;
import dev.houserules.scenarios.internal.report.Block;
import dev.houserules.scenarios.internal.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A game of bowling as a block of a report. */
public final class ScoreSheets {
    /** Notation puts a split in round brackets, and a count of two digits in square ones. */
    private static final CharMatcher BRACKETS = CharMatcher.anyOf("[]()");

    private ScoreSheets() {}

    public static Block of(String title, BowlingGame game) {
        return new Block.ScoreSheet(title, outcome(game), () -> frames(game));
    }

    private static String outcome(BowlingGame game) {
        if (!game.isComplete()) {
            return game.runningScore() + " so far, " + game.maxPossible() + " still possible";
        }
        int score = game.finalScore().orElseThrow();
        return score == game.runningScore()
                ? Integer.toString(score)
                : score + " (" + game.runningScore() + " less " + Phrases.count(game.fouls(), "foul") + ")";
    }

    private static List<Block.Frame> frames(BowlingGame game) {
        List<BowlingFrame> bowled = game.frames();
        List<Block.Frame> frames = new ArrayList<>();
        for (int number = 1; number <= game.rules().frames(); number++) {
            int slots = number == game.rules().frames()
                    ? game.rules().ballsInTenth()
                    : game.rules().ballsPerFrame();
            List<Ball> balls = number <= bowled.size() ? bowled.get(number - 1).balls() : List.of();
            OptionalInt total = number <= bowled.size() ? bowled.get(number - 1).total() : OptionalInt.empty();
            frames.add(new Block.Frame(
                    number,
                    slots,
                    Lists.transform(balls, ScoreSheets::mark),
                    total.isPresent() ? Integer.toString(total.getAsInt()) : ""));
        }
        return frames;
    }

    private static Block.Mark mark(Ball ball) {
        return new Block.Mark(BRACKETS.removeFrom(ball.mark()), ball.isSplit());
    }
}
