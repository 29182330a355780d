package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.Map;

/** All of a target that decides what blows do to it. An {@link Attack} sees nothing else of it. */
record Guard(int defense, Dice evasion, int fullHealth, Map<String, Double> takes) {
    /** Adds the sum of all that is held, and keeps each total within its range. */
    Guard plus(long moreDefense, Modifiers held) {
        return new Guard(
                Limits.value("a total defence", Math.max(0, defense + moreDefense), 0),
                Limits.roll("a total evasion", evasion.plus(held.evasion())),
                Limits.value("a full health", Math.max(1, fullHealth + held.health()), 1),
                Powers.productOf(takes, held.takes()));
    }
}
