package dev.houserules.bowling;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A way to bowl a game. The built-in sets differ in their pins, the balls in a frame, the bonuses and the cost of a foul.
 * House rules change one of them:
 *
 * <pre>{@code
 * RuleSet.TEN_PIN.withStrikeAt(8).withFreeStrikes(3, 6, 9)
 * }</pre>
 *
 * <p>A rule set is an immutable value, so ten-pin with a strike at 9 equals {@link #NO_TAP}.
 *
 * @see BowlingGame
 */
public final class RuleSet {
    /** The most that {@link #withFrames} takes. */
    public static final int MAX_FRAMES = 20;

    /** Two balls a frame. A strike adds the next two balls and a spare the next one; the tenth earns fill balls. */
    public static final RuleSet TEN_PIN = new RuleSet("ten-pin", Rack.TEN, 2, Bonus.NEXT_BALLS, 0);

    /** World Bowling's current-frame scoring: a strike is 30, a spare 10 plus its first ball. No fill balls. */
    public static final RuleSet WORLD = new RuleSet("world", Rack.TEN, 2, Bonus.CURRENT_FRAME, 0);

    /** Ten-pin, but nine with the first ball of a fresh rack is a strike, and is recorded as ten. */
    public static final RuleSet NO_TAP = new RuleSet(TEN_PIN, 9, TEN_PIN.frames, 0);

    /** Three balls a frame. Strikes and spares are as in ten-pin; clearing with the third ball earns no bonus. */
    public static final RuleSet CANDLEPIN = new RuleSet("candlepin", Rack.TEN, 3, Bonus.NEXT_BALLS, 0);

    /** Scored as {@link #CANDLEPIN}. */
    public static final RuleSet DUCKPIN = new RuleSet("duckpin", Rack.TEN, 3, Bonus.NEXT_BALLS, 0);

    /** As duckpin, with pins worth 2-3-5-3-2. The pins of a foul count, and the final score loses 15 for each. */
    public static final RuleSet FIVE_PIN = new RuleSet("five-pin", Rack.FIVE, 3, Bonus.NEXT_BALLS, 15);

    private static final List<RuleSet> ALL = List.of(TEN_PIN, WORLD, NO_TAP, CANDLEPIN, DUCKPIN, FIVE_PIN);

    final Rack rack;
    final Bonus bonus;
    final int foulPenalty;

    /** The built-in set whose pins, balls and bonuses these are. No-tap's is ten-pin. */
    private final String family;

    private final int ballsPerFrame;
    private final int strikeAt;
    private final int frames;

    /** A bit for each frame that is a free strike; the lowest is the first frame's. */
    private final int freeFrames;

    private RuleSet(String family, Rack rack, int ballsPerFrame, Bonus bonus, int foulPenalty) {
        this.family = family;
        this.rack = rack;
        this.ballsPerFrame = ballsPerFrame;
        this.bonus = bonus;
        this.foulPenalty = foulPenalty;
        this.strikeAt = rack.worth;
        this.frames = 10;
        this.freeFrames = 0;
    }

    private RuleSet(RuleSet like, int strikeAt, int frames, int freeFrames) {
        this.family = like.family;
        this.rack = like.rack;
        this.ballsPerFrame = like.ballsPerFrame;
        this.bonus = like.bonus;
        this.foulPenalty = like.foulPenalty;
        this.strikeAt = strikeAt;
        this.frames = frames;
        this.freeFrames = freeFrames;
    }

    /** Returns every built-in rule set, ten-pin first. */
    public static List<RuleSet> all() {
        return ALL;
    }

    /** Finds a rule set, built in or with house rules, by its {@link #name}. */
    public static Optional<RuleSet> named(String name) {
        Optional<RuleSet> builtIn =
                ALL.stream().filter(rules -> rules.name().equals(name)).findFirst();
        return builtIn.isPresent() ? builtIn : HouseRuleNames.parse(name);
    }

    /**
     * Makes this many pins or more, with the first ball at a fresh rack, a strike. It is recorded as ten.
     *
     * @throws IllegalArgumentException unless the count is from 1 to 10, or if this is five-pin
     */
    public RuleSet withStrikeAt(int pins) {
        if (rack != Rack.TEN) {
            throw new IllegalArgumentException(
                    "in " + family + " only a cleared rack is a strike, and that cannot be changed");
        }
        if (pins < 1 || pins > rack.pins) {
            throw new IllegalArgumentException("a strike is at 1 to " + rack.pins + " pins, not " + pins);
        }
        return with(pins, frames, freeFrames);
    }

    /**
     * Sets the length of a game. The last frame is bowled as the tenth otherwise is.
     *
     * @throws IllegalArgumentException unless the number is from 1 to 20, and leaves each free strike before the last frame
     */
    public RuleSet withFrames(int frames) {
        if (frames < 1 || frames > MAX_FRAMES) {
            throw new IllegalArgumentException("a game has 1 to " + MAX_FRAMES + " frames, not " + frames);
        }
        freeStrikes().forEach(frame -> checkFree(frame, frames));
        return with(strikeAt, frames, freeFrames);
    }

    /**
     * Makes these frames, and no others, strikes with no ball thrown. A game takes each one as soon as it reaches it.
     *
     * @throws IllegalArgumentException unless each frame is named once, and is from the first to the last but one
     */
    public RuleSet withFreeStrikes(int... frameNumbers) {
        int free = 0;
        for (int frame : frameNumbers) {
            checkFree(frame, frames);
            if ((free & 1 << (frame - 1)) != 0) {
                throw new IllegalArgumentException("frame " + frame + " is named twice");
            }
            free |= 1 << (frame - 1);
        }
        return with(strikeAt, frames, free);
    }

    private static void checkFree(int frame, int frames) {
        if (frame < 1 || frame > frames) {
            throw new IllegalArgumentException("frame " + frame + " cannot be a free strike: the game has "
                    + (frames == 1 ? "only frame 1" : "frames 1 to " + frames));
        }
        if (frame == frames) {
            throw new IllegalArgumentException("frame " + frame + " cannot be a free strike: it is the last frame");
        }
    }

    /** Gives the constant where there is one: {@link #score} and users' programs compare rule sets with {@code ==}. */
    private RuleSet with(int strikeAt, int frames, int freeFrames) {
        RuleSet changed = new RuleSet(this, strikeAt, frames, freeFrames);
        return ALL.stream().filter(changed::equals).findFirst().orElse(changed);
    }

    /** Returns the rules as a scenario file writes them: {@code ten-pin}, or {@code {like: no-tap, frames: 5}}. */
    public String name() {
        if (ALL.contains(this)) {
            return equals(NO_TAP) ? "no-tap" : family;
        }
        return HouseRuleNames.name(this);
    }

    /**
     * Returns the nearest built-in set, which these rules change: no-tap for five frames of ten-pin with a strike at 9. A
     * built-in set gives itself.
     */
    public RuleSet like() {
        RuleSet tenFrames = with(strikeAt, TEN_PIN.frames, 0);
        return ALL.contains(tenFrames) ? tenFrames : with(rack.worth, TEN_PIN.frames, 0);
    }

    /** Returns the lowest count that is a strike with the first ball at a fresh rack. */
    public int strikeAt() {
        return strikeAt;
    }

    /** Returns the frames in a game. */
    public int frames() {
        return frames;
    }

    /** Returns the numbers of the frames that are free strikes, in order. */
    public List<Integer> freeStrikes() {
        return IntStream.rangeClosed(1, frames).filter(this::isFree).boxed().collect(Lists.unmodifiable());
    }

    boolean isFree(int frameNumber) {
        return (freeFrames >> (frameNumber - 1) & 1) != 0;
    }

    /** Returns the balls in a frame without a strike, a spare or fill balls. */
    public int ballsPerFrame() {
        return ballsPerFrame;
    }

    /** Returns the most balls that the last frame can have. */
    public int ballsInTenth() {
        return bonus == Bonus.NEXT_BALLS ? 3 : ballsPerFrame;
    }

    /** Returns what a full rack is worth. */
    public int fullRack() {
        return rack.worth;
    }

    /** Returns the highest score. */
    public int perfectScore() {
        return 3 * rack.worth * frames;
    }

    /**
     * Validates and scores a complete game without allocating, for when only the number is wanted.
     *
     * @throws IllegalBallException if a ball breaks the rules
     * @throws IllegalArgumentException if the game is not complete
     */
    @SuppressWarnings("ReferenceEquality") // Rules that equal a constant are that constant.
    public int score(int... counts) {
        int score = this == TEN_PIN ? TenPinLoop.score(counts) : GameState.score(this, counts);
        if (score >= 0) {
            return score;
        }
        // Replays the game ball by ball, to throw an exception that names the bad one.
        BowlingGame game = BowlingGame.of(this, counts);
        throw new IllegalArgumentException("the game is not complete: it stops in frame " + game.currentFrame());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleSet that
                && family.equals(that.family)
                && strikeAt == that.strikeAt
                && frames == that.frames
                && freeFrames == that.freeFrames;
    }

    @Override
    public int hashCode() {
        return Objects.hash(family, strikeAt, frames, freeFrames);
    }

    /** Returns the rules in words: {@code ten-pin}, or {@code ten-pin (strike at 8, 5 frames)}. */
    @Override
    public String toString() {
        return ALL.contains(this) ? name() : HouseRuleNames.describe(this);
    }
}
