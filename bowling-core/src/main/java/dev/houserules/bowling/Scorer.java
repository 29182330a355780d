package dev.houserules.bowling;

import dev.houserules.bowling.IllegalBallException.Reason;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** Checks balls and writes them down. Used for one ball or one text, then turned into a game and dropped. */
final class Scorer {
    /** Room for the longest game and two more balls, so that a bonus ball not yet bowled reads as 0. */
    private static final int ROOM = 32;

    final GameState state;

    /** Where the ball being read starts, if it comes from text. */
    int offset = -1;

    /** Told of a ball that counts but looks like a slip, and of its offset. */
    ObjIntConsumer<String> warnings = (message, at) -> {};

    private final int[] balls;
    private int size;

    Scorer(RuleSet rules) {
        this(new GameState(rules), new int[ROOM], 0);
    }

    Scorer(GameState state, int[] balls, int size) {
        this.state = state;
        this.balls = balls;
        this.size = size;
    }

    BowlingGame game() {
        return new BowlingGame(state, balls, size);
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
        checkNotOver();
        if (state.rackBalls == 1) {
            throw refuse(Reason.BAD_MARK, "X cannot be the second ball at a rack; a spare is written /");
        }
        write(state.standing, 0);
    }

    void spare() {
        checkNotOver();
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
        return write(count, Ball.SPLIT);
    }

    Scorer leave(Pins leave) {
        checkNotOver();
        Rack rack = state.rules.rack;
        int count = state.standing - rack.worthOf(leave.mask());
        int layouts = rack.afterLeave(state.layouts, leave.mask());
        if (leave.mask() >> rack.pins != 0) {
            throw refuse(Reason.BAD_MARK, state.rules + " has only pins 1 to " + rack.pins);
        }
        if (count < 0 || (layouts == Rack.IMPOSSIBLE && leave.mask() != 0)) {
            throw refuse(Reason.BAD_MARK, "the leave " + leave + " has a pin that was already down");
        }
        boolean split = rack == Rack.TEN && state.rackBalls == 0 && leave.isSplit();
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
            write(ball.count(), (ball.isFoul() ? Ball.FOUL : 0) | (ball.isSplit() ? Ball.SPLIT : 0));
        }
    }

    void checkNotOver() {
        if (state.isComplete()) {
            throw refuse(Reason.GAME_OVER, "the game is already over");
        }
    }

    IllegalBallException refuse(Reason reason, String why) {
        return new IllegalBallException(reason, nextBall() + ": " + why, game(), offset);
    }

    /** Names the ball that is being read, such as "frame 4, ball 2". */
    String nextBall() {
        BowlingGame game = game();
        int ball = state.isComplete()
                ? game.frames().get(GameState.FRAMES - 1).balls().size()
                : state.frameBalls;
        return "frame " + game.currentFrame() + ", ball " + (ball + 1);
    }

    private void check(int count) {
        if (!state.allows(count)) {
            throw refuse(count);
        }
    }

    private IllegalBallException refuse(int count) {
        checkNotOver();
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
