package dev.houserules.bowling;

import java.util.List;
import java.util.function.Consumer;

/** Bowls a game again with other balls in one frame. Each frame starts at a fresh rack, so the rest stay legal. */
final class FrameCorrection {
    private FrameCorrection() {}

    static BowlingGame apply(BowlingGame game, int number, Consumer<Scorer> newBalls) {
        RuleSet rules = game.rules();
        List<BowlingFrame> frames = game.frames();
        if (number < 1 || number > rules.frames()) {
            throw new IllegalArgumentException("there is no frame " + number + ": the last is " + rules.frames());
        }
        if (rules.isFree(number)) {
            throw new IllegalArgumentException("frame " + number + " is a free strike, so it has no ball to correct");
        }
        if (number > frames.size()) {
            throw new IllegalArgumentException("frame " + number + " has not been bowled yet");
        }
        Scorer scorer = new Scorer(rules);
        thrownIn(frames.subList(0, number - 1)).forEach(scorer::repeat);
        scorer.takeFreeStrikes();
        scorer.onlyFrame = number;
        newBalls.accept(scorer);
        scorer.onlyFrame = 0;
        List<Ball> later = thrownIn(frames.subList(number, frames.size()));
        if (scorer.state.frame < number && !later.isEmpty()) {
            throw new IllegalArgumentException("frame " + number + " needs another ball, since later frames follow it");
        }
        later.forEach(scorer::repeat);
        return scorer.game();
    }

    private static List<Ball> thrownIn(List<BowlingFrame> frames) {
        return frames.stream()
                .flatMap(frame -> frame.balls().stream())
                .filter(ball -> !ball.isFree())
                .collect(Lists.unmodifiable());
    }
}
