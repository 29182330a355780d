package dev.houserules.bowling;

/** What a strike or a spare earns beyond its pins. */
enum Bonus {
    NEXT_BALLS,
    CURRENT_FRAME;

    /** How many of the following balls count for this one's frame too. */
    int balls(Ball.Kind kind) {
        return this == NEXT_BALLS ? kind.bonusBalls : 0;
    }

    /** The bonus that current-frame scoring adds at once: 20 for a strike, and the first ball's pins for a spare. */
    int points(Ball.Kind kind, int count, int fullRack) {
        if (this == NEXT_BALLS) {
            return 0;
        }
        return kind == Ball.Kind.STRIKE ? 2 * fullRack : kind == Ball.Kind.SPARE ? fullRack - count : 0;
    }
}
