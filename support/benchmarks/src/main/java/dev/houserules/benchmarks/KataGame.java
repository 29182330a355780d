package dev.houserules.benchmarks;

/** The baseline: the class that the bowling kata ends with. It validates nothing. */
final class KataGame {
    private final int[] rolls = new int[21];
    private int size;

    void roll(int pins) {
        rolls[size++] = pins;
    }

    int score() {
        int score = 0;
        int at = 0;
        for (int frame = 0; frame < 10; frame++) {
            if (rolls[at] == 10) {
                score += 10 + rolls[at + 1] + rolls[at + 2];
                at++;
            } else if (rolls[at] + rolls[at + 1] == 10) {
                score += 10 + rolls[at + 2];
                at += 2;
            } else {
                score += rolls[at] + rolls[at + 1];
                at += 2;
            }
        }
        return score;
    }
}
