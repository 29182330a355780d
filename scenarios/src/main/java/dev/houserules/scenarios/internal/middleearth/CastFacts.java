package dev.houserules.scenarios.internal.middleearth;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.check.ByName;
import dev.houserules.scenarios.internal.check.Facts;
import dev.houserules.scenarios.internal.check.Kind;
import dev.houserules.scenarios.internal.check.Kinds;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of the characters, which every step and the scenario have. */
public final class CastFacts {
    static final String CHARACTER = "character";
    static final String ITEM = "item";
    static final String GEM = "gem";

    private static final Facts<Fighter> OF_ONE = Facts.<Fighter>of("a character")
            .with("health", Kinds.WHOLE, Fighter::health)
            .with("attack", Kinds.DECIMAL, fighter -> meanAttack(fighter.attack()))
            .with(
                    "attack-min",
                    Kinds.WHOLE,
                    fighter -> Math.max(0, fighter.attack().min()))
            .with("attack-max", Kinds.WHOLE, fighter -> fighter.attack().max())
            .with("attack-dice", Kinds.exactly(CatalogueKeys.DICE, Dice::toString), Fighter::attack)
            .with("defense", Kinds.WHOLE, Fighter::defense)
            .with(
                    "items",
                    Kinds.list(Kinds.name(ITEM)),
                    fighter -> fighter.items().stream().map(Item::name).toList())
            .with(
                    "gems",
                    Kinds.list(Kinds.name(GEM)),
                    fighter -> gems(fighter).stream().map(Gem::name).toList());

    static final Kind<ByName<Fighter>> CHARACTERS = Kinds.byName(CHARACTER, OF_ONE);
    static final Kind<String> NAME = Kinds.name(CHARACTER);

    private CastFacts() {}

    /** A roll below 0 counts as 0, which raises the mean. */
    private static Number meanAttack(Dice attack) {
        if (attack.min() >= 0) {
            return Kinds.rounded(attack.mean(), 1);
        }
        double[] odds = attack.distribution();
        return Kinds.rounded(
                IntStream.rangeClosed(1, attack.max())
                        .mapToDouble(roll -> roll * odds[roll - attack.min()])
                        .reduce(0, Double::sum),
                6);
    }

    static List<Gem> gems(Fighter fighter) {
        return fighter.items().stream().flatMap(CastFacts::gemsIn).toList();
    }

    private static Stream<Gem> gemsIn(Item item) {
        if (item instanceof Composite composite) {
            return composite.parts().stream().flatMap(CastFacts::gemsIn);
        }
        return item instanceof Glove glove ? glove.gems().stream() : Stream.of();
    }
}
