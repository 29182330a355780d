package dev.houserules.bowling;

/** The frame engine: all that decides which balls may follow and what they add. Mutable; a game keeps its own copy. */
final class Lane {
    static final int FRAMES = 10;

    final RuleSet rules;

    /** Complete frames, and the balls bowled in this frame and at this rack. */
    int frame;

    int frameBalls;
    int rackBalls;
    int standing;
    int layouts;

    /** Whether the tenth frame has earned fill balls. */
    boolean filling;

    /** How many earlier frames are waiting for the next ball, and for the one after. */
    int owedNext;

    int owedAfter;
    int score;

    Lane(RuleSet rules) {
        this.rules = rules;
        resetRack();
    }

    Lane copy() {
        Lane copy = new Lane(rules);
        copy.frame = frame;
        copy.frameBalls = frameBalls;
        copy.rackBalls = rackBalls;
        copy.standing = standing;
        copy.layouts = layouts;
        copy.filling = filling;
        copy.owedNext = owedNext;
        copy.owedAfter = owedAfter;
        copy.score = score;
        return copy;
    }

    /** Returns the score, or a negative number for anything but a complete, legal game. */
    static int score(RuleSet rules, int[] counts) {
        Lane lane = new Lane(rules);
        for (int count : counts) {
            if (!lane.allows(count)) {
                return -1;
            }
            lane.bowl(lane.counted(count));
        }
        return lane.isComplete() ? lane.score : -1;
    }

    boolean isComplete() {
        return frame == FRAMES;
    }

    boolean allows(int count) {
        return !isComplete()
                && count >= 0
                && count <= standing
                && rules.rack.afterCount(layouts, standing - count) != Rack.IMPOSSIBLE;
    }

    /** What a fair ball counts for: under no-tap, more than it felled. */
    int counted(int count) {
        return rackBalls == 0 && count >= rules.strikeFrom ? standing : count;
    }

    /** Plays a count that is allowed. */
    Ball.Kind bowl(int count) {
        score += count * (owedNext + (filling ? 0 : 1));
        owedNext = owedAfter;
        owedAfter = 0;
        standing -= count;
        layouts = rules.rack.afterCount(layouts, standing);
        Ball.Kind kind = standing > 0
                ? Ball.Kind.OPEN
                : rackBalls == 0 ? Ball.Kind.STRIKE : rackBalls == 1 ? Ball.Kind.SPARE : Ball.Kind.CLEARED;
        rackBalls++;
        frameBalls++;
        if (standing == 0 && !filling) {
            int owed = rules.bonus.balls(kind);
            owedNext += Math.min(owed, 1);
            owedAfter = owed / 2;
            score += rules.bonus.points(kind, count, rules.rack.worth);
            filling = owed > 0 && frame == FRAMES - 1;
        }
        if (filling ? frameBalls == 3 : (standing == 0 || frameBalls == rules.ballsPerFrame())) {
            frame++;
            frameBalls = 0;
            resetRack();
        } else if (standing == 0) {
            resetRack();
        }
        return kind;
    }

    private void resetRack() {
        rackBalls = 0;
        standing = rules.rack.worth;
        layouts = rules.rack.freshLayouts;
    }
}
