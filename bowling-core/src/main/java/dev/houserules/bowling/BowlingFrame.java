package dev.houserules.bowling;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One box of a score sheet. Immutable. */
public final class BowlingFrame {
    private final int[] balls;
    private final int last;
    private final boolean settled;
    private final int total;

    private BowlingFrame(int[] balls, int last, boolean settled, int total) {
        this.balls = balls;
        this.last = last;
        this.settled = settled;
        this.total = total;
    }

    static List<BowlingFrame> split(int[] balls, int size, GameState state) {
        BowlingFrame[] frames = new BowlingFrame[state.frame + Math.min(state.frameBalls, 1)];
        Bonus bonus = state.rules.bonus;
        int total = 0;
        int needed = 0;
        // Every ball overwrites its frame's entry. That is faster than an unpredictable test for the frame's end.
        for (int at = 0; at < size; at++) {
            if ((balls[at] & Ball.FILL) == 0) {
                int count = Ball.countOf(balls[at]);
                Ball.Kind kind = Ball.kindOf(balls[at]);
                int owed = bonus.balls(kind);
                total += count
                        + bonus.points(kind, count, state.rules.rack.worth)
                        + Ball.countOf(balls[at + 1]) * Math.min(owed, 1)
                        + Ball.countOf(balls[at + 2]) * (owed / 2);
                needed = at + owed;
            }
            int frame = Ball.frameOf(balls[at]);
            frames[frame] = new BowlingFrame(balls, at, frame < state.frame && needed < size, total);
        }
        return Collections.unmodifiableList(Arrays.asList(frames));
    }

    /** Returns the frame's number, from 1. */
    public int number() {
        return Ball.frameOf(balls[last]) + 1;
    }

    /** Returns the balls so far, fill balls included. A free strike's frame has one ball, which {@linkplain Ball#isFree is free}. */
    public List<Ball> balls() {
        return Arrays.stream(balls, 0, last + 1)
                .filter(ball -> Ball.frameOf(ball) == Ball.frameOf(balls[last]))
                .mapToObj(Ball::new)
                .collect(Lists.unmodifiable());
    }

    /**
     * Returns the game's total up to and including this frame; empty while it waits for a ball or a bonus. Five-pin's
     * fouls come off the final score, not off this.
     */
    public OptionalInt total() {
        return settled ? OptionalInt.of(total) : OptionalInt.empty();
    }

    private List<Object> values() {
        return List.of(number(), balls(), total());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BowlingFrame that && values().equals(that.values());
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    /** Returns the marks, such as {@code 7/}. */
    @Override
    public String toString() {
        return balls().stream().map(Ball::mark).collect(joining());
    }
}
