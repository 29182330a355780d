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
    private final int from;
    private final int to;
    private final boolean settled;
    private final int total;

    private BowlingFrame(int[] balls, int from, int to, boolean settled, int total) {
        this.balls = balls;
        this.from = from;
        this.to = to;
        this.settled = settled;
        this.total = total;
    }

    static List<BowlingFrame> split(int[] balls, int size, Lane lane) {
        BowlingFrame[] frames = new BowlingFrame[lane.frame + Math.min(lane.frameBalls, 1)];
        Bonus bonus = lane.rules.bonus;
        int total = 0;
        int at = 0;
        for (int frame = 0; frame < frames.length; frame++) {
            int from = at;
            int needed = at;
            for (; at < size && Ball.frameOf(balls[at]) == frame; at++) {
                if ((balls[at] & Ball.FILL) == 0) {
                    int count = Ball.countOf(balls[at]);
                    Ball.Kind kind = Ball.kindOf(balls[at]);
                    total += count + bonus.points(kind, count, lane.rules.rack.worth);
                    needed = at + bonus.balls(kind);
                    for (int next = at + 1; next <= needed && next < size; next++) {
                        total += Ball.countOf(balls[next]);
                    }
                }
            }
            frames[frame] = new BowlingFrame(balls, from, at, frame < lane.frame && needed < size, total);
        }
        return Collections.unmodifiableList(Arrays.asList(frames));
    }

    /** Returns the frame's number, from 1 to 10. */
    public int number() {
        return Ball.frameOf(balls[from]) + 1;
    }

    /** Returns the balls bowled so far, the tenth's fill balls included. */
    public List<Ball> balls() {
        return Arrays.stream(balls, from, to).mapToObj(Ball::new).toList();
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
