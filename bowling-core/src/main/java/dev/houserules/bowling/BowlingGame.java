package dev.houserules.bowling;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One bowler's game, complete or not. Immutable: each ball gives the next game, and an illegal one throws {@link
 * IllegalBallException}. Games are equal when their rules and balls are.
 *
 * <pre>{@code
 * BowlingGame game = BowlingGame.start(RuleSet.TEN_PIN).roll(10).roll(7).roll(3);
 * game.marks(); // X 7/
 * game.maxPossible(); // 280
 * }</pre>
 *
 * @see RuleSet
 * @see League
 * @see BowlerModel
 */
public final class BowlingGame {
    private final GameState state;
    private final int[] balls;
    private final int size;

    BowlingGame(GameState state, int[] balls, int size) {
        this.state = state;
        this.balls = balls;
        this.size = size;
    }

    /** Returns a game with no ball thrown. */
    public static BowlingGame start(RuleSet rules) {
        return new Scorer(rules).game();
    }

    /** Returns the game with these counts, one for each ball thrown. */
    public static BowlingGame of(RuleSet rules, int... counts) {
        Scorer scorer = new Scorer(rules);
        for (int count : counts) {
            scorer.roll(count);
        }
        return scorer.game();
    }

    /** Reads a score sheet such as {@code X 7/ 9-}. {@link Notation} has the other forms. */
    public static BowlingGame parse(RuleSet rules, String marks) {
        return Notation.MARKS.parse(rules, marks);
    }

    /**
     * Restores the game that gave this {@link #toText}.
     *
     * @throws IllegalArgumentException if the text does not start with the name of a rule set and a colon
     * @throws IllegalBallException at the first ball that is unreadable or breaks the rules
     */
    public static BowlingGame fromText(String text) {
        int sheet = text.lastIndexOf(':') + 1;
        String name = strip(text.substring(0, Math.max(0, sheet - 1)));
        RuleSet rules = RuleSet.named(name)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                (name.isEmpty() ? "" : "no rules are named `" + name + "`; ")
                                        + "a saved game starts with the name of its rules and a colon, as in `ten-pin: X 7/ 9-`"));
        // The rules are replaced by spaces rather than cut off, so that an error's offset is into the whole text.
        return parse(rules, String.join("", Collections.nCopies(sheet, " ")) + text.substring(sheet));
    }

    /** Android API 26 lacks {@code String.strip}, and {@code trim} knows only ASCII's spaces. */
    private static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Adds a ball that felled this many pins; in five-pin, pins of this worth. */
    public BowlingGame roll(int count) {
        return scorer().roll(count).game();
    }

    /** Adds a ball that left these pins standing. */
    public BowlingGame leave(Pins standing) {
        return scorer().leave(standing).game();
    }

    /** Adds a foul that felled nothing. */
    public BowlingGame foul() {
        return foul(0);
    }

    /** Adds a foul that felled pins. They count in five-pin; elsewhere they are set up again and the ball scores 0. */
    public BowlingGame foul(int count) {
        return scorer().foul(count).game();
    }

    /**
     * Takes back the last ball thrown, and any free strikes that followed it.
     *
     * @throws IllegalStateException if there is none
     */
    public BowlingGame undo() {
        List<Ball> thrown = balls();
        if (thrown.isEmpty()) {
            throw new IllegalStateException("there is no ball to undo");
        }
        Scorer scorer = new Scorer(state.rules);
        thrown.subList(0, thrown.size() - 1).forEach(scorer::repeat);
        return scorer.game();
    }

    /**
     * Corrects one frame, and keeps every other as it is. The counts must finish the frame if later balls follow it.
     *
     * @param number the frame's number, from 1
     * @throws IllegalBallException if a ball breaks the rules, or is past the frame's end
     * @throws IllegalArgumentException if the frame is free or has no ball yet, or the counts do not finish it
     */
    public BowlingGame withFrame(int number, int... counts) {
        return FrameCorrection.apply(
                this, number, scorer -> IntStream.of(counts).forEach(scorer::roll));
    }

    /**
     * Corrects one frame from its marks, such as {@code F7} or {@code (8)/}, as {@link #withFrame(int, int...)} does.
     *
     * @throws IllegalBallException at the first ball that is unreadable, breaks the rules or is past the frame's end
     * @throws IllegalArgumentException if the frame is free or has no ball yet, or the marks do not finish it
     */
    public BowlingGame withFrame(int number, String marks) {
        return Notation.MARKS.replaceFrame(this, number, marks);
    }

    /** Returns the rules. */
    public RuleSet rules() {
        return state.rules;
    }

    /** Returns whether the last ball has been bowled. */
    public boolean isComplete() {
        return state.isComplete();
    }

    /** Returns the number of the frame that the next ball belongs to, or of the last once complete. */
    public int currentFrame() {
        return Math.min(state.frame + 1, state.rules.frames());
    }

    /** Returns whether the next ball is the first at a full rack. */
    public boolean isFreshRack() {
        return !isComplete() && state.rackBalls == 0;
    }

    /** Returns the pins that the next ball faces; empty once complete, or if only their count is known. */
    public Optional<Pins> standing() {
        if (isComplete()) {
            return Optional.empty();
        }
        if (isFreshRack()) {
            return Optional.of(
                    Pins.of(IntStream.rangeClosed(1, rules().rack.pins).toArray()));
        }
        Ball last = balls().get(balls().size() - 1);
        return last.count() == 0 && !last.leave().isPresent() ? undo().standing() : last.leave();
    }

    /** Returns the counts that the next ball may have, in order: the last clears the rack. Empty once complete. */
    public List<Integer> legalCounts() {
        return IntStream.rangeClosed(0, state.standing)
                .filter(state::allows)
                .boxed()
                .collect(Lists.unmodifiable());
    }

    /** Returns the pins and bonuses earned so far. It never falls: five-pin's fouls come off the final score. */
    public int runningScore() {
        return state.score;
    }

    /** Returns the score; empty until complete. */
    public OptionalInt finalScore() {
        return isComplete() ? OptionalInt.of(lessFouls(state.score)) : OptionalInt.empty();
    }

    /** Returns the final score if every ball from here clears the rack. */
    public int maxPossible() {
        GameState best = state.copy();
        while (!best.isComplete()) {
            best.bowl(best.standing);
        }
        return lessFouls(best.score);
    }

    /** Returns the frames that have a ball or a free strike. */
    public List<BowlingFrame> frames() {
        return BowlingFrame.split(balls, size, state);
    }

    /** Returns the cumulative total of each frame whose score is settled, before five-pin's fouls come off. */
    public List<Integer> totals() {
        return frames().stream()
                .map(BowlingFrame::total)
                .filter(OptionalInt::isPresent)
                .map(OptionalInt::getAsInt)
                .collect(Lists.unmodifiable());
    }

    /** Returns the balls thrown, in order. Free strikes are only in {@link #frames}. */
    public List<Ball> balls() {
        return thrown().mapToObj(Ball::new).collect(Lists.unmodifiable());
    }

    /** Returns the count of each ball thrown, in a new array. */
    public int[] counts() {
        return thrown().map(Ball::countOf).toArray();
    }

    /** Returns the strikes, fill balls and free strikes included. */
    public int strikes() {
        return count(ball -> Ball.kindOf(ball) == Ball.Kind.STRIKE);
    }

    /** Returns the spares, fill balls included. */
    public int spares() {
        return count(ball -> Ball.kindOf(ball) == Ball.Kind.SPARE);
    }

    /** Returns the splits that were recorded, converted or not. */
    public int splits() {
        return count(ball -> (ball & Ball.SPLIT) != 0);
    }

    /** Returns the fouls. */
    public int fouls() {
        return count(ball -> (ball & Ball.FOUL) != 0);
    }

    /** Returns the sheet that {@link #parse} reads back, such as {@code X 7/ 9- F9 (8)/}. Leaves are not on it. */
    public String marks() {
        return frames().stream().map(BowlingFrame::toString).collect(joining(" "));
    }

    /**
     * Returns all of the game as one line, from which {@link #fromText} restores an equal game in this and any later
     * release. It is the rules' name and the sheet, with leaves in braces: {@code no-tap: X F9 (8){7-10}1}.
     */
    public String toText() {
        return (rules().name() + ": " + marksWithLeaves()).trim();
    }

    /** Returns the {@link #marks} with each recorded leave in braces, which {@link #parse} also reads. */
    public String marksWithLeaves() {
        return frames().stream()
                .map(frame -> frame.balls().stream()
                        .map(ball -> ball.mark()
                                + ball.leave().map(leave -> "{" + leave + "}").orElse(""))
                        .collect(joining()))
                .collect(joining(" "));
    }

    private IntStream thrown() {
        return Arrays.stream(balls, 0, size).filter(ball -> (ball & Ball.FREE) == 0);
    }

    Scorer scorer() {
        return new Scorer(state.copy(), balls.clone(), size);
    }

    GameState state() {
        return state.copy();
    }

    int lessFouls(int score) {
        return state.rules.foulPenalty == 0 ? score : Math.max(0, score - state.rules.foulPenalty * fouls());
    }

    private int count(IntPredicate test) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            count += test.test(balls[i]) ? 1 : 0;
        }
        return count;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BowlingGame that
                && state.rules.equals(that.state.rules)
                && Arrays.equals(balls, that.balls);
    }

    @Override
    public int hashCode() {
        return 31 * state.rules.hashCode() + Arrays.hashCode(balls);
    }

    /** Returns the {@link #marks}. */
    @Override
    public String toString() {
        return marks();
    }
}
