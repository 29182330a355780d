package dev.houserules.bowling;

import dev.houserules.bowling.IllegalBallException.Reason;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** Checks balls and writes them down. Used for one ball or one text, then turned into a game and dropped. */
final class Scorer {
    final GameState state;

    /** Where the ball being read starts, if it comes from text. */
    int offset = -1;

    /** Told of a ball that counts but looks like a slip, and of its offset. */
    ObjIntConsumer<String> warnings = (message, at) -> {};

    /** The number of the one frame that is being corrected, or 0. */
    int onlyFrame;

    private final int[] balls;
    private int size;

    Scorer(RuleSet rules) {
        // Room for the longest game and two more balls, so that a bonus ball not yet bowled reads as 0.
        this(new GameState(rules), new int[3 * rules.frames() + 2], 0);
    }

    Scorer(GameState state, int[] balls, int size) {
        this.state = state;
        this.balls = balls;
        this.size = size;
    }

    BowlingGame game() {
        takeFreeStrikes();
        return new BowlingGame(state, balls, size);
    }

    Scorer copy() {
        Scorer copy = new Scorer(state.copy(), balls.clone(), size);
        copy.offset = offset;
        copy.onlyFrame = onlyFrame;
        return copy;
    }

    Ball lastBall() {
        return new Ball(balls[size - 1]);
    }

    /** Takes a free strike that a sheet shows. */
    void freeStrike() {
        checkInsideFrame();
        write(state.standing, Ball.FREE);
    }

    /** This is put off until the next ball or the end of the text, so that a sheet can be made to show each one. */
    void takeFreeStrikes() {
        while (state.isAtFreeStrike()) {
            write(state.standing, Ball.FREE);
        }
    }

    Scorer roll(int count) {
        check(count);
        return write(state.counted(count), 0);
    }

    Scorer foul(int count) {
        check(count);
        return write(state.rules.foulPenalty == 0 ? 0 : count, Ball.FOUL);
    }

    /** {@code X}: the first ball of a rack, or the third. */
    void strike() {
        startBall();
        if (state.rackBalls == 1) {
            throw refuse(Reason.BAD_MARK, "X cannot be the second ball at a rack; a spare is written /");
        }
        write(state.standing, 0);
    }

    void spare() {
        startBall();
        if (state.rackBalls != 1) {
            throw refuse(
                    Reason.BAD_MARK,
                    state.rackBalls == 0
                            ? "/ cannot stand on a fresh rack; a strike is written X"
                            : "/ cannot be the third ball; clearing the rack then is written X");
        }
        write(state.standing, 0);
    }

    Scorer split(int count) {
        check(count);
        if (state.rules.rack != Rack.TEN || state.rackBalls != 0 || count < 1 || count > 8) {
            throw refuse(Reason.BAD_MARK, "a split is left by a first ball that fells 1 to 8 of ten pins");
        }
        return count < state.rules.strikeAt() ? write(count, Ball.SPLIT) : roll(count);
    }

    Scorer leave(Pins leave) {
        startBall();
        Rack rack = state.rules.rack;
        int count = state.standing - rack.worthOf(leave.mask());
        int layouts = rack.afterLeave(state.layouts, leave.mask());
        if (leave.mask() >> rack.pins != 0) {
            throw refuse(Reason.BAD_MARK, state.rules.like() + " has only pins 1 to " + rack.pins);
        }
        if (count < 0 || (layouts == Rack.IMPOSSIBLE && leave.mask() != 0)) {
            throw refuse(Reason.BAD_MARK, "the leave " + leave + " has a pin that was already down");
        }
        boolean split = rack == Rack.TEN && state.rackBalls == 0 && count < state.rules.strikeAt() && leave.isSplit();
        write(state.counted(count), Ball.packLeave(leave) | (split ? Ball.SPLIT : 0));
        if (state.rackBalls > 0) {
            state.layouts = layouts;
        }
        return this;
    }

    void repeat(Ball ball) {
        Optional<Pins> leave = ball.leave();
        if (leave.isPresent()) {
            leave(leave.get());
        } else {
            startBall();
            write(ball.count(), (ball.isFoul() ? Ball.FOUL : 0) | (ball.isSplit() ? Ball.SPLIT : 0));
        }
    }

    private void startBall() {
        if (state.isComplete()) {
            throw refuse(Reason.GAME_OVER, "the game is already over");
        }
        checkInsideFrame();
        takeFreeStrikes();
    }

    private void checkInsideFrame() {
        if (onlyFrame > 0 && state.frame >= onlyFrame) {
            throw pastFrame(onlyFrame);
        }
    }

    IllegalBallException pastFrame(int number) {
        BowlingGame game = game();
        BowlingFrame full = game.frames().get(number - 1);
        return new IllegalBallException(
                Reason.BAD_MARK,
                "frame " + number + ", ball " + (full.balls().size() + 1) + ": the frame was complete at " + full,
                game,
                offset);
    }

    IllegalBallException refuse(Reason reason, String why) {
        return new IllegalBallException(reason, nextBall() + ": " + why, game(), offset);
    }

    /** Names the ball that is being read, such as "frame 4, ball 2". */
    String nextBall() {
        return state.isComplete()
                ? "frame " + state.frame + ", ball "
                        + (game().frames().get(state.frame - 1).balls().size() + 1)
                : "frame " + (state.frame + 1) + ", ball " + (state.frameBalls + 1);
    }

    private void check(int count) {
        startBall();
        if (!state.allows(count)) {
            throw refuse(count);
        }
    }

    private IllegalBallException refuse(int count) {
        if (count > state.standing) {
            return refuse(
                    Reason.TOO_MANY_PINS,
                    (count > 999 ? "that" : count) + " is more than the " + state.standing + " standing");
        }
        return refuse(
                Reason.BAD_COUNT,
                count < 0 ? "a count cannot be negative" : "no pins that can be standing are worth " + count);
    }

    private Scorer write(int count, int flags) {
        int frame = state.frame;
        int place = (state.rackBalls == 0 ? Ball.FRESH_RACK : 0) | (state.filling ? Ball.FILL : 0);
        balls[size++] = Ball.pack(count, state.bowl(count), frame) | place | flags;
        return this;
    }
}
