package dev.houserules.middleearth;

import dev.houserules.chance.Chance;
import dev.houserules.chance.Dice;
import java.util.List;
import java.util.stream.IntStream;

final class Fighters {
    private Fighters() {}

    static Fighter of(String name, int health, String attack, int defense, double hitChance) {
        return Fighter.of(
                name,
                Species.builder("test", health)
                        .attack(Dice.parse(attack))
                        .defense(defense)
                        .hitChance(hitChance)
                        .build());
    }

    static Fighter sure(String name, int health, int attack) {
        return of(name, health, Integer.toString(attack), 0, 1);
    }

    /** As {@link #random}, but about half are armoured and feeble: two of those cannot hurt each other. */
    static List<Fighter> proneToStalemate(int count, Chance chance) {
        return random(count, chance).stream()
                .map(fighter -> chance.below(2) == 0 ? fighter : of(fighter.name(), fighter.health(), "1d4", 4, 1))
                .toList();
    }

    /** Small enough to sample quickly; some cannot pierce others' defence, and some are wounded. */
    static List<Fighter> random(int count, Chance chance) {
        return IntStream.range(0, count)
                .mapToObj(i -> of(
                        "F" + i,
                        chance.between(4, 14),
                        chance.between(1, 2) + "d" + chance.between(1, 5),
                        chance.below(5),
                        chance.between(2, 4) / 4.0))
                .map(fighter -> fighter.withHealth(fighter.health() - chance.below(3)))
                .toList();
    }
}
