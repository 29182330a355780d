package dev.houserules.bowling;

/** Ten-pin restated as one loop, for speed. A property test holds it equal to {@link GameState}. */
final class TenPinLoop {
    private TenPinLoop() {}

    /** Returns the score, or a negative number for anything but a complete, legal game. */
    static int score(int[] counts) {
        int length = counts.length;
        int score = 0;
        int at = 0;
        int illegal = 0;
        // Nothing here branches on the pins, because the processor would mispredict such a branch in most frames.
        for (int frame = 0; frame < 9; frame++) {
            if (at + 2 >= length) {
                return -1;
            }
            int first = counts[at];
            int second = counts[at + 1];
            int strike = (9 - first) >> 31;
            int felled = first + (second & ~strike);
            illegal |= first | second | felled | (10 - felled);
            score += first + second + (counts[at + 2] & ((9 - felled) >> 31));
            at += 2 + strike;
        }
        if (at + 1 >= length) {
            return -1;
        }
        int first = counts[at];
        int second = counts[at + 1];
        int felled = first + (second & ~((9 - first) >> 31));
        int filled = (9 - felled) >> 31;
        int fill = counts[length - 1] & filled;
        int secondLeftPins = ((9 - first) & (second - 10)) >> 31;
        illegal |= first
                | second
                | fill
                | felled
                | (10 - felled)
                | (10 - second)
                | (10 - (second & secondLeftPins) - fill);
        return illegal < 0 || length != at + 2 - filled ? -1 : score + first + second + fill;
    }
}
