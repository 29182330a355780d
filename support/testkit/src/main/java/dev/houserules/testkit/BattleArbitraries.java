package dev.houserules.testkit;

import dev.houserules.chance.Dice;
import dev.houserules.middleearth.Battle;
import dev.houserules.middleearth.Condition;
import dev.houserules.middleearth.Fighter;
import dev.houserules.middleearth.Modifiers;
import dev.houserules.middleearth.Species;
import dev.houserules.middleearth.SpeciesAttack;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Generators of conditions, of fighters with effects, and of battles between them. The numbers are small, so that exact odds are
 * usually within the budget.
 *
 * @see MiddleEarthArbitraries
 */
public final class BattleArbitraries {
    private static final List<String> TYPES = List.of("fire", "cold");

    private BattleArbitraries() {}

    /** Returns conditions that hurt, weaken, expose or stun, for some turns or for the battle. */
    public static Arbitrary<Condition> conditions() {
        Arbitrary<Condition> kinds = Arbitraries.of(
                Condition.named("poisoned").withDamage(Dice.of(1, 2)),
                Condition.named("slowed").withDeals(0.5),
                Condition.named("stunned").withSkips(true),
                Condition.named("dazed").withAttack(Dice.fixed(-1)).withModifiers(Modifiers.NONE.withHitChance(-0.25)),
                Condition.named("marked").withDefense(-1),
                Condition.named("burnt").withModifiers(Modifiers.NONE.withRegenerate(-5)));
        return Combinators.combine(kinds, Arbitraries.of(1, 2, 0))
                .as((kind, turns) -> turns == 0 ? kind : kind.withTurns(turns));
    }

    /** Returns species with up to three of: several attacks, a type, drain, inflicts, takes, regeneration, heals and a target. */
    public static Arbitrary<Species> species() {
        Arbitrary<Dice> attacks = Arbitraries.of("2", "3", "1d3", "1d4+1").map(Dice::parse);
        List<Arbitrary<Consumer<Species.Builder>>> traits = List.of(
                attacks.map(second -> species -> species.attacks(List.of(
                        SpeciesAttack.named("bite"), SpeciesAttack.named("claw").withAttack(second)))),
                Arbitraries.of(TYPES).map(type -> species -> species.type(type)),
                Arbitraries.of(0.5, 1.0).map(share -> species -> species.drain(share)),
                Combinators.combine(conditions(), Arbitraries.of(0.5, 1.0))
                        .as((condition, chance) -> species -> species.inflicts(Map.of(condition, chance))),
                Combinators.combine(Arbitraries.of(TYPES), Arbitraries.of(0.0, 0.5, 2.0))
                        .as((type, share) -> species -> species.takes(Map.of(type, share))),
                Arbitraries.of(1, 2).map(health -> species -> species.regenerate(health)),
                Arbitraries.of(1, 2).map(times -> species -> species.healing(3).heals(0.5, times)),
                Arbitraries.of(Battle.Target.class).map(target -> species -> species.target(target)),
                Arbitraries.of(Dice.fixed(1), Dice.of(1, 2))
                        .map(initiative -> species -> species.initiative(initiative)));
        return Combinators.combine(
                        Arbitraries.integers().between(1, 8),
                        attacks,
                        Arbitraries.of(0, 1),
                        Arbitraries.of(1.0, 0.75, 0.5),
                        Arbitraries.oneOf(List.copyOf(traits)).list().ofMaxSize(3))
                .as((health, attack, defense, hitChance, chosen) -> {
                    Species.Builder species = Species.builder("generated", health)
                            .attack(attack)
                            .defense(defense)
                            .hitChance(hitChance);
                    chosen.forEach(trait -> trait.accept(species));
                    return species.build();
                });
    }

    /** Returns battles of two or three sides and up to four fighters, in every order of play, with and without a low limit on rounds. */
    public static Arbitrary<Battle> battles() {
        return Combinators.combine(
                        species().list().ofMinSize(2).ofMaxSize(4),
                        Arbitraries.of(2, 3),
                        Arbitraries.of(Battle.Order.class),
                        Arbitraries.of(Battle.Target.class),
                        Arbitraries.of(1000, 50, 3))
                .as((kinds, sideCount, order, target, rounds) -> {
                    Map<String, List<Fighter>> sides = new LinkedHashMap<>();
                    for (int i = 0; i < kinds.size(); i++) {
                        sides.computeIfAbsent("side " + (i % sideCount + 1), side -> new ArrayList<>())
                                .add(Fighter.of("fighter " + (i + 1), kinds.get(i)));
                    }
                    return Battle.of(sides).withOrder(order).withTarget(target).withRounds(rounds);
                });
    }
}
