package dev.houserules.chance;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The totals that some dice can give, each with its chance. */
final class Totals {
    final Dice dice;
    final int[] values;
    final double[] chances;

    Totals(Dice dice) {
        double[] all = dice.distribution();
        this.dice = dice;
        this.values = IntStream.rangeClosed(dice.min(), dice.max())
                .filter(total -> all[total - dice.min()] > 0)
                .toArray();
        this.chances = Arrays.stream(all).filter(chance -> chance > 0).toArray();
    }
}
