package dev.houserules.scenarios.internal.games.middleearth.cast;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.scenarios.internal.facts.ByName;
import dev.houserules.scenarios.internal.facts.FactType;
import dev.houserules.scenarios.internal.facts.FactTypes;
import dev.houserules.scenarios.internal.facts.Facts;
import dev.houserules.scenarios.internal.games.middleearth.catalogue.CatalogueReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of the characters, which every step and the scenario have. */
public final class CastFacts {
    public static final String CHARACTER = "character";

    private static final Facts<Fighter> OF_ONE = Facts.<Fighter>of("a character")
            .with("health", FactTypes.WHOLE, Fighter::health)
            .with("full-health", FactTypes.WHOLE, Fighter::fullHealth)
            .with("attack", FactTypes.DECIMAL, fighter -> meanAttack(fighter.attack()))
            .with(
                    "attack-min",
                    FactTypes.WHOLE,
                    fighter -> Math.max(0, fighter.attack().min()))
            .with("attack-max", FactTypes.WHOLE, fighter -> fighter.attack().max())
            .with("attack-dice", FactTypes.DICE, Fighter::attack)
            .with("defense", FactTypes.WHOLE, Fighter::defense)
            .with("hit-chance", FactTypes.CHANCE, Fighter::hitChance)
            .with("crit-chance", FactTypes.CHANCE, Fighter::critChance)
            .with("blows", FactTypes.WHOLE, Fighter::blows)
            .with(
                    "items",
                    FactTypes.list(FactTypes.name(CatalogueReader.ITEM)),
                    fighter -> fighter.items().stream().map(Item::name).toList())
            .with(
                    "gems",
                    FactTypes.list(FactTypes.name(CatalogueReader.GEM)),
                    fighter -> gems(fighter).stream().map(Gem::name).toList())
            .withMain(fighter -> List.of("health", "attack-dice", "defense", "items"));

    public static final FactType<ByName<Fighter>> CHARACTERS = FactTypes.byName(CHARACTER, OF_ONE);
    public static final FactType<String> NAME = FactTypes.name(CHARACTER);

    private CastFacts() {}

    /** A roll below 0 counts as 0, which raises the mean. */
    private static Number meanAttack(Dice attack) {
        if (attack.min() >= 0) {
            return FactTypes.rounded(attack.mean(), 6);
        }
        double[] odds = attack.distribution();
        return FactTypes.rounded(
                IntStream.rangeClosed(1, attack.max())
                        .mapToDouble(roll -> roll * odds[roll - attack.min()])
                        .reduce(0, Double::sum),
                6);
    }

    public static List<Gem> gems(Fighter fighter) {
        return fighter.items().stream().flatMap(CastFacts::gemsIn).toList();
    }

    private static Stream<Gem> gemsIn(Item item) {
        if (item instanceof Composite composite) {
            return composite.parts().stream().flatMap(CastFacts::gemsIn);
        }
        return item instanceof Glove glove ? glove.gems().stream() : Stream.of();
    }
}
