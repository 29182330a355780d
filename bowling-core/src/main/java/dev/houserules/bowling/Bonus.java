package dev.houserules.bowling;

/** What a strike or a spare earns beyond its pins. */
enum Bonus {
    NEXT_BALLS,
    CURRENT_FRAME;

    /** How many of the following balls count for this one's frame too. */
    int balls(Ball.Kind kind) {
        return this == NEXT_BALLS ? kind.bonusBalls : 0;
    }

    /** Points earned at once. The first ball of a spare is the rack less the second. */
    int points(Ball.Kind kind, int count, int fullRack) {
        if (this == NEXT_BALLS) {
            return 0;
        }
        return kind == Ball.Kind.STRIKE ? 2 * fullRack : kind == Ball.Kind.SPARE ? fullRack - count : 0;
    }
}
