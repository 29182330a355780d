package dev.houserules.bowling;

/** How far a game has got, which decides what the next ball may be and what it scores. Mutable; each game keeps its own copy. */
final class GameState {
    final RuleSet rules;

    /** The number of complete frames, of balls bowled in this frame, and of balls since the pins were set up. */
    int frame;

    int frameBalls;
    int rackBalls;
    int standing;
    int layouts;

    /** Whether the last frame has earned fill balls. */
    boolean filling;

    /** How many earlier strikes and spares get the next ball as a bonus, and how many get the one after. */
    int owedNext;

    int owedAfter;
    int score;

    GameState(RuleSet rules) {
        this.rules = rules;
        resetRack();
    }

    GameState copy() {
        GameState copy = new GameState(rules);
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
        GameState state = new GameState(rules);
        for (int count : counts) {
            while (state.isAtFreeStrike()) {
                state.bowl(state.standing);
            }
            if (!state.allows(count)) {
                return -1;
            }
            state.bowl(state.counted(count));
        }
        return state.isComplete() ? state.score : -1;
    }

    /** A number that is the same for two states just when what follows is the same. It rises with every ball. */
    long position() {
        int place = ((((frame * 4 + frameBalls) * 4 + rackBalls) * 16 + standing) * 4 + owedNext) * 4
                + owedAfter * 2
                + (filling ? 1 : 0);
        return ((long) place << Integer.SIZE) + (layouts & 0xffffffffL);
    }

    boolean isComplete() {
        return frame == rules.frames();
    }

    boolean isAtFreeStrike() {
        return rules.isFree(frame + 1);
    }

    boolean allows(int count) {
        return !isComplete()
                && count >= 0
                && count <= standing
                && rules.rack.afterCount(layouts, standing - count) != Rack.IMPOSSIBLE;
    }

    /** What a ball that is not a foul counts for. In no-tap, nine pins with the first ball count as ten. */
    int counted(int count) {
        return rackBalls == 0 && count >= rules.strikeAt() ? standing : count;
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
            filling = owed > 0 && frame == rules.frames() - 1;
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
