package dev.houserules.bowling;

import java.util.List;
import java.util.Optional;

/** A way to bowl ten frames. Rule sets differ in their pins, the balls in a frame, the bonuses and the cost of a foul. */
public final class RuleSet {
    /** Two balls a frame. A strike adds the next two balls and a spare the next one; the tenth earns fill balls. */
    public static final RuleSet TEN_PIN = new RuleSet("ten-pin", Rack.TEN, 2, 10, Bonus.NEXT_BALLS, 0);

    /** World Bowling's current-frame scoring: a strike is 30, a spare 10 plus its first ball. No fill balls. */
    public static final RuleSet WORLD = new RuleSet("world", Rack.TEN, 2, 10, Bonus.CURRENT_FRAME, 0);

    /** Ten-pin, but nine with the first ball of a fresh rack is a strike, and is recorded as ten. */
    public static final RuleSet NO_TAP = new RuleSet("no-tap", Rack.TEN, 2, 9, Bonus.NEXT_BALLS, 0);

    /** Three balls a frame. Strikes and spares are as in ten-pin; clearing with the third ball earns no bonus. */
    public static final RuleSet CANDLEPIN = new RuleSet("candlepin", Rack.TEN, 3, 10, Bonus.NEXT_BALLS, 0);

    /** Scored as {@link #CANDLEPIN}. */
    public static final RuleSet DUCKPIN = new RuleSet("duckpin", Rack.TEN, 3, 10, Bonus.NEXT_BALLS, 0);

    /** As duckpin, with pins worth 2-3-5-3-2. The pins of a foul count, and the final score loses 15 for each. */
    public static final RuleSet FIVE_PIN = new RuleSet("five-pin", Rack.FIVE, 3, 15, Bonus.NEXT_BALLS, 15);

    private static final List<RuleSet> ALL = List.of(TEN_PIN, WORLD, NO_TAP, CANDLEPIN, DUCKPIN, FIVE_PIN);

    final Rack rack;
    final int strikeFrom;
    final Bonus bonus;
    final int foulPenalty;
    private final String name;
    private final int ballsPerFrame;

    private RuleSet(String name, Rack rack, int ballsPerFrame, int strikeFrom, Bonus bonus, int foulPenalty) {
        this.name = name;
        this.rack = rack;
        this.ballsPerFrame = ballsPerFrame;
        this.strikeFrom = strikeFrom;
        this.bonus = bonus;
        this.foulPenalty = foulPenalty;
    }

    /** Returns every rule set, ten-pin first. */
    public static List<RuleSet> all() {
        return ALL;
    }

    /** Finds a rule set by its {@link #name}. */
    public static Optional<RuleSet> named(String name) {
        return ALL.stream().filter(rules -> rules.name.equals(name)).findFirst();
    }

    /** Returns the name that scenario files use, such as {@code ten-pin}. */
    public String name() {
        return name;
    }

    /** Returns the balls in a frame without a strike, a spare or fill balls. */
    public int ballsPerFrame() {
        return ballsPerFrame;
    }

    /** Returns the most balls that the tenth frame can have. */
    public int ballsInTenth() {
        return bonus == Bonus.NEXT_BALLS ? 3 : ballsPerFrame;
    }

    /** Returns what a full rack is worth. */
    public int fullRack() {
        return rack.worth;
    }

    /** Returns the highest score. */
    public int perfectScore() {
        return 30 * rack.worth;
    }

    /**
     * Validates and scores a complete game without allocating, for when only the number is wanted.
     *
     * @throws IllegalBallException if a ball breaks the rules
     * @throws IllegalArgumentException if the game is not complete
     */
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
    public String toString() {
        return name;
    }
}
