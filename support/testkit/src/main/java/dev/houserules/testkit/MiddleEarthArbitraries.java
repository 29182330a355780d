package dev.houserules.testkit;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Composite;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Gem;
import dev.houserules.middleearth.Glove;
import dev.houserules.middleearth.Item;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Generators of items and characters. All are well inside the limits, and shrink toward the plainest.
 *
 * <pre>{@code
 * Arbitrary<Duel> duels = Combinators.combine(
 *                 MiddleEarthArbitraries.fighters("Ana"), MiddleEarthArbitraries.houseRuleFighters("Bo"))
 *         .as(Duel::between);
 * }</pre>
 *
 * @see BattleArbitraries
 * @see Fighter
 */
public final class MiddleEarthArbitraries {
    private MiddleEarthArbitraries() {}

    /** Generates a term of up to four dice, of any form that {@link Dice#parse} reads, with a number added. Some have gaps between their totals. */
    public static Arbitrary<Dice> dice() {
        return Combinators.combine(
                        Arbitraries.of(
                                "d6",
                                "2d4",
                                "2d20kh1",
                                "2d8kl1",
                                "4d6dl1",
                                "3d6dh1dl1",
                                "2d6ro<=2",
                                "d4!",
                                "4d6>=4",
                                "4dF"),
                        mostly("", Arbitraries.of("*2", "*3")),
                        mostly("", Arbitraries.just("-")),
                        values())
                .as((term, times, sign, bonus) ->
                        Dice.parse(sign + term + times).plus(bonus));
    }

    /** Generates gems. */
    public static Arbitrary<Gem> gems() {
        return Combinators.combine(Arbitraries.of("opal", "jade", "onyx"), attacks(), values())
                .as(Gem::of);
    }

    /** Generates plain items, gloves with gems, and composites nested two deep. Some values are negative. */
    public static Arbitrary<Item> items() {
        return items(gems(), Arbitraries.just(Modifiers.NONE));
    }

    private static Arbitrary<Item> items(Arbitrary<Gem> gems, Arbitrary<Modifiers> modifiers) {
        Arbitrary<Item> plain = Combinators.combine(
                        Arbitraries.of("stick", "cloak", "ring", "spear"),
                        Arbitraries.of(Item.Kind.class),
                        attacks(),
                        values(),
                        modifiers)
                .as(Item::of);
        Arbitrary<Item> single = Arbitraries.frequencyOf(
                List.of(Tuple.of(5, plain), Tuple.of(1, gems.list().ofMaxSize(2).map(MiddleEarthArbitraries::glove))));
        return orComposite(orComposite(single, "kit"), "hoard");
    }

    /** Generates species with up to 200 health and no items. */
    public static Arbitrary<Species> species() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 200),
                        attacks(),
                        values(),
                        Arbitraries.integers().between(0, 75),
                        values())
                .as((health, attack, defense, missPercent, weaponBonus) -> Species.builder("creature", health)
                        .attack(attack)
                        .defense(defense)
                        .hitChance((100 - missPercent) / 100.0)
                        .weaponBonus(weaponBonus)
                        .build());
    }

    /** Generates a living character of this name, with up to three items. Give two who must meet different names. */
    public static Arbitrary<Fighter> fighters(String name) {
        return Combinators.combine(species(), items().list().ofMaxSize(3))
                .as((species, items) -> Fighter.of(name, species).with(items));
    }

    /** Generates what an item or a gem adds beyond attack and defence. Most values are 0, and some are negative. */
    public static Arbitrary<Modifiers> modifiers() {
        Arbitrary<Dice> rolls = mostly(Dice.fixed(0), rolls());
        Arbitrary<Double> points = mostly(0.0, Arbitraries.of(0.05, -0.1, 0.25, 1.0, -1.0));
        return Combinators.combine(
                        mostly(0, Arbitraries.integers().between(-30, 30)),
                        rolls,
                        rolls,
                        points,
                        points,
                        mostly(0, Arbitraries.of(1, -1, 2)),
                        rolls)
                .as((health, toHit, evasion, hitChance, critChance, blows, initiative) -> Modifiers.NONE
                        .withHealth(health)
                        .withToHit(toHit)
                        .withEvasion(evasion)
                        .withHitChance(hitChance)
                        .withCritChance(critChance)
                        .withBlows(blows)
                        .withInitiative(initiative));
    }

    /** Generates {@link #gems} that carry {@link #modifiers}. */
    public static Arbitrary<Gem> houseRuleGems() {
        return Combinators.combine(gems(), modifiers())
                .as((gem, modifiers) -> Gem.of(gem.name(), gem.attack(), gem.defense(), modifiers));
    }

    /** Generates {@link #items} that carry {@link #modifiers}. */
    public static Arbitrary<Item> houseRuleItems() {
        return items(houseRuleGems(), modifiers());
    }

    /** Generates {@link #species} with any {@link #dice}, to-hit, evasion, critical hits, several blows and initiative. Some always hit, some land only critical hits, and some can never hit another. */
    public static Arbitrary<Species> houseRuleSpecies() {
        return Combinators.combine(
                        species(),
                        dice(),
                        mostly(rolls(), dice()),
                        mostly(rolls(), dice()),
                        mostly(0.0, Arbitraries.of(0.05, 0.5, 1.0)),
                        Arbitraries.of(1, 2, 3, 20),
                        rolls())
                .as((species, attack, toHit, evasion, critChance, blows, initiative) -> species.toBuilder()
                        .attack(attack)
                        .toHit(toHit)
                        .evasion(evasion)
                        .critChance(critChance)
                        .blows(blows)
                        .initiative(initiative)
                        .build());
    }

    /** Generates {@link #fighters} of {@link #houseRuleSpecies} with {@link #houseRuleItems}. Two of them may be a stalemate, whatever the minimum damage. */
    public static Arbitrary<Fighter> houseRuleFighters(String name) {
        return Combinators.combine(houseRuleSpecies(), houseRuleItems().list().ofMaxSize(3))
                .as((species, items) -> Fighter.of(name, species).with(items));
    }

    private static <T> Arbitrary<T> mostly(T usual, Arbitrary<T> others) {
        return mostly(Arbitraries.just(usual), others);
    }

    private static <T> Arbitrary<T> mostly(Arbitrary<T> usual, Arbitrary<T> others) {
        return Arbitraries.frequencyOf(List.of(Tuple.of(3, usual), Tuple.of(1, others)));
    }

    /** Close enough together that two of them often tie, and often cannot. */
    private static Arbitrary<Dice> rolls() {
        return Arbitraries.of("0", "1", "-2", "4", "d4", "d6-3", "d20", "dF", "d2*2", "d4!")
                .map(Dice::parse);
    }

    private static Arbitrary<Item> orComposite(Arbitrary<Item> parts, String name) {
        return Arbitraries.frequencyOf(List.of(
                Tuple.of(3, parts),
                Tuple.of(1, parts.list().ofMinSize(2).ofMaxSize(3).<Item>map(some -> Composite.of(name, some)))));
    }

    private static Item glove(List<Gem> gems) {
        Glove glove = Glove.empty();
        for (Gem gem : gems) {
            glove = glove.with(gem);
        }
        return glove;
    }

    /** At most one die each, so that three of the largest composites stay under 100 dice. */
    private static Arbitrary<Dice> attacks() {
        return Combinators.combine(Arbitraries.of(0, 4, 6, 20), values())
                .as((sides, bonus) ->
                        sides == 0 ? Dice.fixed(bonus) : Dice.of(1, sides).plus(bonus));
    }

    private static Arbitrary<Integer> values() {
        return Arbitraries.integers().between(-5, 20);
    }
}
