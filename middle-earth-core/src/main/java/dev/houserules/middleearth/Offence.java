package dev.houserules.middleearth;

import dev.houserules.chance.Dice;
import java.util.Map;

/**
 * All that decides the blows of one of a striker's attacks. An {@link Attack} sees nothing else of it, so equal offences strike alike.
 *
 * @param type empty if it has none
 * @param dice the total attack, even if it can never roll above 0: with its dice doubled, it may
 */
record Offence(
        Dice dice,
        Dice toHit,
        double hitChance,
        double critChance,
        int blows,
        String name,
        String type,
        double drain,
        Map<Condition, Double> inflicts) {
    static final Dice NO_DAMAGE = Dice.fixed(0);

    /** Adds the sum of all that is held, and keeps each total within its range. Only a first attack gains blows. */
    Offence plus(Dice moreDice, long bonus, Modifiers held, boolean isFirst) {
        Dice sum = dice.plus(moreDice);
        int most = Limits.value("a total attack", Math.max(0, sum.max() + bonus), 0);
        return new Offence(
                most == 0 && sum.withDiceDoubled().max() + bonus <= 0 ? NO_DAMAGE : sum.plus((int) bonus),
                Limits.roll("a total to-hit", toHit.plus(held.toHit())),
                Math.max(Limits.MIN_HIT_CHANCE, Probabilities.sum(hitChance, held.hitChance())),
                Math.max(0, Probabilities.sum(critChance, held.critChance())),
                Math.max(1, Math.min(Limits.MAX_BLOWS, blows + (isFirst ? held.blows() : 0))),
                name,
                type,
                Math.max(0, Probabilities.sum(drain, held.drain())),
                Powers.eitherOf(inflicts, held.inflicts()));
    }

    /** What an ordinary hit rolls. */
    Dice ordinaryDice() {
        return dice.max() > 0 ? dice : NO_DAMAGE;
    }
}
